import { nameKey } from './clients.ts';

/** Why two records may be one person, from the surest down. */
export const DUPLICATE_REASONS = ['fiscalCode', 'nameAndContact', 'similarName', 'name', 'accountEmail'] as const;
export type DuplicateReason = (typeof DUPLICATE_REASONS)[number];

export interface Candidate {
  id: string;
  name: string;
  phoneNumber: string | null;
  email: string | null;
  birthDate: string | null;
  fiscalCode: string | null;
  /** Their own account, with its e-mail if that is confirmed. */
  userId: string | null;
  accountEmail: string | null;
  accountPhone: string | null;
  /** The accounts that book for them as a relative. */
  bookerIds: string[] | null;
}

export interface Suggestion {
  reason: DuplicateReason;
  /** The lower id first. */
  ids: [string, string];
}

type Keyed = Candidate & { key: string };

/** Hundreds of records may hold one name, or the shop's own number: each is compared with this many of them. */
const COMPARED = 12;

const differ = (a: string | null, b: string | null): boolean => a !== null && b !== null && a !== b;
const accountsOf = ({ userId, bookerIds }: Candidate): string[] => [...(userId ? [userId] : []), ...(bookerIds ?? [])];
const contactsOf = ({ phoneNumber, email, accountPhone, accountEmail }: Candidate): string[] =>
  [phoneNumber, email, accountPhone, accountEmail].filter((way) => way !== null);

/** Each letter once for each time that it comes, a doubled one counting as one. */
const lettersOf = (key: string): string => (key.replaceAll(/(.)\1/g, '$1').match(/\p{L}/gu) ?? []).toSorted().join('');

/**
 * A word more or less, a space, two letters swapped or one doubled. Never a changed letter: Mario and Maria Rossi
 * share a phone because they are married.
 */
function areSimilar(a: string, b: string): boolean {
  const holdsAll = (whole: string, part: string): boolean =>
    part.split(' ').every((word) => whole.split(' ').includes(word));
  return holdsAll(a, b) || holdsAll(b, a) || lettersOf(a) === lettersOf(b);
}

export const cannotBeOne = (a: Pick<Candidate, 'birthDate' | 'fiscalCode'>, b: typeof a): boolean =>
  differ(a.fiscalCode, b.fiscalCode) || differ(a.birthDate, b.birthDate);

function reasonFor(a: Keyed, b: Keyed): DuplicateReason | null {
  const [ofA, ofB] = [accountsOf(a), accountsOf(b)];
  // Two accounts are two people, and so are two whom one account books for.
  if ((a.userId && b.userId) || ofA.some((id) => ofB.includes(id))) return null;
  if (a.fiscalCode && a.fiscalCode === b.fiscalCode) return 'fiscalCode';
  if (cannotBeOne(a, b)) return null;

  const sharesContact = contactsOf(a).some((way) => contactsOf(b).includes(way));
  const sharesMore = sharesContact || (a.birthDate !== null && a.birthDate === b.birthDate);
  const booksOnline = ofA.length + ofB.length > 0;
  if (a.key === b.key) {
    if (sharesMore) return 'nameAndContact';
    return booksOnline || !(differ(a.phoneNumber, b.phoneNumber) || differ(a.email, b.email)) ? 'name' : null;
  }
  if (sharesContact && areSimilar(a.key, b.key)) return 'similarName';
  const holdsAccountEmail = (card: Keyed, { accountEmail }: Keyed): boolean =>
    card.email !== null && card.email === accountEmail && accountsOf(card).length === 0;
  return holdsAccountEmail(a, b) || holdsAccountEmail(b, a) ? 'accountEmail' : null;
}

export const pairOf = (a: string, b: string): [string, string] => (a < b ? [a, b] : [b, a]);

/** Only records that have a name, a contact or a tax code in common are compared, so the work grows with the list. */
export function findDuplicates(clients: Candidate[], distinct: [string, string][]): Suggestion[] {
  const settled = new Set(distinct.map(String));
  const groups = new Map<string, Keyed[]>();
  const found: Suggestion[] = [];
  for (const each of clients) {
    const client = { ...each, key: nameKey(each.name) };
    for (const trait of new Set([client.key, ...contactsOf(client), client.fiscalCode ?? client.key])) {
      const group = groups.get(trait) ?? [];
      for (const other of group.slice(-COMPARED)) {
        const reason = reasonFor(other, client);
        const ids = pairOf(other.id, client.id);
        if (!reason || settled.has(String(ids))) continue;
        settled.add(String(ids));
        found.push({ reason, ids });
      }
      group.push(client);
      groups.set(trait, group);
    }
  }
  return found.toSorted((a, b) => DUPLICATE_REASONS.indexOf(a.reason) - DUPLICATE_REASONS.indexOf(b.reason));
}
