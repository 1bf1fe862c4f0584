import { isDeepStrictEqual } from 'node:util';
import type { ClientChanges, NewClient } from '#contract/endpoints/clients.ts';
import { Failure, granted } from '#contract/failure.ts';
import type { Client } from '#contract/models/client.ts';
import { contactChange, detailsOf, doublesOf } from '#domain/client-changes.ts';
import { CLIENT_LIMIT } from '#domain/clients.ts';
import { checkFresh } from '#domain/stale-fields.ts';
import { type Draft, held, NeedsServer, type Outcome } from './draft.ts';
import { expectAsSeen } from './expected.ts';
import { namesakesOf } from './namesakes.ts';
import { follow } from './visit-record.ts';

const BLANK = {
  phoneNumber: null,
  phoneIsFromAccount: false,
  email: null,
  birthDate: null,
  fiscalCode: null,
  objectsToTs: false,
  notes: null,
  hasAccount: false,
  visits: 0,
  noShows: 0,
  lastVisitAt: null,
  nextVisitAt: null,
} satisfies Partial<Client>;

/** The number that the professional typed, and not one that an account lends. */
export const typedPhoneOf = ({ phoneNumber, phoneIsFromAccount }: Client): string | null =>
  phoneIsFromAccount ? null : phoneNumber;

export function insertClient(draft: Draft, form: NewClient): Client {
  if (draft.shop.clients.size >= CLIENT_LIMIT.perProfessional) throw new Failure('tooManyClients');
  const details = granted(detailsOf(form, draft.now));
  const client = { _id: draft.newId('client'), ...BLANK, ...form, billingAddress: null, ...details };
  draft.putFile({ client, isPickedOnly: false, visitNotes: [], packages: [] });
  draft.ties('creates', client._id);
  return client;
}

export function addClient(draft: Draft, form: NewClient): Outcome {
  if (doublesOf(form, namesakesOf(draft.shop, form.name)).length > 0) throw new Failure('clientExists');
  return { answer: insertClient(draft, form) };
}

/** A visit shows its client's phone and, unless an account names who attends, their name. */
function showOnVisits(draft: Draft, client: Client, typesPhone: boolean): void {
  for (const { reservation } of draft.visitsOf(client._id)) {
    const { _id, origin, buyer } = reservation;
    const shown = {
      ...(origin === 'direct' && { firstName: client.name }),
      ...(typesPhone && { phoneNumber: client.phoneNumber }),
    };
    follow(draft, _id, { buyer: { ...buyer, ...shown }, bill: { clientName: client.name } });
  }
}

export function changeClient(draft: Draft, id: string, { expected, ...typed }: ClientChanges): Outcome {
  const file = held(draft.file(id));
  const before = file.client;
  if (typed.notes !== undefined && !draft.shop.keepsNotes) throw new NeedsServer();
  const { billingAddress: _typed, ...plain } = typed;
  const changes = { ...plain, ...granted(detailsOf(typed, draft.now)) };
  granted(checkFresh(isDeepStrictEqual, before, expected, changes));
  const { renames, typesPhone } = granted(contactChange(before, { ...before, ...changes }, expected));
  const client = { ...before, ...changes, ...(typesPhone && { phoneIsFromAccount: false }) };
  // Their account's number would show in its place, and the copy does not hold it.
  const mayLendPhone = (): boolean => draft.visitsOf(id).some(({ reservation }) => reservation.origin !== 'direct');
  if (typesPhone && client.phoneNumber === null && mayLendPhone()) throw new NeedsServer();

  if (!expected) expectAsSeen(draft, before, changes);
  const clientName = client.name;
  const packages = file.packages.map((each) => ({
    package: { ...each.package, clientName },
    bill: { ...each.bill, clientName },
  }));
  draft.putFile({ ...file, client, packages });
  draft.ties('changes', id);
  if (renames || typesPhone) showOnVisits(draft, client, typesPhone);
  return { answer: client };
}
