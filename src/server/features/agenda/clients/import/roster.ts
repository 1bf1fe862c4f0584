import type { ClientDetails } from '#contract/models/client-import.ts';
import { nameKey } from '#domain/clients.ts';
import { areTwoPeople, wayKey, wayKeysOf } from './completing.ts';
import type { GoodRow } from './rows.ts';

/** A client as the import will leave them. */
export interface Entry {
  /** None for one whom the file adds. */
  id?: string;
  name: string;
  details: ClientDetails;
  booksOnline?: boolean;
  /** Their account's, which the list shows for a while and does not keep. */
  lentPhone?: string | null;
}

/** Under one key. It keeps a file of 20,000 namesakes from comparing each with all the others. */
const MOST_ALIKE = 10;

const identityOf = ({ birthDate, fiscalCode }: ClientDetails): string[] => [birthDate ?? [], fiscalCode ?? []].flat();

/** What can tell a row's person from a namesake. */
export const marksOf = ({ ways, details }: GoodRow): string[] => [...ways.map(wayKey), ...identityOf(details)];

/** Clients by their name, and by their name with each of their marks. */
export class Roster {
  readonly #byKey = new Map<string, Set<Entry>>();

  /** Again after each change. */
  enter(entry: Entry): void {
    const { details, lentPhone } = entry;
    const name = nameKey(entry.name);
    for (const mark of ['', ...wayKeysOf(details), ...identityOf(details), ...(lentPhone ? [wayKey(lentPhone)] : [])]) {
      const alike = this.#byKey.get(`${name}\n${mark}`) ?? new Set();
      if (alike.size < MOST_ALIKE) this.#byKey.set(`${name}\n${mark}`, alike.add(entry));
    }
  }

  #find(row: GoodRow, marks: string[]): Entry[] {
    const name = nameKey(row.name);
    const entries = new Set(marks.flatMap((mark) => [...(this.#byKey.get(`${name}\n${mark}`) ?? [])]));
    return [...entries].filter(({ details }) => !areTwoPeople(details, row.details));
  }

  /** A family shares a phone and strangers share a name, so it takes both. */
  sameAs(row: GoodRow): Entry[] {
    return this.#find(row, marksOf(row));
  }

  /** Those whom the row could be about. */
  namesakesOf(row: GoodRow): Entry[] {
    return this.#find(row, ['']);
  }
}
