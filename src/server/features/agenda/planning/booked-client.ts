import type { DirectBooking } from '#contract/endpoints/planning.ts';
import { knownAs, typedClientOf } from '#domain/direct-bookings.ts';
import { found, granted } from '#server/failure.ts';
import { contactsOf } from '#server/features/agenda/clients/client-list.ts';
import { insertClient } from '#server/features/agenda/clients/clients.ts';
import type { Tx } from '#server/transaction.ts';

/** Who a direct booking is for. It may add a client, and never changes one. */
export async function clientIdOf(tx: Tx, professionalId: string, form: Partial<DirectBooking>): Promise<string> {
  const { clientId, isNewClient } = form;
  if (clientId) {
    const own = tx.db.selectFrom('clients').select('id').where('professionalId', '=', professionalId);
    return found(await own.where('id', '=', clientId).where('deletedAt', 'is', null).executeTakeFirst()).id;
  }
  const typed = granted(typedClientOf(form));
  const contacts = await contactsOf(tx, professionalId, typed.name);
  const candidates = contacts.map((each) => ({ ...each, isPickedOnly: each.booksOnline && !each.isJoined }));
  return granted(knownAs(typed, candidates, isNewClient)) ?? insertClient(tx, professionalId, typed);
}
