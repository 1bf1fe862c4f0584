import { postalAddressOf, readBirthDate } from './client-details.ts';
import { readNoteDay, RECORD_LIMIT } from './client-records.ts';
import { type Contact, KnownClients, type PostalAddress } from './clients.ts';
import { isProblem } from './problems.ts';
import { refuse, type Ruling } from './ruling.ts';
import { type Day, dayOf } from './time.ts';

// What the professional may write in a client's record.

export interface Details {
  birthDate?: Day | null;
  billingAddress?: PostalAddress | null;
}

/** The fields that the contract cannot finish reading, as they are kept. Those that were not sent stay out. */
export function detailsOf(
  { birthDate, billingAddress }: { birthDate?: string | null; billingAddress?: Parameters<typeof postalAddressOf>[0] },
  now: number,
): Ruling<Details, 'invalidInput'> {
  const born = birthDate ? readBirthDate(birthDate, dayOf(now)) : { value: null };
  if (isProblem<string | null>(born)) return refuse('invalidInput', { birthDate: born });
  return {
    ...(birthDate !== undefined && { birthDate: born.value }),
    ...(billingAddress !== undefined && { billingAddress: postalAddressOf(billingAddress) }),
  };
}

/** Those whom a client who is added on purpose would double. */
export function doublesOf<Client extends Contact>(
  form: Partial<Contact> & { name: string },
  known: Client[],
): Client[] {
  return new KnownClients(known).sameAs({ phoneNumber: null, email: null, ...form }, { isNew: true });
}

/** Whether an edit renames the client, and whether it makes the phone the professional's own. */
export function contactChange(
  before: Contact & { hasAccount: boolean },
  after: Contact,
  expected?: Partial<Contact>,
): Ruling<{ renames: boolean; typesPhone: boolean }, 'clientHasAccount'> {
  const renames = after.name !== before.name;
  if (renames && before.hasAccount) return refuse('clientHasAccount');
  // A record that is sent back whole must not turn the account's phone into the professional's own.
  return { renames, typesPhone: after.phoneNumber !== before.phoneNumber || expected?.phoneNumber !== undefined };
}

function checkNoteDay(day: Day, now: number): Ruling<null, 'invalidInput'> {
  const reading = readNoteDay(day, dayOf(now));
  return isProblem(reading) ? refuse('invalidInput', { day: reading }) : null;
}

/** `count` is how many the client has. */
export function checkNewNote(day: Day, count: number, now: number): Ruling<null, 'invalidInput' | 'tooManyItems'> {
  return checkNoteDay(day, now) ?? (count >= RECORD_LIMIT.notesPerClient ? refuse('tooManyItems') : null);
}

interface Note {
  day: Day;
  text: string;
}

/** Null: it says that already, and does not count as edited. */
export function editedNote(before: Note, changes: Partial<Note>, now: number): Ruling<Note | null, 'invalidInput'> {
  const { day, text } = { ...before, ...changes };
  if (day !== before.day) return checkNoteDay(day, now) ?? { day, text };
  return text === before.text ? null : { day, text };
}
