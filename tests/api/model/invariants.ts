import { expect } from 'vitest';
import type { Reservation } from '#contract/models/reservation.ts';
import { later } from '#tests/support/times.ts';
import { COOLDOWN, type Stage } from './stage.ts';

/** As the professional sees them, but with the buyer and coupon of a hold. Holds that ended unpaid are left out. */
export async function readReservations({ world, professional }: Stage) {
  const listed: Reservation[] = [];
  for (let page = 1; listed.length === (page - 1) * 100; page++)
    listed.push(...(await professional.api.call('GET /reservations', { query: { page, limit: 100, sort: 'from' } })));
  const rows = await world.app.db.selectFrom('reservations').select(['id', 'buyerId', 'couponId']).execute();
  const unseen = new Map(rows.map(({ id, ...row }) => [id, row]));
  return listed.map((reservation) => ({ ...reservation, ...unseen.get(reservation._id) }));
}

const closerThan = (minutes: number, a: Reservation, b: Reservation) =>
  a !== b && a.from < later(b.to, minutes) && b.from < later(a.to, minutes);

const pairs = (ones: Reservation[], others: Reservation[], minutes: number) =>
  ones.flatMap((a) => others.filter((b) => closerThan(minutes, a, b)).map((b) => `${a.from} and ${b.from}`));

/** What must hold of the agenda and the coupons, from one step's end to the next. */
export function agendaChecker({ missed }: Stage) {
  const ended = new Set<string>();
  let before: Reservation[] = [];

  return (reservations: Reservation[]) => {
    const live = reservations.filter(({ isCancelled }) => !isCancelled);
    const busy = live.filter(({ _id }) => !missed.has(_id));
    expect(pairs(busy, busy, 0), 'reservations that overlap').toEqual([]);

    // The professional may write a direct booking into a cooldown. Nobody may then book or move into that one's.
    const stayed = (now: Reservation) => before.some(({ _id, from }) => _id === now._id && from === now.from);
    const placed = busy.filter((each) => each.origin === 'marketplace' && !stayed(each));
    expect(pairs(placed, [...placed, ...busy.filter(stayed)], COOLDOWN), 'bookings within a cooldown').toEqual([]);

    expect(
      live.filter(({ _id }) => ended.has(_id)),
      'ended reservations that came back',
    ).toEqual([]);
    for (const { _id } of before) if (!live.some((each) => each._id === _id)) ended.add(_id);
    before = live;

    const spent = reservations
      .filter(({ isCancelled, refund }) => !isCancelled || (refund && refund.refundPercentage < 100))
      .flatMap(({ couponId }) => couponId ?? []);
    expect(spent, 'coupons used once each').toEqual([...new Set(spent)]);
  };
}
