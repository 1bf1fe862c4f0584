import { hash } from 'node:crypto';
import { type RawBuilder, sql } from 'kysely';
import type { Reservation } from '#contract/models/reservation.ts';
import type { SyncedReservation, SyncPage } from '#contract/models/sync.ts';
import { type Day, instantOf } from '#domain/time.ts';
import type { ProfessionalActor, Scope } from '#server/app.ts';
import { billsWith } from '#server/features/billing/till/bills.ts';
import { USES_SESSION } from '#server/features/practice/sold-packages.ts';
import { IS_PAID_AT_SHOP, OWED, PAID_AT_TILL } from '#server/features/reservations/money.ts';
import { withPresented } from '#server/features/reservations/present.ts';
import { IS_AN_APPOINTMENT, type ReservationRow, reservationRows } from '#server/features/reservations/rows.ts';
import type { Round } from './desk-cursor.ts';

/** A page is read in one transaction, for which everybody waits on the embedded database. */
const PAGE_VISITS = 200;
/** Years of old visits are looked through for the few that belong, so many a page. */
const PAGE_CANDIDATES = 1000;

export function syncedOf([row, reservation]: [ReservationRow, Reservation]): SyncedReservation {
  return { reservation, secretHash: row.qrSecret && hash('sha256', row.qrSecret) };
}

/** From which days on a copy holds every visit, and every closing. */
export interface Reach {
  firstDay: Day;
  firstTillDay: Day;
}

/** Besides the recent ones: those with an open bill or a line in a closing, and the sessions of a running package. */
function belongsIn(professionalId: string, { firstDay, firstTillDay }: Reach): RawBuilder<boolean> {
  const from = new Date(instantOf(firstDay));
  const isAtTill = sql`${IS_PAID_AT_SHOP} and (
    select case r.state when 'cancelled' then o.waived + ${PAID_AT_TILL} > 0 when 'performed' then ${OWED} <> 0
        else ${OWED} < 0 end
      or o.id = any(array(select order_id from ledger_entries
        where professional_id = ${professionalId} and at >= ${new Date(instantOf(firstTillDay))}))
    from orders o where o.id = r.order_id)`;
  const isOfRunningPackage = sql`r.package_id is not null and (
    select max(starts_at) >= ${from} or count(*) filter (where ${USES_SESSION})
      < (select sessions - returned_sessions from packages where id = r.package_id)
    from reservations where package_id = r.package_id)`;
  return sql`(r.state <> 'expired' and ${IS_AN_APPOINTMENT}
    and (r.starts_at >= ${from} or (${isAtTill}) or (${isOfRunningPackage}))) is true`;
}

type VisitPage = Pick<SyncPage, 'reservations' | 'goneIds'> & { stoppedAt?: Round['visit'] };

/** Those that `changes` touch, or all of them. */
export async function visitPage(
  scope: Scope,
  actor: ProfessionalActor,
  { reach, changes, after }: { reach: Reach; changes?: RawBuilder<unknown>; after: Round['visit'] },
): Promise<VisitPage> {
  const { db } = scope;
  const belongs = belongsIn(actor.professionalId, reach);
  const isTouched = sql<boolean>`r.id = any(array(select reservation_id from ${changes} j union
    select id from reservations where client_id = any(array(select client_id from ${changes} j where reaches_visits))))`;
  let query = db
    .selectFrom('reservations as r')
    .select(['r.id', 'r.startsAt', belongs.as('belongs')])
    .where('r.professionalId', '=', actor.professionalId);
  if (changes) query = query.where(isTouched);
  if (after) query = query.where(sql<boolean>`(r.starts_at, r.id) > (${new Date(after[0])}, ${after[1]})`);
  const candidates = await query.orderBy('r.startsAt').orderBy('r.id').limit(PAGE_CANDIDATES).execute();
  const listed = candidates.filter((each) => changes ?? each.belongs).slice(0, PAGE_VISITS);

  const ids = listed.filter((each) => each.belongs).map(({ id }) => id);
  const rows = await reservationRows(db, actor)
    .where(sql<boolean>`r.id = any(${ids})`)
    .execute();
  const bills = new Map((await billsWith(db, actor.professionalId, ids)).map((bill) => [bill._id, bill]));
  const reservations = (await withPresented(scope, rows, actor)).map((both) => {
    const [{ id, isDrawnWhenDone }] = both;
    return { ...syncedOf(both), bill: bills.get(id), ...(isDrawnWhenDone && { isDrawnWhenDone }) };
  });
  const last = listed[PAGE_VISITS - 1] ?? candidates[PAGE_CANDIDATES - 1];
  return {
    reservations,
    goneIds: listed.filter((each) => !each.belongs).map(({ id }) => id),
    stoppedAt: last && [last.startsAt.getTime(), last.id],
  };
}
