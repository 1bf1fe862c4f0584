import { fold } from '#domain/fold.ts';
import { type SheetRow, TITLE_ROWS } from './sheet.ts';

/** Headings as people, Google Contacts and Outlook write them, without case, accents, spaces or punctuation. */
const HEADINGS = {
  firstName: /^(nome|firstname|givenname)$/,
  middleName: /^(secondonome|middlename|additionalname)$/,
  lastName: /^(cognome|lastname|familyname|surname)$/,
  fullName: /^(nomee?cognome|cognomee?nome|nomecompleto|nominativ[oi]|nomi|denominazione|(full|display)?name|)$/,
  organisation: /^(ragionesociale|societa|azienda|company|organization\d?name)$/,
  mobile:
    /^(n|nr|num|numero)?(di)?(tel|telefono|recapito)?(cell|cel|cellulare|telefonino|mobile|whatsapp)(phone|number)?\d?$/,
  phone:
    /^(n|nr|num|numero|recapit[oi]|contatt[oi]|altro|home|business|primary|other|work)?(di)?(tel|telefono|telefonic[oi]|telefoni|phone|telephone|fisso|recapit[oi]|numero)(number|fisso|casa|abitazione|ufficio|lavoro|principale)?\d?(value)?$/,
  email: /^(indirizzo)?(di)?(e?mail|postaelettronica)\d?(value|address|personale|lavoro)?$/,
  notes:
    /^(note|nota|notes|annotazioni|appunti|commenti|osservazioni|comments?)(cliniche|varie|private|personali|generali)?$/,
};

export type Kind = keyof typeof HEADINGS;
const KINDS = Object.keys(HEADINGS) as Kind[];
const NAMES: Kind[] = ['firstName', 'lastName', 'fullName'];
const PHONES = new Set<Kind | undefined>(['mobile', 'phone']);

/** "Nome del cliente" is "Nome", and "Cliente" by itself, which leaves nothing, is the full name. */
const WHOSE =
  /(del|della)?(client[ei]|pazient[ei]|assistit[oai]|contatto|client|customer|patient|contact)$|^(client|customer|patient)(?=\w\w)/;
const LONGEST_HEADING = 60;

function kindOfWords(words: string): Kind | undefined {
  const key = fold(words.replace(/\(.*\)/, '')).replaceAll(/[^a-z\d]/g, '');
  return key === '' ? undefined : KINDS.find((kind) => HEADINGS[kind].test(key.replace(WHOSE, '')));
}

function kindOf(heading: string): Kind | undefined {
  if (heading.length > LONGEST_HEADING) return undefined;
  // "Cellulare/WhatsApp" names one column twice.
  const isPhone = heading.split('/').every((part) => PHONES.has(kindOfWords(part)));
  return kindOfWords(heading) ?? (isPhone ? 'phone' : undefined);
}

export interface Columns {
  header: SheetRow;
  used: { index: number; heading: string; kind: Kind }[];
}

const rankOf = (heading: string): number => Number(/\d/.exec(heading)?.[0] ?? 0);

function columnsOf(header: SheetRow): Columns {
  const used = header.cells.flatMap((heading, index) => {
    const kind = kindOf(heading);
    return kind ? { index, heading: heading.trim(), kind } : [];
  });
  // "Phone 1" comes before "Phone 2", wherever they stand.
  return { header, used: used.toSorted((a, b) => rankOf(a.heading) - rankOf(b.heading)) };
}

/** "Clienti" heads a column only when no row does it better: above "Nome" it is the sheet's title. */
const isTitle = ({ used }: Columns): boolean =>
  used.every(({ heading }) => /^(clienti|pazienti|assistiti)$/i.test(heading));

/** Of the top rows, the one with a name and the most headings that we know. */
export function findColumns(rows: SheetRow[]): Columns | undefined {
  return rows
    .slice(0, TITLE_ROWS)
    .map(columnsOf)
    .filter(({ used }) => used.some(({ kind }) => NAMES.includes(kind)))
    .toSorted((a, b) => b.used.length - a.used.length || Number(isTitle(a)) - Number(isTitle(b)))[0];
}
