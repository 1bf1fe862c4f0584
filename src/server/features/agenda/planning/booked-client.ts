import type { DirectBooking } from '#contract/endpoints/planning.ts';
import { KnownClients, looksLikePhone } from '#domain/clients.ts';
import { found, invalid } from '#server/failure.ts';
import { contactsOf } from '#server/features/agenda/clients/client-list.ts';
import { insertClient } from '#server/features/agenda/clients/clients.ts';
import type { Tx } from '#server/transaction.ts';

/** Who a direct booking is for. It may add a client, and never changes one. */
export async function clientIdOf(tx: Tx, professionalId: string, form: Partial<DirectBooking>): Promise<string> {
  const { clientId, clientName: name, clientPhone: phoneNumber = null, isNewClient } = form;
  if (clientId) {
    const own = tx.db.selectFrom('clients').select('id').where('professionalId', '=', professionalId);
    return found(await own.where('id', '=', clientId).where('deletedAt', 'is', null).executeTakeFirst()).id;
  }
  if (!name) throw invalid({ clientName: { problem: 'required' } });
  if (looksLikePhone(name)) throw invalid({ clientName: { problem: 'nameIsPhone' } });

  const [same, another] = new KnownClients(await contactsOf(tx, professionalId, name))
    .sameAs({ name, phoneNumber, email: null }, { isNew: isNewClient })
    // A record that online bookings made may be a stranger's, who can read it: it is only ever picked from the list.
    .filter(({ booksOnline, isJoined }) => !booksOnline || isJoined);
  if (another && !phoneNumber) throw invalid({ clientName: { problem: 'namesakes' } });
  return same?._id ?? insertClient(tx, professionalId, { name, phoneNumber });
}
