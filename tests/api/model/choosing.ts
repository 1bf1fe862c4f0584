import type { Reservation } from '#contract/models/reservation.ts';
import type { Customer, Professional } from '#tests/support/people.ts';
import { later } from '#tests/support/times.ts';
import { jump, type Stage } from './stage.ts';

/** Draws its choices at once and returns the request, so that a repeat is the very same request. */
export type Action = (stage: Stage) => () => Promise<unknown>;

export const NOTHING_TO_ACT_ON = Symbol('nothing to act on');

export interface Sides {
  reservation: Reservation;
  customer: Customer;
  professional: Professional;
  stage: Stage;
}

export type Suits = (reservation: Reservation, now: string) => unknown;

/** Mostly on a reservation that suits the action, and now and then on any, which must then be refused. */
export function on<Choice = undefined>(
  suits: Suits,
  act: (sides: Sides, choice: Choice) => Promise<unknown>,
  draw?: (stage: Stage, reservation: Reservation) => Choice,
): Action {
  return (stage) => {
    const { dice, reservations, customers, professional, now, freeStarts } = stage;
    const pool = freeStarts || dice.percent(90) ? reservations.filter((each) => suits(each, now)) : reservations;
    if (pool.length === 0) return async () => NOTHING_TO_ACT_ON;
    const reservation = dice.pick(pool);
    const customer = customers.find(({ userId }) => userId === reservation.buyerId) ?? dice.pick(customers);
    const choice = draw?.(stage, reservation) as Choice;
    return () => act({ reservation, customer, professional, stage }, choice);
  };
}

export const isPaid: Suits = ({ state, origin }) => state === 'confirmed' && origin === 'marketplace';
export const isMissed: Suits = ({ state, origin }) => state === 'noShow' && origin === 'marketplace';

/** For what happens around the start, which a random clock would seldom meet. */
export const atMinute = (minute: number, act: (sides: Sides) => Promise<unknown>) => async (sides: Sides) => {
  await jump(sides.stage, later(sides.reservation.from, minute));
  return act(sides);
};
