import { expect } from 'vitest';
import type { Reservation } from '#contract/models/reservation.ts';
import { paymentsFor } from '#tests/support/bookings.ts';
import { operate } from '#tests/support/operator.ts';
import { later } from '#tests/support/times.ts';
import { type Action, isMissed, isPaid, NOTHING_TO_ACT_ON, on, type Sides, type Suits } from './choosing.ts';
import { LONGEST_HOLD, weekIsOverAt } from './release.ts';
import { jump, type Stage } from './stage.ts';

const leftOf = ({ total, refund }: Reservation) => total - (refund?.amount ?? 0);
export const wasPaid: Suits = ({ origin, confirmedAt }) => origin === 'marketplace' && confirmedAt;
const hasMoneyLeft: Suits = (reservation, now) => wasPaid(reservation, now) && leftOf(reservation) > 0;
const isUnvalidated: Suits = (reservation, now) => isPaid(reservation, now) || isMissed(reservation, now);
const refundIs =
  (status: string): Suits =>
  ({ refund }) =>
    refund?.status === status;

/** Cents: up to half of what is left. */
export const somePart = ({ dice }: Stage, reservation: Reservation) =>
  dice.between(10, 11 + (leftOf(reservation) >> 1));
export const asEuros = (cents: number) => (cents / 100).toFixed(2);

/** The stand-in refuses what another action has just overtaken. */
export function unlessRefused(error: { status?: number }) {
  if (error.status === 400) return NOTHING_TO_ACT_ON;
  throw error;
}

const cancelsAsOperator = ({ stage, reservation }: Sides) =>
  operate(stage.world, 'reservations cancel', { id: reservation._id });

/** Stripe changes its word on the latest refund. */
const stripeEnds =
  (status: 'succeeded' | 'failed') =>
  async ({ stage: { world }, reservation }: Sides) => {
    const [payment] = await paymentsFor(world, reservation);
    const refund = payment?.refunds.at(-1);
    if (!payment || !refund || refund.status === 'failed' || refund.status === status) return NOTHING_TO_ACT_ON;
    // A bank has claimed the same money, so whether it is owed again is for a person to say.
    if (payment.disputed + payment.refunded > payment.amount) return NOTHING_TO_ACT_ON;
    return world.stripe.settleRefund(refund.id, status).catch(unlessRefused);
  };

const settlesFailedRefund =
  (how: 'retry' | 'close') =>
  async ({ stage, reservation }: Sides) => {
    const open = await operate<{ id: string; status: string; reservationId: string }[]>(stage.world, 'refunds list');
    const id = open.find(({ status, reservationId }) => status === 'Failed' && reservationId === reservation._id)?.id;
    if (!id) return NOTHING_TO_ACT_ON;
    await operate(stage.world, `refunds ${how}`, { id });
    return how === 'close' && stage.outside.closedRefunds.add(id);
  };

export const refusedTransfers = ({ world }: Stage) =>
  operate<{ id: string; reservationId: string; failureCause: string }[]>(world, 'transfers list');

const passes = (suits: Suits, deadlineOf: (reservation: Reservation) => string, minutes: number) =>
  on(
    (reservation, now) => suits(reservation, now) && deadlineOf(reservation) > now,
    async ({ stage, reservation }) =>
      reservation.confirmedAt ? jump(stage, later(deadlineOf(reservation), minutes)) : NOTHING_TO_ACT_ON,
  );
const longestHoldOf = ({ confirmedAt, from }: Reservation) => later(confirmedAt ?? from, LONGEST_HOLD);

export const MONEY_ACTIONS = {
  cancelAsOperator: on(({ origin, isCancelled }) => origin === 'marketplace' && !isCancelled, cancelsAsOperator),
  refundTheRest: on(({ refund }) => refund?.refundPercentage === 30, cancelsAsOperator),
  refundPart: on(
    hasMoneyLeft,
    ({ stage, reservation }, cents: number) =>
      operate(stage.world, 'reservations refund', { id: reservation._id, amount: asEuros(cents) }),
    somePart,
  ),
  refundInDashboard: on(
    hasMoneyLeft,
    async ({ stage: { world }, reservation }, cents: number) => {
      const [payment] = await paymentsFor(world, reservation);
      if (!payment || cents > leftOf(reservation)) return NOTHING_TO_ACT_ON;
      return world.stripe.refundInDashboard(payment.paymentIntentId, cents).catch(unlessRefused);
    },
    somePart,
  ),

  completeRefund: on(refundIs('Pending'), stripeEnds('succeeded')),
  bounceRefund: on(({ refund }) => refund && refund.status !== 'Failed', stripeEnds('failed')),
  retryRefund: on(refundIs('Failed'), settlesFailedRefund('retry')),
  closeRefund: on(refundIs('Failed'), settlesFailedRefund('close')),

  payOutAccount: (stage) => () => stage.world.stripe.payOut(stage.accountId),
  payOutPlatform: (stage) => () => stage.world.stripe.payOut(null),
  topUp: (stage) => () => stage.world.stripe.topUp(10_000),
  disableAccount: (stage) => () => stage.world.stripe.setAccountEnabled(stage.accountId, false),
  enableAccount: (stage) => async () => {
    const { user } = await stage.professional.api.call('GET /professionaldatas/me');
    if (user.paymentsEnabled) return NOTHING_TO_ACT_ON;
    await stage.world.stripe.setAccountEnabled(stage.accountId, true);
    await stage.world.catchUp();
    const causes = (await refusedTransfers(stage)).map(({ failureCause }) => failureCause);
    return expect(causes, 'why transfers still wait').not.toContain('account');
  },
  retryTransfer: (stage) => async () => {
    const [refused] = await refusedTransfers(stage);
    return refused ? operate(stage.world, 'transfers retry', { id: refused.id }) : NOTHING_TO_ACT_ON;
  },
  closeDebt: (stage) => async () => {
    const { closed } = await operate<{ closed: number }>(stage.world, 'debts close', {
      account: stage.professional.userId,
    });
    stage.outside.closedDebts += closed;
  },

  almostDue: passes(isUnvalidated, weekIsOverAt, -1),
  due: passes(isUnvalidated, weekIsOverAt, 0),
  almost80Days: passes(wasPaid, longestHoldOf, -1),
  after80Days: passes(wasPaid, longestHoldOf, 0),
} satisfies Record<string, Action>;
