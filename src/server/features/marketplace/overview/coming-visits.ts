import type { ComingVisit } from '#contract/models/overview.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import { checkInAt } from '#domain/cases.ts';
import { isLive } from '#domain/reservation.ts';
import { hasTicket, isOwedAtShop } from '#domain/ticket.ts';
import { DAY } from '#domain/time.ts';
import type { AccountActor, Scope } from '#server/app.ts';
import { presentAll } from '#server/features/reservations/present.ts';
import { IS_AN_APPOINTMENT, reservationRows } from '#server/features/reservations/rows.ts';

function inBrief(reservation: Reservation, now: number): ComingVisit {
  const { _id, state, from, to, mode, address, professional, paysAtShop, relativeId, moveState } = reservation;
  const { hasOldAddress, buyer, materializedService: service, qrCode, shortCode } = reservation;
  return {
    _id,
    state,
    from,
    to,
    mode,
    address,
    professional,
    paysAtShop,
    relativeId,
    moveState,
    hasOldAddress,
    buyer: { firstName: buyer.firstName, lastName: buyer.lastName },
    materializedService: { name: service.name, duration: service.duration },
    isOwed: isLive(state) && isOwedAtShop(reservation),
    ...(hasTicket(reservation, now) && { qrCode, shortCode }),
  };
}

export async function comingVisits(scope: Scope, actor: AccountActor): Promise<ComingVisit[]> {
  const { db, now } = scope;
  const rows = await reservationRows(db, actor)
    .where(IS_AN_APPOINTMENT)
    // No earlier visit can still be waiting for its morning after.
    .where('r.startsAt', '>', new Date(now - 2 * DAY))
    .orderBy('r.startsAt')
    .orderBy('r.id')
    .execute();
  const reservations = await presentAll(scope, rows, actor);
  return reservations.filter((each) => now < checkInAt(each)).map((each) => inBrief(each, now));
}
