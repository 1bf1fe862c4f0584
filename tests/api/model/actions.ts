import type { Reservation } from '#contract/models/reservation.ts';
import { dayFirst } from '#domain/calendar.ts';
import { dayOf } from '#domain/time.ts';
import type { Dice } from '#server/sandbox/demo/dice.ts';
import { cardPageOf, hold, of, reread, scan } from '#tests/support/bookings.ts';
import type { Customer, Professional } from '#tests/support/people.ts';
import { submitHostedPage } from '#tests/support/stripe-control.ts';
import { later } from '#tests/support/times.ts';
import type { World } from '#tests/support/world.ts';

export interface Stage {
  world: World;
  dice: Dice;
  now: string;
  /** During this step. */
  clockJumped: boolean;
  customers: Customer[];
  professional: Professional;
  /** As they stood after the last step. */
  reservations: Reservation[];
}

type Action = (stage: Stage) => () => Promise<unknown>;

const DAY = 24 * 60;
const ignored = async () => 'nothing to act on';

function jump(stage: Stage, now: string) {
  Object.assign(stage, { now, clockJumped: true });
  return stage.world.setClock(now);
}

/** A quarter hour from a little before now to three days on: few enough that choices collide. */
function someStart({ dice, now }: Stage) {
  const quarter = new Date(Math.floor(Date.parse(now) / 900_000) * 900_000).toISOString();
  return later(quarter, 15 * dice.between(-2, 3 * 96));
}

interface Sides {
  reservation: Reservation;
  customer: Customer;
  professional: Professional;
}

/** Mostly on a reservation that suits the action, and now and then on any, which must then be refused. */
const on =
  (suits: (reservation: Reservation) => unknown, act: (sides: Sides, stage: Stage) => () => Promise<unknown>): Action =>
  (stage) => {
    const { dice, reservations, customers, professional } = stage;
    const pool = dice.percent(90) ? reservations.filter(suits) : reservations;
    if (pool.length === 0) return ignored;
    const reservation = dice.pick(pool);
    const customer = customers.find(({ userId }) => userId === reservation.buyerId) ?? dice.pick(customers);
    return act({ reservation, customer, professional }, stage);
  };

const isHeld = ({ state }: Reservation) => state === 'held';
const isPaid = ({ state, origin }: Reservation) => state === 'confirmed' && origin === 'marketplace';
const isDirect = ({ state, origin }: Reservation) => state === 'confirmed' && origin === 'direct';
const moveIs =
  (...states: string[]) =>
  ({ moveState }: Reservation) =>
    states.includes(moveState);

const sendOptions =
  (route: 'POST /reservations/:id/setMoveOptions' | 'POST /reservations/:id/moveProposal') =>
  ({ reservation, professional: { api } }: Sides, stage: Stage) => {
    const params = {
      id: reservation._id,
      day: dayFirst(dayOf(Date.parse(later(stage.now, DAY * stage.dice.between(1, 3)))), '-'),
    };
    return async () => {
      const movingOptions = (await api.call('GET /reservations/:id/move/day/:day', { params })).slice(-3);
      return api.call(route, { ...of(reservation), body: { movingOptions } });
    };
  };

/** For actions after the start, which a random clock would seldom meet. */
const atTheStart = (act: (sides: Sides) => Promise<unknown>) => (sides: Sides, stage: Stage) => async () => {
  await jump(stage, later(sides.reservation.from, 5));
  return act(sides);
};

/** Each draws its choices at once and returns the request, so that a repeat is the very same request. */
export const ACTIONS = {
  hold: (stage) => {
    const [customer, from, wantsCoupon] = [stage.dice.pick(stage.customers), someStart(stage), stage.dice.percent(40)];
    return async () => {
      const coupons = wantsCoupon ? await customer.api.call('GET /coupons', { query: { isRedeem: false } }) : [];
      return hold(customer, stage.professional, from, { couponId: coupons[0]?._id });
    };
  },
  pay: on(
    isHeld,
    ({ customer, reservation }) =>
      async () =>
        submitHostedPage(await cardPageOf(customer, reservation)),
  ),
  decline: on(
    isHeld,
    ({ customer, reservation }) =>
      async () =>
        submitHostedPage(await cardPageOf(customer, reservation), 'declined'),
  ),
  cancelAsCustomer: on(
    isPaid,
    ({ customer, reservation }) =>
      () =>
        customer.api.call('POST /reservations/:id/cancellation', {
          ...of(reservation),
          body: { cancellationReason: 'friend' },
        }),
  ),
  release: on(
    isHeld,
    ({ customer, reservation }) =>
      () =>
        customer.api.call('POST /reservations/:id/cancellation', of(reservation)),
  ),
  cancelAsProfessional: on(
    ({ isCancelled }) => !isCancelled,
    ({ professional, reservation }) =>
      () =>
        professional.api.call('POST /reservations/:id/cancellation', {
          ...of(reservation),
          body: { cancellationReason: 'Imprevisto' },
        }),
  ),
  cancelForChanges: on(
    (reservation) => reservation.movingHistory.length > 0 && isPaid(reservation),
    ({ customer, professional, reservation }) =>
      async () => {
        await customer.api.call('POST /reservations/:id/moveRequest', of(reservation));
        return professional.api.call('POST /reservations/:id/cancellationForChanges', of(reservation));
      },
  ),
  requestMove: on(
    isPaid,
    ({ customer, reservation }) =>
      () =>
        customer.api.call('POST /reservations/:id/moveRequest', of(reservation)),
  ),
  withdrawMove: on(
    moveIs('requested', 'offered'),
    ({ customer, reservation }) =>
      () =>
        customer.api.call('DELETE /reservations/:id/moveRequest', of(reservation)),
  ),
  declineMove: on(
    moveIs('requested'),
    ({ professional, reservation }) =>
      () =>
        professional.api.call('POST /reservations/:id/moveRefusal', of(reservation)),
  ),
  offerOptions: on(moveIs('requested'), sendOptions('POST /reservations/:id/setMoveOptions')),
  proposeMove: on(isPaid, sendOptions('POST /reservations/:id/moveProposal')),
  withdrawProposal: on(
    moveIs('proposed'),
    ({ professional, reservation }) =>
      () =>
        professional.api.call('DELETE /reservations/:id/moveProposal', of(reservation)),
  ),
  acceptOption: on(moveIs('offered', 'proposed'), ({ customer, reservation }, stage) => {
    const from = reservation.movingOptions[stage.dice.between(0, 2)]?.from ?? someStart(stage);
    return () => customer.api.call('PUT /reservations/:id/dates', { ...of(reservation), body: { from } });
  }),
  moveSelf: on(isPaid, ({ customer, reservation }, stage) => {
    const body = { from: someStart(stage) };
    return () => customer.api.call('PUT /reservations/:id/dates', { ...of(reservation), body });
  }),
  scan: on(
    isPaid,
    atTheStart(async ({ customer, professional, reservation }) =>
      scan(professional, await reread(customer, reservation)),
    ),
  ),
  noShow: on(
    isPaid,
    atTheStart(({ professional, reservation }) =>
      professional.api.call('POST /reservations/:id/noShow', of(reservation)),
    ),
  ),
  contestNoShow: on(
    ({ state }) => state === 'noShow',
    ({ customer, reservation }) =>
      () =>
        customer.api.call('POST /reservations/:id/noShowContest', {
          ...of(reservation),
          body: { text: 'Ero presente' },
        }),
  ),
  confirmLater: on(
    isPaid,
    atTheStart(async ({ customer, professional, reservation }) => {
      await professional.api.call('POST /reservations/:id/confirmationRequest', of(reservation));
      return customer.api.call('POST /reservations/:id/confirmation', of(reservation));
    }),
  ),
  review: on(
    ({ state, buyerId }) => state === 'performed' && buyerId,
    ({ customer, reservation: { performedServiceId } }) =>
      () =>
        customer.api.call('POST /reviews', { body: { performedServiceId, rating: 4, review: 'Bene' } }),
  ),
  bookDirect: (stage) => {
    const { api, serviceId } = stage.professional;
    const body = {
      serviceId,
      from: someStart(stage),
      mode: 'store',
      clientName: 'Al telefono',
      weeks: stage.dice.pick([1, 2]),
    } as const;
    return () => api.call('POST /reservations/direct', { body });
  },
  moveDirect: on(isDirect, ({ professional, reservation }, stage) => {
    const body = { from: someStart(stage) };
    return () => professional.api.call('PUT /reservations/:id/dates', { ...of(reservation), body });
  }),
  markDone: on(
    isDirect,
    atTheStart(({ professional, reservation }) => scan(professional, reservation)),
  ),
  amendDirect: on(isDirect, ({ professional, reservation }, { dice }) => {
    const body = { price: dice.between(100, 9999) };
    return () => professional.api.call('PUT /reservations/:id/direct', { ...of(reservation), body });
  }),
  reopenDirect: on(
    ({ origin, state }) => origin === 'direct' && (state === 'performed' || state === 'noShow'),
    ({ professional, reservation }) =>
      () =>
        professional.api.call('POST /reservations/:id/reopening', of(reservation)),
  ),
  cancelSeries: on(
    ({ seriesId }) => seriesId,
    ({ professional, reservation }) =>
      () =>
        professional.api.call('POST /reservations/:id/seriesCancellation', of(reservation)),
  ),
  takeTimeOff: (stage) => {
    const from = someStart(stage);
    return () => stage.professional.api.call('POST /time-off', { body: { from, to: later(from, 90) } });
  },
  changePrice: ({ dice, professional: { api, serviceId } }) => {
    const body = { price: dice.between(100, 9999) };
    return () => api.call('PUT /services/:id', { params: { id: serviceId }, body });
  },
  jumpClock: (stage) => {
    const now = later(stage.now, stage.dice.pick([10, 31, 600, -20, -DAY, -2 * DAY]));
    return () => jump(stage, now);
  },
} satisfies Record<string, Action>;

export type ActionName = keyof typeof ACTIONS;

/** The others weigh 1. Bookings must outnumber the many ways in which they end. */
const WEIGHTS: Partial<Record<ActionName, number>> = {
  hold: 10,
  pay: 12,
  requestMove: 4,
  offerOptions: 4,
  acceptOption: 4,
  bookDirect: 2,
  jumpClock: 2,
  cancelAsCustomer: 2,
  review: 2,
  proposeMove: 3,
  release: 2,
  cancelForChanges: 2,
  withdrawProposal: 2,
};

export const WEIGHTED_NAMES = (Object.keys(ACTIONS) as ActionName[]).flatMap((name) =>
  Array.from({ length: WEIGHTS[name] ?? 1 }, () => name),
);

export const wasIgnored = (outcome: unknown) => outcome === 'nothing to act on';
