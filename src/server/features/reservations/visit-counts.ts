import { sql } from 'kysely';
import { type Blanks, precompiled } from '#server/db/precompiled.ts';
import type { Db } from '#server/db/tables.ts';
import type { ReservationRow, Viewer } from './rows.ts';

const findCounts = precompiled((db, values: Blanks<{ clientIds: string[]; buyerId: string | null }>) =>
  db
    .selectFrom('reservations')
    .select(['clientId', sql<number>`count(*)`.as('visits')])
    .where(sql<boolean>`client_id = any(${values.clientIds}) and state = 'performed'`)
    .where(sql<boolean>`(${values.buyerId}::text is null or buyer_id = ${values.buyerId})`)
    .groupBy('clientId'),
);

/** The visits done by these rows' clients, each counted once. A customer is told only of those that they booked. */
export async function visitCountsOf(
  db: Db,
  rows: ReservationRow[],
  viewer: Viewer,
): Promise<Map<string | null, number>> {
  const clientIds = [...new Set(rows.flatMap(({ clientId }) => clientId ?? []))];
  const buyerId = viewer !== 'server' && viewer.role === 'user' ? viewer.userId : null;
  const counts = clientIds.length > 0 ? await findCounts(db, { clientIds, buyerId }) : [];
  return new Map(counts.map(({ clientId, visits }) => [clientId, visits]));
}
