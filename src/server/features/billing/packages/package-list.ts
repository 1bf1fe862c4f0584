import { type RawBuilder, sql } from 'kysely';
import type { Page } from '#contract/client.ts';
import type { PackageFilter } from '#contract/endpoints/packages.ts';
import type { Package } from '#contract/models/package.ts';
import { bookableOf, LAST_SESSIONS, owedOn, remainingOf, RENEWAL_DAYS } from '#domain/packages.ts';
import { DAY } from '#domain/time.ts';
import type { Scope } from '#server/app.ts';
import { type Batches, batchesOf, mapBatches } from '#server/db/batches.ts';
import { paged } from '#server/db/paged.ts';
import type { Db } from '#server/db/tables.ts';
import { found } from '#server/failure.ts';
import { USES_SESSION } from '#server/features/practice/sold-packages.ts';
import { PAID_AT_TILL } from '#server/features/reservations/money.ts';

const REMAINING = sql<number>`(k.sessions - k.returned_sessions - tally.used)`;

/** The domain's `isEnding`, for the list to filter by. */
const isEnding = (now: number) => sql<boolean>`(
  ${REMAINING} <= ${sql.lit(LAST_SESSIONS)} and tally.used > 0
  and (${REMAINING} > 0 or (k.returned_sessions = 0 and tally.last_at > ${new Date(now - RENEWAL_DAYS * DAY)}))
  and not exists (
    select from orders later join packages using (id)
    where later.client_id = o.client_id and later.reservation_id is null and later.service_id = o.service_id
      and (later.created_at, later.id) > (o.created_at, o.id) and not is_void))`;

// The return type is Kysely's, and as long as the query.
function packagesOf({ db, now }: Scope, professionalId: string) {
  const tally = db
    .selectFrom('reservations')
    .select([
      sql<number>`count(*) filter (where ${USES_SESSION})`.as('used'),
      sql<number>`count(*) filter (where state = 'confirmed')`.as('booked'),
      sql<Date | null>`max(starts_at) filter (where state <> 'cancelled' or is_session_lost)`.as('lastAt'),
    ])
    .where(sql<boolean>`package_id = k.id`);
  return db
    .selectFrom('orders as o')
    .innerJoin('packages as k', 'k.id', 'o.id')
    .innerJoin('clients as c', 'c.id', 'o.clientId')
    .crossJoinLateral(tally.as('tally'))
    .select(['o.id as _id', 'o.clientId', 'c.name as clientName', 'o.serviceId', 'o.serviceName', 'o.price'])
    .select(['o.createdAt', 'k.sessions', 'k.returnedSessions', 'k.returnedPrice', 'tally.used', 'tally.booked'])
    .select(['o.waived', PAID_AT_TILL.as('paid'), isEnding(now).as('isEnding')])
    .where('o.professionalId', '=', professionalId)
    .where('o.reservationId', 'is', null)
    .where('k.isVoid', '=', false);
}

type PackageRow = Omit<Package, 'soldAt' | 'remaining' | 'bookable' | 'owed'> & { createdAt: Date; matches?: number };

/** `matches` is the count that paging adds to each row. */
const present = ({ createdAt, matches: _matches, ...row }: PackageRow): Package => ({
  ...row,
  soldAt: createdAt.toISOString(),
  remaining: remainingOf(row),
  bookable: bookableOf(row),
  owed: owedOn(row),
});

export async function readPackage(scope: Scope, professionalId: string, id: string): Promise<Package> {
  return present(found(await packagesOf(scope, professionalId).where('o.id', '=', id).executeTakeFirst()));
}

/** Newest first. The condition is over `orders as o` and `clients as c`. */
export async function packagesWhere(
  scope: Scope,
  professionalId: string,
  condition: RawBuilder<boolean>,
): Promise<Package[]> {
  const wanted = packagesOf(scope, professionalId).where(condition);
  return (await wanted.orderBy('o.createdAt', 'desc').orderBy('o.id', 'desc').execute()).map(present);
}

export const packagesWith = (scope: Scope, professionalId: string, clientId: string): Promise<Package[]> =>
  packagesWhere(scope, professionalId, sql`o.client_id = ${clientId}`);

export function allPackages(scope: Scope, professionalId: string): Batches<Package> {
  const all = packagesOf(scope, professionalId).orderBy('o.createdAt', 'desc').orderBy('o.id', 'desc');
  return mapBatches(batchesOf(scope.db, all, 'o.id'), (rows) => rows.map(present));
}

export async function listPackages(
  scope: Scope,
  professionalId: string,
  filter: PackageFilter,
): Promise<Page<Package>> {
  let query = packagesOf(scope, professionalId).orderBy(REMAINING).orderBy('c.foldedName').orderBy('o.id');
  if (filter.only) query = query.where('c.deletedAt', 'is', null);
  if (filter.only === 'open') query = query.where(REMAINING, '>', 0);
  if (filter.only === 'ending') query = query.where(isEnding(scope.now));
  const { items, total } = await paged(query, filter);
  return { items: items.map(present), total };
}

/** Somebody else's client, or a deleted one, is not found. */
export async function clientNameOf(db: Db, professionalId: string, id: string): Promise<string> {
  const own = db.selectFrom('clients').select('name').where('professionalId', '=', professionalId);
  return found(await own.where('id', '=', id).where('deletedAt', 'is', null).executeTakeFirst()).name;
}
