import { sql } from 'kysely';
import type { HoldEnding } from '#domain/holds.ts';
import { dayOf, overlaps, singleDay } from '#domain/time.ts';
import { covers } from '#domain/venue.ts';
import type { Db } from '#server/db/tables.ts';
import { returnCoupon } from '#server/features/billing/coupons.ts';
import { isBlocked } from '#server/features/marketplace/blocking/refusal.ts';
import { isOnSale } from '#server/features/practice/services.ts';
import { VENUE } from '#server/features/reservations/availability/bookable-service.ts';
import { MEETS_BUSY_TIME } from '#server/features/reservations/availability/busy-times.ts';
import { loadCalendar } from '#server/features/reservations/availability/calendars.ts';
import { placeOf } from '#server/features/reservations/present.ts';
import { apply, type Locked } from '#server/features/reservations/transitions.ts';

export async function endHold(locked: Locked, cancellationReason?: HoldEnding): Promise<void> {
  await apply(locked, 'expire', { cancellationReason });
  await returnCoupon(locked.tx.db, locked.row);
}

/** A change of weekly hours alters no reservation, held or paid: only time off closes this one's time. */
async function isInTimeOff(db: Db, hold: { professionalId: string; startsAt: Date; endsAt: Date }): Promise<boolean> {
  const visit = { from: hold.startsAt.getTime(), to: hold.endsAt.getTime() };
  const { timeOff } = await loadCalendar(db, hold.professionalId, singleDay(dayOf(visit.from)));
  return timeOff.some((period) => overlaps(period, visit));
}

/** The holds whose visit can no longer take place as it was chosen: all, one professional's, or one. */
export async function unkeepableHolds(db: Db, only: { professionalId?: string; id?: string }): Promise<string[]> {
  let query = db
    .selectFrom('reservations as r')
    .innerJoin('professionals as p', 'p.id', 'r.professionalId')
    .innerJoin('services as s', 's.id', 'r.serviceId')
    .innerJoin('users as buyer', 'buyer.id', 'r.buyerId')
    .select(['r.id', 'r.professionalId', 'r.startsAt', 'r.endsAt', 'r.mode', 'r.lng as homeLng', 'r.lat as homeLat'])
    .select(VENUE)
    .select([
      sql<boolean>`not p.is_active or p.awaits_check or not ${isOnSale(sql`r.mode`)} or buyer.suspended_at is not null
        or (r.mode = 'store' and r.address <> p.address) or ${MEETS_BUSY_TIME}
        or ${isBlocked(sql`p.id`, sql`buyer.id`)}`.as('isRuledOut'),
      sql<boolean>`exists (select from periods where professional_id = p.id and kind = 'timeOff'
        and ends_at > r.starts_at and starts_at < r.ends_at)`.as('touchesTimeOff'),
    ])
    .where('r.state', '=', sql.lit('held'));
  if (only.professionalId) query = query.where('r.professionalId', '=', only.professionalId);
  if (only.id) query = query.where('r.id', '=', only.id);

  const ids: string[] = [];
  for (const hold of await query.execute()) {
    const home = placeOf({ lng: hold.homeLng, lat: hold.homeLat });
    const isLost = hold.isRuledOut || !covers(hold, hold.mode, home);
    // An extra opening may have reopened that stretch, which only the calendar knows.
    if (isLost || (hold.touchesTimeOff && (await isInTimeOff(db, hold)))) ids.push(hold.id);
  }
  return ids;
}

/** Whether the reservation is still a hold that can be paid. One that cannot be kept ends here. */
export async function keepOrEndHold(locked: Locked): Promise<boolean> {
  const { tx, row } = locked;
  if (row.state !== 'held') return false;
  const isKeepable = (await unkeepableHolds(tx.db, { id: row.id })).length === 0;
  if (!isKeepable) await endHold(locked, 'noLongerAvailable');
  return isKeepable;
}
