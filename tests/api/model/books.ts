import { expect } from 'vitest';
import type { Reservation } from '#contract/models/reservation.ts';
import { settleDifferences } from '#server/features/operator/reconcile/differences.ts';
import { balanceOf, type Cents, expectEachCentInOnePlace } from '#tests/support/cents.ts';
import { sum } from '#tests/support/sum.ts';
import { refusedTransfers } from './money-actions.ts';
import { groundForPaying } from './release.ts';
import type { Stage } from './stage.ts';
import { expectPackagesToAddUp } from './packages.ts';
import { expectTillToMatchTally } from './till.ts';

/** What the checks must have seen happen, or they have shown nothing. */
export const SIGHTS = [
  ...['validation', 'cancellation', '7 days', 'no-show', '80 days'].map((ground) => `paid after ${ground}`),
  'refused for account',
  'refused for platformBalance',
  'reversal',
  'debt',
  'debt repaid',
] as const;

const REFUNDS_ALL = new Set<string | null>(['agreed', 'unanswered', 'refunded']);

function expectCasesToFollow({ _id, cases = [], state, total, refund }: Reservation, { atStripe }: Cents, now: string) {
  const claims = cases.filter(({ kind }) => kind !== 'dispute');
  expect(claims.length, `claims on ${_id}`).toBeLessThan(2);
  for (const { status, deadline, outcome } of claims) {
    if (status === 'awaitingProfessional') expect(deadline! > now, `the silence on ${_id} is not yet final`).toBe(true);
    if (REFUNDS_ALL.has(outcome)) expect([state, refund?.amount], `${_id}, ${outcome}`).toEqual(['cancelled', total]);
  }
  const OUTCOMES: Record<string, string> = { won: 'disputeWon', warning_closed: 'disputeWon', lost: 'disputeLost' };
  expect(
    cases.flatMap(({ kind, outcome }) => (kind === 'dispute' ? (outcome ?? 'open') : [])).toSorted(),
    `the cases of the disputes on ${_id}`,
  ).toEqual(atStripe.disputes.map(({ status }) => OUTCOMES[status] ?? 'open').toSorted());
}

/** What must hold of the money, from one step's end to the next. `check` answers what the professional has earned. */
export function booksChecker(stage: Stage) {
  const { world, professional } = stage;
  const seen = new Set<string>();
  let before = { cents: [] as Cents[], now: stage.now };

  function expectNothingPaidEarly(all: Cents[], instants: string[]) {
    const released = (cents?: Cents) => (cents ? cents.atStripe.transferred + cents.repaid : 0);
    for (const cents of all) {
      const { reservation, paidAt } = cents;
      const earlier = before.cents.find((each) => each.reservation._id === reservation._id);
      if (released(cents) === released(earlier)) continue;
      const asItWas = earlier?.reservation ?? { ...reservation, cases: [] };
      const ground = groundForPaying([reservation, asItWas], paidAt, instants);
      expect(ground, `a ground for paying for ${reservation._id}`).toBeDefined();
      seen.add(`paid after ${ground}`);
    }
  }

  async function expectNothingLeftBehind(all: Cents[]) {
    const refused = await refusedTransfers(stage);
    const overdue = all.filter(
      ({ held, reservation, paidAt }) => held > 0 && groundForPaying([reservation], paidAt, [stage.now]),
    );
    expect(
      overdue.map(({ reservation }) => reservation._id).filter((id) => !refused.some((it) => it.reservationId === id)),
      'shares that are due, which Stripe has not refused',
    ).toEqual([]);
    for (const { failureCause } of refused) seen.add(`refused for ${failureCause}`);
  }

  function expectDebtToComeFirst(all: Cents[]) {
    const grewBy = (figure: (cents: Cents[]) => number) => figure(all) - figure(before.cents);
    const isOldDebtLeft = sum(all, 'owed') > grewBy((cents) => sum(cents, 'debts'));
    const transferred = grewBy((cents) =>
      sum(
        cents.map(({ atStripe }) => atStripe),
        'transferred',
      ),
    );
    if (isOldDebtLeft) expect(transferred, 'transferred in spite of a debt').toBe(0);
  }

  async function check() {
    const { reservations, outside, now } = stage;
    const { cents, till } = await expectEachCentInOnePlace(
      world.app.db,
      await world.stripe.books(),
      reservations,
      outside,
    );
    expect(await professional.api.call('GET /balance'), "the professional's balance").toEqual(balanceOf(cents));
    await expectTillToMatchTally(stage);
    await expectPackagesToAddUp(stage);
    expectNothingPaidEarly(cents, [before.now, now, ...stage.instants.splice(0)]);
    await expectNothingLeftBehind(cents);
    expectDebtToComeFirst(cents);
    for (const each of cents) {
      if (each.reservation.confirmedAt) expectCasesToFollow(each.reservation, each, now);
      if (each.atStripe.reversed > 0) seen.add('reversal');
      if (each.debts > 0) seen.add('debt');
      if (each.repaid > 0) seen.add('debt repaid');
    }
    before = { cents, now };
    return sum(cents, 'share') + till;
  }

  return { check, seen };
}

const OPERATOR = { name: 'test' };

/** It may report only a refund that has failed or was made by hand. Once that is accepted, the next run starts from here. */
export async function expectToReconcile({ world: { app }, reservations, outside }: Stage, { all = false } = {}) {
  const { differences } = await settleDifferences(app, OPERATOR, { all });
  if (differences.length === 0) return;
  const refunds = await app.db.selectFrom('refunds').select(['id', 'reservationId']).execute();
  const explained = [
    ...reservations.flatMap(({ _id, refund }) => (refund?.status === 'Failed' ? `refundFailed ${_id}` : [])),
    ...refunds.flatMap(({ id, reservationId }) =>
      outside.closedRefunds.has(id) ? `refundMissing ${reservationId}` : [],
    ),
  ];
  const unexplained = differences.filter(({ kind, reservationId }) => !explained.includes(`${kind} ${reservationId}`));
  expect(unexplained, 'what reconcile reports').toEqual([]);
  for (const accept of new Set(differences.map(({ paymentIntentId }) => paymentIntentId)))
    await settleDifferences(app, OPERATOR, { accept });
}
