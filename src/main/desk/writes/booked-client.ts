import type { DirectBooking } from '#contract/endpoints/planning.ts';
import { granted } from '#contract/failure.ts';
import type { Client } from '#contract/models/client.ts';
import { knownAs, typedClientOf } from '#domain/direct-bookings.ts';
import { mayBeForHolder, namesHolder } from '#domain/sessions.ts';
import { insertClient, typedPhoneOf } from './clients.ts';
import { type Draft, held } from './draft.ts';
import { namesakesOf } from './namesakes.ts';
import { packageWith } from './sessions.ts';

/** The client of a booking's package, unless the booking names somebody else. */
export function holderOf(draft: Draft, form: DirectBooking): string | undefined {
  if (!form.packageId || !mayBeForHolder(form)) return undefined;
  const { client } = held(draft.file(packageWith(draft, form.packageId).package.clientId));
  return namesHolder(form, { name: client.name, phoneNumber: typedPhoneOf(client) }) ? client._id : undefined;
}

/** The server is told who it was, so that a namesake who is added meanwhile changes nothing. */
function known(draft: Draft, clientId: string): Client {
  const { clientName: _name, clientPhone: _phone, isNewClient: _isNew, ...rest } = draft.body;
  draft.body = { ...rest, clientId };
  draft.ties('uses', clientId);
  return held(draft.file(clientId)).client;
}

/** Who a direct booking is for. It may add a client, and never changes one. */
export function bookedClient(draft: Draft, form: Partial<DirectBooking>): Client {
  if (form.clientId) return known(draft, form.clientId);
  const typed = granted(typedClientOf(form));
  const id = granted(knownAs(typed, namesakesOf(draft.shop, typed.name), form.isNewClient));
  return id ? known(draft, id) : insertClient(draft, typed);
}
