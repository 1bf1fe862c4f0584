import { TILL_METHODS, type TillMethod } from '#domain/till.ts';
import { of } from '#tests/support/bookings.ts';
import { type Action, atMinute, NOTHING_TO_ACT_ON, on, type Sides, type Suits } from './choosing.ts';
import type { Stage } from './stage.ts';
import type { PaidWith, Tally } from './tally.ts';
import { tallyOf } from './till.ts';

const isIn =
  (...states: string[]): Suits =>
  ({ origin, state }) =>
    origin === 'direct' && states.includes(state);
const hasPrice =
  (...states: string[]): Suits =>
  (visit, now) =>
    isIn(...states)(visit, now) && !visit.package;
const hasMoney: Suits = ({ till }) => till && till.paid > 0;

type Api = Sides['professional']['api'];

const tallied =
  <Choice = undefined>(act: (api: Api, tally: Tally, sides: Sides, choice: Choice) => Promise<unknown>) =>
  (sides: Sides, choice?: Choice) => {
    const tally = tallyOf(sides.stage, sides.reservation);
    return tally.inTurn(() => act(sides.professional.api, tally, sides, choice as Choice));
  };

/** Any action that marks a direct booking done goes through here. */
export const marksDone = (paidWith?: PaidWith, packageId?: string) =>
  atMinute(
    5,
    tallied(async (api, tally, { reservation }) => {
      const { till } = await api.call('GET /reservations/:id', of(reservation));
      const { price, alreadyValidated } = await api.call('PUT /performed-services/:id', {
        params: { id: reservation.performedServiceId },
        body: { performedStatus: 'performed', paidWith, packageId },
      });
      if (!alreadyValidated) tally.done(price, paidWith);
      else if (paidWith) tally.doneAgain(paidWith, Math.max(0, till?.owed ?? 0));
    }),
  );

const reopens = tallied(async (api, tally, { reservation }) => {
  await api.call('POST /reservations/:id/reopening', of(reservation));
  tally.reopen();
});

const reprices = tallied<number>(async (api, tally, { reservation }, price) => {
  await api.call('PUT /reservations/:id/direct', { ...of(reservation), body: { price } });
  tally.reprice(price);
});
const somePrice = ({ dice }: Stage) => dice.between(100, 9999);

interface Money {
  method: TillMethod;
  amount: number;
}
/** The cheapest visit costs a euro, so that a first payment is never refused. */
const someMoney = ({ dice, freeStarts }: Stage): Money => ({
  method: dice.pick([...TILL_METHODS]),
  amount: freeStarts ? 50 : dice.between(1, 3000),
});

const pays = tallied<Money>(async (api, tally, { reservation }, body) => {
  await api.call('POST /reservations/:id/payments', { ...of(reservation), body });
  tally.pay(body.method, body.amount);
});

const corrects = (isVoid: boolean) =>
  tallied<Money>(async (api, tally, { reservation }, { method, amount: which }) => {
    const { payments } = await api.call('GET /bills/:id', of(reservation));
    const wrong = payments[which % payments.length];
    if (!wrong) return NOTHING_TO_ACT_ON;
    if (isVoid) await api.call('DELETE /till-payments/:id', of(wrong));
    else await api.call('PUT /till-payments/:id', { ...of(wrong), body: { method, amount: Math.abs(wrong.amount) } });
    return tally.correct(wrong, isVoid ? undefined : method);
  });

export const TILL_ACTIONS = {
  markDone: on(isIn('confirmed'), marksDone()),
  markPaid: on(hasPrice('confirmed', 'performed'), (sides, { method }) => marksDone(method)(sides), someMoney),
  markUnpaid: on(hasPrice('confirmed'), marksDone('later')),
  markFree: on(hasPrice('confirmed', 'performed'), marksDone('free')),
  reopenDirect: on(isIn('performed', 'noShow'), reopens),
  amendDirect: on(hasPrice('confirmed'), reprices, somePrice),
  repriceDone: on(hasPrice('performed'), reprices, somePrice),
  changeClient: on(
    isIn('confirmed', 'performed'),
    tallied(async (api, tally, { reservation }) => {
      const body = { clientName: 'Altra Persona' };
      tally.reprice((await api.call('PUT /reservations/:id/direct', { ...of(reservation), body })).total);
    }),
  ),

  takeDeposit: on(hasPrice('confirmed', 'noShow'), pays, someMoney),
  payLater: on(hasPrice('performed'), pays, someMoney),
  giveBack: on(
    hasMoney,
    tallied<Money>(async (api, tally, { reservation }, body) => {
      await api.call('POST /bills/:id/refunds', { ...of(reservation), body });
      tally.pay(body.method, -body.amount);
    }),
    someMoney,
  ),
  changeMethod: on(hasMoney, corrects(false), someMoney),
  voidPayment: on(hasMoney, corrects(true), someMoney),
  waive: on(
    ({ till, state }) => till?.owed && (state === 'performed' || state === 'cancelled'),
    tallied(async (api, tally, { reservation }) => {
      await api.call('POST /bills/:id/waiver', of(reservation));
      tally.isEased = true;
    }),
  ),
  undoWaiver: on(
    hasPrice('performed'),
    tallied(async (api, tally, { reservation }) => {
      await api.call('DELETE /bills/:id/waiver', of(reservation));
      tally.isEased = false;
    }),
  ),
} satisfies Record<string, Action>;
