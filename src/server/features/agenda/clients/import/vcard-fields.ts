import type { ColumnMeaning } from '#domain/client-import.ts';
import { type Message, msg } from '#domain/message.ts';

export interface Property {
  name: string;
  /** In lower case: "cell", "fax", "pref". */
  types: string[];
  /** The name that its owner gave it on the phone, such as "figlia". */
  label?: string;
  /** One, but for a name, an address or a company. */
  parts: string[];
}

const joined = (parts: (string | undefined)[], between = ', '): string => parts.filter(Boolean).join(between);

/** The columns that a card is spread over, each with its heading. */
export const FIELDS = {
  name: [msg('Nome e cognome'), 'fullName'],
  company: [msg('Azienda'), 'organisation'],
  mobile: [msg('Cellulare'), 'phone'],
  phone: [msg('Telefono'), 'phone'],
  email: [msg('Email'), 'email'],
  birthDate: [msg('Data di nascita'), 'birthDate'],
  street: [msg('Indirizzo'), 'street'],
  postalCode: [msg('CAP'), 'postalCode'],
  city: [msg('Città'), 'city'],
  province: [msg('Provincia'), 'province'],
  notes: [msg('Note'), 'notes'],
  title: [msg('Titolo'), 'notes'],
  fax: [msg('Fax'), 'notes'],
  groups: [msg('Gruppi'), 'notes'],
  rest: [msg('Altro'), 'notes'],
} satisfies Record<string, [Message, ColumnMeaning]>;
type Field = keyof typeof FIELDS;
export const FIELD_NAMES = Object.keys(FIELDS) as Field[];

const IN_A_FIELD = new Set(['n', 'fn', 'org', 'tel', 'email', 'bday', 'note', 'title', 'categories']);
/** Every contact of a phone is in these. */
const BUILT_IN_GROUP = /^(my ?contacts|starred( in android)?)$/i;

export function fieldsOf(properties: Property[]): Record<Field, string> {
  const all = (name: string): Property[] => properties.filter((each) => each.name === name);
  const texts = (some: Property[]): string[] => [...new Set(some.map(({ parts }) => joined(parts)))];
  const phones = Object.groupBy(all('tel'), ({ types }) =>
    types.includes('fax') ? 'fax' : types.includes('cell') ? 'mobile' : 'phone',
  );
  const numbers = (some: Property[] = []): string =>
    joined(
      some.map(({ parts, label }) => joined([parts[0], parts[0] && label && `(${label})`], ' ')),
      '\n',
    );
  const [family, given, middle, prefix, suffix] = all('n')[0]?.parts ?? [];
  const [shown, inParts] = [texts(all('fn'))[0], joined([given, middle?.replaceAll(',', ' '), family], ' ')];
  const [address] = all('adr');
  const [box, extension, street, city = '', province = '', postalCode = '', country = ''] = address?.parts ?? [];
  const rest = properties.filter((each) => each !== address && !IN_A_FIELD.has(each.name));
  return {
    // "Dott. Anna Neri" must meet the Anna Neri who is in the list.
    name: ((prefix || suffix) && inParts) || shown || inParts,
    company: joined(texts(all('org'))),
    mobile: numbers(phones.mobile),
    phone: numbers(phones.phone),
    email: joined(texts(all('email')), '\n'),
    birthDate: joined(texts(all('bday'))),
    street: joined([street, extension, box]).replaceAll('\n', ', '),
    postalCode,
    city: joined([city, /^(it|italia|italy)$/i.test(country) ? '' : country]),
    province,
    notes: joined(texts(all('note')), '\n'),
    title: joined([prefix, suffix, ...texts(all('title'))]),
    fax: joined(texts(phones.fax ?? [])),
    groups: joined(
      texts(all('categories'))
        .flatMap((groups) => groups.split(','))
        .filter((group) => !BUILT_IN_GROUP.test(group)),
    ),
    rest: joined(
      rest.map(({ label, parts }) => joined(parts) && joined([label, joined(parts)], ' ')),
      '\n',
    ),
  };
}
