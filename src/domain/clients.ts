export const CLIENT_LIMIT = {
  perProfessional: 50_000,
  notes: 2000,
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

/** Lower case, with no accents: the same as the database's `folded_name`. */
export const fold = (text: string): string =>
  text
    .normalize('NFD')
    .replaceAll(/[\u0300-\u036F]/g, '')
    .replaceAll('’', "'")
    .toLowerCase();

/** "Rossi Niccolò" and "niccolo' ROSSI" are one name. */
export const nameKey = (name: string): string =>
  fold(name)
    .replaceAll("'", '')
    .split(/[\s,]+/)
    .toSorted()
    .join(' ');

/** Digits and what people put between them, with no letter. */
export const looksLikePhone = (text: string): boolean => /^[\s()+./-]*\d[\d\s()+./-]*$/.test(text);

/** What was typed in a client's one box: a name, a phone, or a name with a phone before or after it. */
export function splitContact(typed: string): { name: string; phone: string } {
  if (looksLikePhone(typed)) return { name: '', phone: typed.trim() };
  const [phone = ''] = /^\s*[(+]*(?:\d[\s()./-]*){5,}\d|[(+]*(?:\d[\s()./-]*){5,}\d\s*$/.exec(typed) ?? [];
  const name = phone ? typed.replace(phone, '').replaceAll(/^[\s,:-]+|[\s,:-]+$/g, '') : typed.trim();
  return { name, phone: phone.trim() };
}

/**
 * Whether a list already has somebody. A family shares a phone and strangers share a name, so it takes the name
 * together with a phone or an e-mail; the name alone is enough only when the newcomer has nothing else.
 */
export class KnownClients {
  readonly #keys = new Set<string>();

  constructor(contacts: Iterable<Contact>) {
    for (const contact of contacts) this.add(contact);
  }

  static #keysOf({ name, phoneNumber, email }: Contact): [name: string, ...reachable: string[]] {
    const key = nameKey(name);
    return [key, ...[phoneNumber, email].flatMap((way) => (way ? `${key}\n${way}` : []))];
  }

  add(contact: Contact): void {
    for (const key of KnownClients.#keysOf(contact)) this.#keys.add(key);
  }

  has(contact: Contact): boolean {
    const [name, ...reachable] = KnownClients.#keysOf(contact);
    return (reachable.length > 0 ? reachable : [name]).some((key) => this.#keys.has(key));
  }
}
