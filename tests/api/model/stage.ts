import type { Reservation } from '#contract/models/reservation.ts';
import type { Dice } from '#server/sandbox/demo/dice.ts';
import type { OutsideStripe } from '#tests/support/cents.ts';
import { type Customer, giveCoupon, manyCustomers, type Professional } from '#tests/support/people.ts';
import { at, later } from '#tests/support/times.ts';
import type { World } from '#tests/support/world.ts';
import type { SoldPackage } from './packages.ts';
import type { Tally } from './tally.ts';

export const DAY = 24 * 60;
export const COOLDOWN = 30;

export interface Stage {
  world: World;
  dice: Dice;
  professional: Professional;
  customers: Customer[];
  /** When this step began. */
  now: string;
  /** During this step. */
  clockJumped: boolean;
  /** What actions choose from, as it stood after the last step. */
  reservations: Reservation[];
  /** While set, actions choose only what suits them, and new bookings take these starts in turn. */
  freeStarts?: string[];
  /** Reservations whose time may have been given to another while they were no-shows. */
  missed: Set<string>;
  outside: OutsideStripe;
  /** What was taken at the till, for each visit. */
  tallies: Map<string, Tally>;
  packages: SoldPackage[];
  /** Every instant that the clock has been set to since the books were last checked. */
  instants: string[];
  /** The professional's, at Stripe. */
  accountId: string;
}

/** `2027-02`, in Rome. */
export const monthOf = (instant: string) =>
  new Date(instant).toLocaleDateString('sv', { timeZone: 'Europe/Rome' }).slice(0, 7);
const startOfMonth = (instant: string) => at('00:00', `${monthOf(instant)}-01`);
export const endOfMonth = (instant: string) => startOfMonth(later(startOfMonth(instant), 32 * DAY));

/** A clock can be set back, but not into a month that has closed. */
export function jump(stage: Stage, to: string) {
  stage.clockJumped = true;
  stage.instants.push(to);
  return stage.world.setClock([to, startOfMonth(stage.now)].toSorted()[1]!);
}

/** With a coupon below the commission, and one that takes all of it. */
export async function arrivingCustomer(world: World) {
  const [customer] = await manyCustomers(world, 1);
  for (const percent of [10, 15]) await giveCoupon(world, customer!, percent);
  return customer!;
}
