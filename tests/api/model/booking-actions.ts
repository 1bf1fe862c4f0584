import { ApiFailure } from '#contract/client.ts';
import { bookDirect, cardPageOf, hold, of, reread, scan } from '#tests/support/bookings.ts';
import { submitHostedPage } from '#tests/support/stripe-control.ts';
import { later } from '#tests/support/times.ts';
import { type Action, atMinute, isMissed, isPaid, NOTHING_TO_ACT_ON, on, type Sides, type Suits } from './choosing.ts';
import { arrivingCustomer, COOLDOWN, DAY, jump, type Stage } from './stage.ts';

/** A quarter hour from a little before now to three days on, and often just beside another booking. */
export function someStart({ dice, now, reservations, freeStarts }: Stage) {
  if (freeStarts) return freeStarts.shift()!;
  const ahead = reservations.filter(({ from, isCancelled }) => from > now && !isCancelled);
  if (ahead.length > 0 && dice.percent(40))
    return later(dice.pick(ahead).from, dice.pick([-1, 1]) * (60 + dice.pick([0, COOLDOWN - 15, COOLDOWN])));
  const quarter = new Date(Math.floor(Date.parse(now) / 900_000) * 900_000).toISOString();
  return later(quarter, 15 * dice.between(-2, 3 * 96));
}

const isHeld: Suits = ({ state }) => state === 'held';
const isAhead: Suits = (reservation, now) => isPaid(reservation, now) && reservation.from > now;
const isDone: Suits = ({ state, origin }) => state === 'performed' && origin === 'marketplace';
const isDirect: Suits = ({ state, origin }) => state === 'confirmed' && origin === 'direct';
const moveIs =
  (...states: string[]): Suits =>
  ({ moveState }) =>
    states.includes(moveState);

type PlainRoute =
  | `${'POST' | 'DELETE'} /reservations/:id/${'moveRequest' | 'noShow'}`
  | `POST /reservations/:id/${'cancellation' | 'cancellationForChanges' | 'seriesCancellation' | 'moveRefusal'}`
  | 'POST /reservations/:id/attendance'
  | 'DELETE /reservations/:id/moveProposal';

/** A request that says no more than which reservation it is about. */
const asks = (side: 'customer' | 'professional', route: PlainRoute) => (sides: Sides) =>
  sides[side].api.call(route, of(sides.reservation));

const cancels = (side: 'customer' | 'professional', cancellationReason: string) => (sides: Sides) =>
  sides[side].api.call('POST /reservations/:id/cancellation', {
    ...of(sides.reservation),
    body: { cancellationReason },
  });

const moves = (side: 'customer' | 'professional') => (sides: Sides, from: string) =>
  sides[side].api.call('PUT /reservations/:id/dates', { ...of(sides.reservation), body: { from } });

const pays =
  (outcome: 'success' | 'declined') =>
  async ({ customer, reservation }: Sides) =>
    submitHostedPage(await cardPageOf(customer, reservation), outcome);

const someDay = ({ now, dice }: Stage) =>
  later(now, DAY * dice.between(1, 3))
    .slice(0, 10)
    .split('-')
    .toReversed()
    .join('-');

const sendsOptions =
  (route: 'POST /reservations/:id/setMoveOptions' | 'POST /reservations/:id/moveProposal') =>
  async ({ reservation, professional: { api } }: Sides, day: string) => {
    const free = await api.call('GET /reservations/:id/move/day/:day', { params: { id: reservation._id, day } });
    return api.call(route, { ...of(reservation), body: { movingOptions: free.slice(-3) } });
  };

const marksNoShow = (minute: number) =>
  atMinute(minute, (sides) => {
    sides.stage.missed.add(sides.reservation._id);
    return asks('professional', 'POST /reservations/:id/noShow')(sides);
  });

const somePrice = ({ dice }: Stage) => dice.between(100, 9999);

const holds =
  (wantsCoupon: boolean): Action =>
  (stage) => {
    const [customer, from, which] = [stage.dice.pick(stage.customers), someStart(stage), stage.dice.pick([0, -1])];
    return async () => {
      const coupons = wantsCoupon ? await customer.api.call('GET /coupons', { query: { isRedeem: false } }) : [];
      const couponId = coupons.at(which)?._id;
      return wantsCoupon && !couponId ? NOTHING_TO_ACT_ON : hold(customer, stage.professional, from, { couponId });
    };
  };

const booksDirect =
  (weeks: number): Action =>
  (stage) => {
    const from = someStart(stage);
    return () => bookDirect(stage.professional, from, { weeks });
  };

/** Closes the day of a visit. */
const fallsSick = (decision: 'propose' | 'refund') =>
  on(isAhead, async ({ professional: { api }, reservation: { from } }) => {
    const query = { from, to: later(from, 8 * 60) };
    const { version } = await api.call('GET /time-off/plan', { query });
    return api.call('POST /time-off/closure', { body: { ...query, decision, message: 'Ho la febbre', version } });
  });

const editsService =
  (draw: (stage: Stage) => { price: number } | { name: string }): Action =>
  (stage) => {
    const { api, serviceId } = stage.professional;
    const body = draw(stage);
    return () => api.call('PUT /services/:id', { params: { id: serviceId }, body });
  };

export const BOOKING_ACTIONS = {
  hold: holds(false),
  holdWithCoupon: holds(true),
  // The first two starts are within the cooldown: if either is taken, the invariants say so.
  holdBeside: on(isAhead, async ({ customer, professional, reservation: { from, to } }) => {
    for (const tooClose of [later(from, -60 - COOLDOWN + 15), later(to, COOLDOWN - 15)])
      await hold(customer, professional, tooClose).catch((error: unknown) => {
        if (!(error instanceof ApiFailure) || error.status >= 500) throw error;
      });
    return hold(customer, professional, later(to, COOLDOWN));
  }),
  pay: on(isHeld, pays('success')),
  decline: on(isHeld, pays('declined')),
  release: on(isHeld, asks('customer', 'POST /reservations/:id/cancellation')),

  cancelAsCustomer: on(isAhead, cancels('customer', 'friend')),
  cancelLate: on(isAhead, atMinute(-60, cancels('customer', 'bat'))),
  cancelAsProfessional: on(({ isCancelled }) => !isCancelled, cancels('professional', 'Imprevisto')),
  cancelForChanges: on(
    (reservation, now) => reservation.movingHistory.length > 0 && isAhead(reservation, now),
    async (sides) => {
      await asks('customer', 'POST /reservations/:id/moveRequest')(sides);
      return asks('professional', 'POST /reservations/:id/cancellationForChanges')(sides);
    },
  ),

  requestMove: on(isAhead, asks('customer', 'POST /reservations/:id/moveRequest')),
  withdrawMove: on(moveIs('requested', 'offered'), asks('customer', 'DELETE /reservations/:id/moveRequest')),
  declineMove: on(moveIs('requested'), asks('professional', 'POST /reservations/:id/moveRefusal')),
  answerMove: on(moveIs('requested'), sendsOptions('POST /reservations/:id/setMoveOptions'), someDay),
  proposeMove: on(isAhead, sendsOptions('POST /reservations/:id/moveProposal'), someDay),
  withdrawProposal: on(moveIs('proposed'), asks('professional', 'DELETE /reservations/:id/moveProposal')),
  keepVisit: on(({ disturbances }) => disturbances.length > 0, asks('customer', 'POST /reservations/:id/attendance')),
  acceptOption: on(
    moveIs('offered', 'proposed'),
    moves('customer'),
    (stage, { movingOptions }) => movingOptions[stage.dice.between(0, 2)]?.from ?? someStart(stage),
  ),
  moveSelf: on(isAhead, moves('customer'), someStart),

  scan: on(
    isPaid,
    atMinute(5, async ({ customer, professional, reservation }) =>
      scan(professional, await reread(customer, reservation)),
    ),
  ),
  confirmLater: on(
    isPaid,
    atMinute(5, async ({ customer, professional, reservation }) => {
      await professional.api.call('POST /reservations/:id/confirmationRequest', of(reservation));
      return customer.api.call('POST /reservations/:id/confirmation', of(reservation));
    }),
  ),
  noShow: on(isPaid, marksNoShow(5)),
  noShowLate: on(isPaid, marksNoShow(6 * DAY)),
  undoNoShow: on(isMissed, asks('professional', 'DELETE /reservations/:id/noShow')),
  review: on(isDone, ({ customer, reservation: { performedServiceId } }) =>
    customer.api.call('POST /reviews', { body: { performedServiceId, rating: 4, review: 'Bene' } }),
  ),

  bookDirect: booksDirect(1),
  bookSeries: booksDirect(2),
  moveDirect: on(isDirect, moves('professional'), someStart),
  missDirect: on(isDirect, marksNoShow(5)),
  cancelSeries: on(
    ({ seriesId, state }) => seriesId && state === 'confirmed',
    asks('professional', 'POST /reservations/:id/seriesCancellation'),
  ),

  takeTimeOff: (stage) => {
    const from = someStart(stage);
    return () => stage.professional.api.call('POST /time-off', { body: { from, to: later(from, 90) } });
  },
  sickDayProposing: fallsSick('propose'),
  sickDayRefunding: fallsSick('refund'),
  changePrice: editsService((stage) => ({ price: somePrice(stage) })),
  renameService: editsService(({ dice }) => ({ name: `Seduta ${dice.between(1, 99)}` })),
  renameCustomer: ({ dice, customers }) => {
    const [{ api }, lastName] = [dice.pick(customers), dice.pick(['Bianchi', 'Neri', 'Verdi'])];
    return () => api.call('PUT /userDatas/me', { body: { lastName } });
  },
  deleteAccount: on(isDone, async ({ customer, stage }) => {
    await customer.api.call('DELETE /users/me');
    const next = await arrivingCustomer(stage.world);
    stage.customers = stage.customers.map((each) => (each === customer ? next : each));
  }),
  jumpClock: (stage) => {
    const now = later(stage.now, stage.dice.pick([10, 31, 600, -20, -DAY, -2 * DAY]));
    return () => jump(stage, now);
  },
} satisfies Record<string, Action>;
