import { foldName } from './fold.ts';

export const CLIENT_LIMIT = {
  perProfessional: 50_000,
  notes: 2000,
  street: 150,
  importRows: 20_000,
  /** What an xlsx file may unpack to. */
  unpackedBytes: 64 * 1024 * 1024,
};

/** How a CSV file's text may be saved: by most programs; by Excel on Windows, on a Mac, and as "Unicode text". */
export const TEXT_ENCODINGS = ['utf-8', 'windows-1252', 'macintosh', 'utf-16le'] as const;
export type TextEncoding = (typeof TEXT_ENCODINGS)[number];

export interface Contact {
  name: string;
  phoneNumber: string | null;
  email: string | null;
}

/** A part that is not known is empty. */
export interface PostalAddress {
  street: string;
  postalCode: string;
  city: string;
  province: string;
}

/** "Rossi Niccolò" and "niccolo' ROSSI" are one name. */
export const nameKey = (name: string): string =>
  foldName(name)
    .split(/[\s,]+/)
    .toSorted()
    .join(' ');

/** Digits and what people put between them, with no letter. */
export const looksLikePhone = (text: string): boolean => /^[\s()+./-]*\d[\d\s()+./-]*$/.test(text);

/** What to look for in a stored number, which has no separators and no "00". */
export const phoneDigits = (typed: string): string => typed.replaceAll(/\D/g, '').replace(/^00/, '');

/** What was typed in a client's one box: a name, a phone, or a name with a phone before or after it. */
export function splitContact(typed: string): { name: string; phone: string } {
  if (looksLikePhone(typed)) return { name: '', phone: typed.trim() };
  const [phone = ''] = /^\s*[(+]*(?:\d[\s()./-]*){5,}\d|[(+]*(?:\d[\s()./-]*){5,}\d\s*$/.exec(typed) ?? [];
  const name = phone ? typed.replace(phone, '').replaceAll(/^[\s,:-]+|[\s,:-]+$/g, '') : typed.trim();
  return { name, phone: phone.trim() };
}

/**
 * Who is the same client. A family shares a phone and strangers share a name, so it takes the name together with a
 * phone or an e-mail; the name alone is enough only when the newcomer has nothing else.
 */
export class KnownClients<Client extends Contact> {
  readonly #byKey = new Map<string, Client[]>();

  constructor(clients: Iterable<Client>) {
    for (const client of clients) this.add(client);
  }

  static #keysOf({ name, phoneNumber, email }: Contact): [name: string, ...reachable: string[]] {
    const key = nameKey(name);
    return [key, ...[phoneNumber, email].flatMap((way) => (way ? `${key}\n${way}` : []))];
  }

  add(client: Client): void {
    for (const key of KnownClients.#keysOf(client)) {
      const others = this.#byKey.get(key);
      if (others) others.push(client);
      else this.#byKey.set(key, [client]);
    }
  }

  /** One who is added on purpose is never taken for a namesake. */
  sameAs(newcomer: Contact, { isNew = false } = {}): Client[] {
    const [name, ...reachable] = KnownClients.#keysOf(newcomer);
    const keys = reachable.length > 0 || isNew ? reachable : [name];
    return [...new Set(keys.flatMap((key) => this.#byKey.get(key) ?? []))];
  }
}

/** A number that the professional typed is theirs, and comes before the one that the client's account lends. */
export const shownPhone = (typed: string | null, lent: string | null): string | null => typed ?? lent;
