import type { DirectBooking } from '#contract/endpoints/planning.ts';
import { CLIENT_LIMIT, fold, looksLikePhone } from '#domain/clients.ts';
import { newId } from '#server/db/ids.ts';
import { Failure, found, invalid } from '#server/failure.ts';
import { countClients } from '#server/features/agenda/clients/client-list.ts';
import type { Tx } from '#server/transaction.ts';

/** Who a direct booking is for. It may add a client, and never changes one. */
export async function clientIdOf(tx: Tx, professionalId: string, form: DirectBooking): Promise<string> {
  const { clientId, clientName: name, clientPhone: phoneNumber = null, isNewClient } = form;
  const own = tx.db
    .selectFrom('clients')
    .select(['id', 'phoneNumber'])
    .where('professionalId', '=', professionalId)
    .where('deletedAt', 'is', null);
  if (clientId) return found(await own.where('id', '=', clientId).executeTakeFirst()).id;
  if (!name) throw invalid({ clientName: { problem: 'required' } });
  if (looksLikePhone(name)) throw invalid({ clientName: { problem: 'nameIsPhone' } });

  // A customer of the marketplace is never guessed from a name.
  const namesakes = await own.where('userId', 'is', null).where('foldedName', '=', fold(name)).orderBy('id').execute();
  const goesByName = !phoneNumber && !isNewClient;
  if (goesByName && namesakes.length > 1) throw invalid({ clientName: { problem: 'namesakes' } });
  const known = namesakes.find((client) => goesByName || (phoneNumber && client.phoneNumber === phoneNumber));
  if (known) return known.id;

  if ((await countClients(tx, professionalId)) >= CLIENT_LIMIT.perProfessional) throw new Failure('tooManyClients');
  const id = newId();
  await tx.db.insertInto('clients').values({ id, professionalId, name, phoneNumber }).execute();
  return id;
}
