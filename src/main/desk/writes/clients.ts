import { isDeepStrictEqual } from 'node:util';
import type { ClientChanges, NewClient } from '#contract/endpoints/clients.ts';
import { Failure, granted } from '#contract/failure.ts';
import type { Client } from '#contract/models/client.ts';
import { contactChange, detailsOf, doublesOf } from '#domain/client-changes.ts';
import { CLIENT_LIMIT, shownPhone } from '#domain/clients.ts';
import { sightOf } from '#domain/privacy.ts';
import { checkFresh } from '#domain/stale-fields.ts';
import { clientAt } from '#main/desk/reads/clients.ts';
import { type Draft, held, NeedsServer, type Outcome, requireNew } from './draft.ts';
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
  requireNew(draft.file(client._id));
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
    const { _id, origin, buyer, buyerId, to } = reservation;
    const seen = { wasConfirmed: true, clientErased: false, to: Date.parse(to) };
    const isLent = buyerId !== null && sightOf('professional', seen, draft.now).phone;
    const phoneNumber = isLent ? client.phoneNumber : typedPhoneOf(client);
    const shown = { ...(origin === 'direct' && { firstName: client.name }), ...(typesPhone && { phoneNumber }) };
    follow(draft, _id, { buyer: { ...buyer, ...shown }, bill: { clientName: client.name } });
  }
}

export function changeClient(draft: Draft, id: string, { expected, ...typed }: ClientChanges): Outcome {
  const file = held(draft.file(id));
  const { shop, now } = draft;
  const before = clientAt(shop, file.client, now);
  const isLeftOut = !shop.keepsNotes && (typed.notes !== undefined || typed.fiscalCode !== undefined);
  if (isLeftOut) throw new NeedsServer();
  const { billingAddress: _typed, ...plain } = typed;
  const changes = { ...plain, ...granted(detailsOf(typed, now)) };
  granted(checkFresh(isDeepStrictEqual, before, expected, changes));
  const { renames, typesPhone } = granted(contactChange(before, { ...before, ...changes }, expected));
  const edited = { ...before, ...changes };
  const phoneNumber = shownPhone(edited.phoneNumber, file.lentPhone ?? null);
  const phone = { phoneNumber, phoneIsFromAccount: phoneNumber !== edited.phoneNumber };
  const client = typesPhone ? clientAt(shop, { ...edited, ...phone }, now) : edited;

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
