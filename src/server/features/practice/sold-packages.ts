import { type RawBuilder, sql } from 'kysely';
import type { Db } from '#server/db/tables.ts';

/** Over `reservations`. */
export const USES_SESSION: RawBuilder<boolean> = sql`(state in ('performed', 'noShow') or is_session_lost)`;

/** What deleting a client or a service must mind: `sold` packages are money records, and `open` ones have sessions left. */
export function packagesSold(
  db: Db,
  owner: 'clientId' | 'serviceId',
  id: string,
): Promise<{ sold: number; open: number }> {
  const used = sql`(select count(*) from reservations where package_id = k.id and ${USES_SESSION})`;
  return db
    .selectFrom('orders as o')
    .innerJoin('packages as k', 'k.id', 'o.id')
    .select([
      sql<number>`count(*)`.as('sold'),
      sql<number>`count(*) filter (where k.sessions - k.returned_sessions > ${used})`.as('open'),
    ])
    .where(`o.${owner}`, '=', id)
    .where('o.reservationId', 'is', null)
    .executeTakeFirstOrThrow();
}
