import { expect } from 'vitest';
import type { Reservation } from '#contract/models/reservation.ts';
import { of, paymentsFor } from '#tests/support/bookings.ts';
import { operate } from '#tests/support/operator.ts';
import { logIn } from '#tests/support/people.ts';
import { type Action, atMinute, isMissed, isPaid, NOTHING_TO_ACT_ON, on, type Sides } from './choosing.ts';
import { readReservations } from './invariants.ts';
import { asEuros, somePart, unlessRefused, wasPaid } from './money-actions.ts';
import { jump } from './stage.ts';

type Brief = NonNullable<Reservation['cases']>[number];

const openClaim = ({ kind, status }: Brief) => kind !== 'dispute' && status !== 'closed';
const openDispute = ({ kind, status }: Brief) => kind === 'dispute' && status !== 'closed';
const unanswered = (brief: Brief) => openClaim(brief) && brief.status === 'awaitingProfessional';

/** On a visit with such a case. Now and then on any case, which must then be refused. */
const onCase = (
  suits: (brief: Brief) => boolean,
  act: (sides: Sides, brief: Brief, cents: number) => Promise<unknown>,
) =>
  on(
    ({ cases }) => cases?.some(suits),
    async (sides, cents: number) => {
      const { cases = [] } = sides.reservation;
      const brief = cases.find(suits) ?? cases[0];
      return brief ? act(sides, brief, cents) : NOTHING_TO_ACT_ON;
    },
    somePart,
  );

const claims =
  (route: `POST /reservations/:id/${'absenceReport' | 'noShowContest'}`) =>
  ({ customer, reservation }: Sides) =>
    customer.api.call(route, { ...of(reservation), body: { text: 'Io c’ero' } });

const decides = (command: string, values: (cents: number) => object = () => ({})) =>
  onCase(openClaim, ({ stage }, { _id }, cents) =>
    operate(stage.world, command, { id: _id, reason: 'Sentite le parti', ...values(cents) }),
  );

/** A bank may claim a part, or money that was refunded already. */
const disputes = (isInquiry: boolean) =>
  on(
    wasPaid,
    async ({ stage: { world }, reservation }, amount: number | undefined) => {
      const [payment] = await paymentsFor(world, reservation);
      if (!payment) return NOTHING_TO_ACT_ON;
      return world.stripe.dispute(payment.paymentIntentId, { isInquiry, amount }).catch(unlessRefused);
    },
    (stage, reservation) =>
      stage.freeStarts || stage.dice.percent(40)
        ? undefined
        : stage.dice.pick([reservation.total, somePart(stage, reservation)]),
  );

const bankDecides = (outcome: 'won' | 'lost') =>
  onCase(openDispute, async ({ stage: { world }, reservation }) => {
    const dispute = (await paymentsFor(world, reservation))[0]?.disputes.at(-1);
    // A bank that reverses its own decision leaves the customer short, for the operator to settle.
    if (!dispute || dispute.status === 'lost') return NOTHING_TO_ACT_ON;
    return world.stripe.decideDispute(dispute.id, outcome).catch(unlessRefused);
  });

export const CASE_ACTIONS = {
  reportAbsence: on(isPaid, atMinute(60, claims('POST /reservations/:id/absenceReport'))),
  contestNoShow: on(isMissed, claims('POST /reservations/:id/noShowContest')),
  agree: onCase(openClaim, ({ professional }, brief) => professional.api.call('POST /cases/:id/agreement', of(brief))),
  deny: onCase(unanswered, ({ professional }, brief) =>
    professional.api.call('POST /cases/:id/statements', { ...of(brief), body: { text: 'Non è andata così' } }),
  ),
  staySilent: onCase(unanswered, async ({ stage }, brief) =>
    unanswered(brief) ? jump(stage, brief.deadline!) : NOTHING_TO_ACT_ON,
  ),
  withdrawClaim: onCase(openClaim, ({ customer }, brief) => customer.api.call('POST /cases/:id/withdrawal', of(brief))),
  decideAll: decides('cases refund'),
  decidePart: decides('cases refund', (cents) => ({ amount: asEuros(cents) })),
  decideNothing: decides('cases reject'),

  dispute: disputes(false),
  inquire: disputes(true),
  answerDispute: onCase(openDispute, ({ stage }, { _id }) => operate(stage.world, 'cases answer', { id: _id })),
  winDispute: bankDecides('won'),
  loseDispute: bankDecides('lost'),

  suspend: (stage) => async () => {
    const { world, professional, now } = stage;
    for (const command of ['accounts suspend', 'accounts reinstate'])
      await operate(world, command, { account: professional.userId });
    Object.assign(professional, await logIn(world, 'professional', professional.email));
    const ahead = new Set(
      stage.reservations.filter((each) => isPaid(each, now) && each.from > now).map(({ _id }) => _id),
    );
    const standing = (await readReservations(stage)).filter(
      ({ _id, state, total, refund }) => ahead.has(_id) && (state !== 'cancelled' || refund?.amount !== total),
    );
    expect(standing, 'visits ahead that a suspension did not refund').toEqual([]);
    return ahead.size > 0 || NOTHING_TO_ACT_ON;
  },
} satisfies Record<string, Action>;
