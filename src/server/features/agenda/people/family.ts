import type { ClientFamily } from '#contract/models/people.ts';
import { nameKey } from '#domain/clients.ts';
import type { Db } from '#server/db/tables.ts';
import { linksOf } from '#server/features/reservations/people/links.ts';
import { readRecord } from './merge.ts';

export async function familyOf(db: Db, professionalId: string, id: string): Promise<ClientFamily> {
  const { name, userId, isJoined } = await readRecord(db, professionalId, id);
  const listed = db
    .selectFrom('clients as c')
    .select(['c.id as clientId', 'c.name'])
    .where('c.professionalId', '=', professionalId)
    .where('c.deletedAt', 'is', null);
  const links = await linksOf(db, 'clientId', id);

  const bookedBy = [];
  for (const link of new Map(links.map((each) => [each.userId, each])).values()) {
    if (link.userId === userId) continue;
    const own = await listed.where('c.userId', '=', link.userId).executeTakeFirst();
    bookedBy.push(own ?? { clientId: null, name: link.holderName });
  }
  const booksFor = await listed
    .innerJoin('relativeClients as link', 'link.clientId', 'c.id')
    .innerJoin('relatives', 'relatives.id', 'link.relativeId')
    .where('relatives.userId', '=', userId)
    .where('c.id', '<>', id)
    .distinct()
    .orderBy('c.name')
    .execute();
  const sold = await db
    .selectFrom('orders')
    .select('clientName')
    .distinct()
    .where('clientId', '=', id)
    .orderBy('clientName')
    .execute();
  const formerNames = sold.map(({ clientName }) => clientName).filter((other) => nameKey(other) !== nameKey(name));
  return { bookedBy, booksFor, formerNames, canSeparate: isJoined && links.length > 0 };
}
