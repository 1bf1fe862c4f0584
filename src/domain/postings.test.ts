import { describe, expect, it } from 'vitest';
import {
  feeShareOf,
  type PaymentFacts,
  type Posting,
  postingsDue,
  type RefundFacts,
  tillPostingsDue,
  type TransferFacts,
} from './postings.ts';
import { AMOUNTS } from './sale-amounts.ts';
import { lineOf, rowsOf } from './sales.ts';

const FEB_1 = Date.parse('2027-02-01T09:00+01:00');
const FEB_END = Date.parse('2027-02-28T23:59:59+01:00');
const MAR_1 = Date.parse('2027-03-01T00:00+01:00');
const MAR_9 = Date.parse('2027-03-09T10:00+01:00');

/** €60 at 15%. */
const PLAIN: PaymentFacts = {
  id: 'p',
  amount: 6000,
  fee: 900,
  discountAmount: 0,
  paidAt: FEB_1,
  isForfeited: false,
  isCancelled: false,
  refunds: [],
  transfers: [],
  disputes: [],
};
/** The same with a coupon of 10%. */
const COUPON = { ...PLAIN, amount: 5400, fee: 300, discountAmount: 600 };
/** €33.35 at 15%: 30% of it is 1000.5 cents, and that share of the fee 150.07. */
const ODD = { ...PLAIN, amount: 3335, fee: 500 };

const refundOf = (amount: number, feeRefunded: number, more: Partial<RefundFacts> = {}): RefundFacts => ({
  id: 'r',
  amount,
  feeRefunded,
  orderedAt: MAR_1,
  status: 'Succeeded',
  paidByDispute: 0,
  ...more,
});
const cancelled = (...refunds: RefundFacts[]) => ({ isCancelled: true, refunds });
const moved = (kind: TransferFacts['kind'], amount: number, status: TransferFacts['status'] = 'Succeeded') => ({
  id: kind,
  kind,
  amount,
  status,
});

/** The ledger after a payment has been through these states, each at its time. */
function lived(payment: PaymentFacts, ...steps: [now: number, changes: Partial<PaymentFacts>][]) {
  const ledger: Posting[] = postingsDue(payment, [], payment.paidAt);
  for (const [now, changes] of steps) ledger.push(...postingsDue({ ...payment, ...changes }, ledger, now));
  return ledger;
}

/** The ledger of money taken or given back at the till on 1 February, and perhaps voided. */
function atTill(amount: number, voidedAt?: number) {
  const payment = { id: 'p', amount, paidAt: FEB_1, isVoid: false };
  const ledger = tillPostingsDue(payment, [], FEB_1);
  return voidedAt ? [...ledger, ...tillPostingsDue({ ...payment, isVoid: true }, ledger, voidedAt)] : ledger;
}

function balances(ledger: Posting[]) {
  const held: Record<string, number> = {};
  for (const { fromAccount, toAccount, amount } of ledger) {
    held[fromAccount] = (held[fromAccount] ?? 0) - amount;
    held[toAccount] = (held[toAccount] ?? 0) + amount;
  }
  return Object.fromEntries(Object.entries(held).filter(([name, cents]) => cents && !/visits|retained/.test(name)));
}

const figures = (ledger: Posting[], by: 'appointment' | 'payment') =>
  rowsOf(ledger, by).map((row) => [...(by === 'payment' ? [row.at, row.kind] : []), ...AMOUNTS.map((key) => row[key])]);

describe('the figures of a sale', () => {
  // prettier-ignore
  it.each<[string, PaymentFacts, Partial<PaymentFacts>, number[]]>([
    //                                                                                 price  disc. refund paid  coupon gross  kept  till  comm. net
    ['paid',                      PLAIN,  {},                                         [6000,  0,    0,     6000, 0,     6000,  0,    0,    900,  5100]],
    ['with a coupon',             COUPON, {},                                         [6000,  600,  0,     5400, 600,   6000,  0,    0,    900,  5100]],
    ['a no-show with a coupon',   COUPON, { isForfeited: true },                      [6000,  600,  0,     5400, 600,   6000,  6000, 0,    900,  5100]],
    ['sent to the professional',  PLAIN,  { transfers: [moved('transfer', 5100)] },   [6000,  0,    0,     6000, 0,     6000,  0,    0,    900,  5100]],
    ['refunded in full',          COUPON, cancelled(refundOf(5400, 300)),             [6000,  600,  5400,  0,    0,     0,     0,    0,    0,    0]],
    ['cancelled late',            PLAIN,  cancelled(refundOf(1800, 270)),             [6000,  0,    1800,  4200, 0,     4200,  4200, 0,    630,  3570]],
    ['the same with a coupon',    COUPON, cancelled(refundOf(1620, 90)),              [6000,  600,  1620,  3780, 0,     3780,  3780, 0,    210,  3570]],
    ['then the rest',             ODD,    cancelled(refundOf(1001, 150), refundOf(2334, 350, { id: 's' })),
                                                                                      [3335,  0,    3335,  0,    0,     0,     0,    0,    0,    0]],
    ['a part, on a visit done',   PLAIN,  { refunds: [refundOf(1000, 150)] },         [6000,  0,    1000,  5000, 0,     5000,  0,    0,    750,  4250]],
    ['a part, on a no-show',      COUPON, { isForfeited: true, refunds: [refundOf(2700, 150)] },
                                                                                      [6000,  600,  2700,  2700, 0,     2700,  2700, 0,    150,  2550]],
  ])('%s', (_, payment, changes, expected) => {
    const ledger = lived(payment, [MAR_1, changes]);
    expect(figures(ledger, 'appointment')).toEqual([expected]);
    expect(postingsDue({ ...payment, ...changes }, ledger, MAR_9), 'the second time').toEqual([]);
  });

  it.each([
    ['direct', 'performed', 6000, 'direct'],
    ['direct', 'cancelled', 0, 'direct'],
    ['marketplace', 'performed', 6000, 'performed'],
    ['marketplace', 'noShow', 6000, 'noShow'],
    ['marketplace', 'cancelled', 1, 'lateCancellation'],
    ['marketplace', 'cancelled', 0, 'refunded'],
    ['marketplace', 'confirmed', 6000, 'unvalidated'],
  ] as const)('%s, %s with %i left stands on the line %s', (origin, state, gross, line) => {
    expect(lineOf({ origin, state, to: MAR_1 }, gross, MAR_1)).toBe(line);
  });

  it('is upcoming until the visit ends', () => {
    expect(lineOf({ origin: 'marketplace', state: 'confirmed', to: MAR_1 }, 6000, MAR_1 - 1)).toBe('upcoming');
  });
});

describe('by payment date', () => {
  const SOLD = [FEB_1, 'sale', 6000, 0, 0, 6000, 0, 6000, 0, 0, 900, 5100];
  const TILL = [FEB_1, 'sale', 6000, 0, 0, 6000, 0, 6000, 0, 6000, 0, 6000];

  it('a refund is a negative row on its own day, and takes the coupon with it', () => {
    expect(figures(lived(COUPON, [MAR_1, cancelled(refundOf(1620, 90, { status: 'Pending' }))]), 'payment')).toEqual([
      [FEB_1, 'sale', 6000, 600, 0, 5400, 600, 6000, 0, 0, 900, 5100],
      [MAR_1, 'refund', 0, 0, 1620, -1620, -600, -2220, 3780, 0, -690, -1530],
    ]);
  });

  it('a transfer in a later month makes no row', () => {
    expect(figures(lived(PLAIN, [MAR_9, { transfers: [moved('transfer', 5100)] }]), 'payment')).toEqual([SOLD]);
  });

  it('money taken at the till is a sale, and money given back a refund', () => {
    expect(figures(atTill(6000), 'payment')).toEqual([TILL]);
    expect(figures(atTill(-2000), 'payment')).toEqual([
      [FEB_1, 'refund', 0, 0, 2000, -2000, 0, -2000, 0, -2000, 0, -2000],
    ]);
  });

  it('a mistake at the till leaves no row in an open month, and is taken back after', () => {
    expect(figures(atTill(6000, FEB_END), 'payment')).toEqual([]);
    expect(figures(atTill(6000, MAR_1), 'payment')).toEqual([
      TILL,
      [MAR_1, 'correction', -6000, 0, 0, -6000, 0, -6000, 0, -6000, 0, -6000],
    ]);
  });

  it('a no-show and its undoing in later months leave the month of the payment alone', () => {
    const ledger = lived(PLAIN, [MAR_1, { isForfeited: true }], [MAR_9, {}]);
    expect(figures(ledger, 'payment')).toEqual([
      SOLD,
      [MAR_1, 'correction', 0, 0, 0, 0, 0, 0, 6000, 0, 0, 0],
      [MAR_9, 'correction', 0, 0, 0, 0, 0, 0, -6000, 0, 0, 0],
    ]);
    expect(ledger.filter(({ kind }) => kind === 'retention').map(({ revision }) => revision)).toEqual([0, 1]);
  });
});

describe('where the money is', () => {
  const refund = refundOf(1620, 90);
  const sent = moved('transfer', 5100);
  const dispute = (status: 'needsResponse' | 'won' | 'lost', withdrawn = 5400) => ({
    disputes: [{ status, withdrawn, fee: 2000 }],
  });
  const PAID = { customer: -5400, platform: 300, professionalHeld: 5100 };
  const KEPT = { customer: -3780, platform: 210 };
  const OWED = { customer: -5400, platform: 210, professionalHeld: 3570, refundsDue: 1620 };

  // prettier-ignore
  it.each<[string, Partial<PaymentFacts>[], object]>([
    ['paid',                     [], PAID],
    ['a transfer is under way',  [{ transfers: [moved('transfer', 5100, 'Pending')] }], PAID],
    ['it is made',               [{ transfers: [sent] }], { customer: -5400, platform: 300, professionalPaid: 5100 }],
    ['a refund is ordered',      [cancelled({ ...refund, status: 'Pending' })], OWED],
    ['it is made',               [cancelled(refund)], { ...KEPT, professionalHeld: 3570 }],
    ['it fails after all',       [cancelled(refund), cancelled({ ...refund, status: 'Failed' })], OWED],
    ['refunded after a transfer', [{ ...cancelled(refund), transfers: [sent, moved('transferReversal', 1530)] }], { ...KEPT, professionalPaid: 3570 }],
    ['the reversal is refused',  [{ ...cancelled(refund), transfers: [sent, moved('transferReversal', 1530, 'Failed'), moved('debt', 1530)] }],
                                 { ...KEPT, professionalPaid: 5100, professionalOwed: -1530 }],
    ['disputed',                 [dispute('needsResponse')], { ...PAID, platform: -7100, disputed: 5400, stripe: 2000 }],
    ['won',                      [dispute('needsResponse'), dispute('won', 0)], { ...PAID, platform: -1700, stripe: 2000 }],
    ['lost',                     [dispute('needsResponse'), { ...dispute('lost'), refunds: [refundOf(5400, 300, { paidByDispute: 5400 })] }],
                                 { platform: -2000, stripe: 2000 }],
    ['lost after a refund',      [{ ...dispute('lost'), ...cancelled(refund, refundOf(3780, 210, { id: 's', paidByDispute: 3780 })) }],
                                 { customer: 1620, platform: -3620, stripe: 2000 }],
  ])('%s', (_, states, expected) => {
    expect(balances(lived(COUPON, ...states.map((state): [number, Partial<PaymentFacts>] => [MAR_9, state])))).toEqual(expected);
  });
});

it.each([[[3335]], [[1001, 2334]], [[1, 1, 1, 1, 3331]], [[1111, 1112, 1112]]])(
  'refunds of %j return the whole fee and no more',
  (amounts) => {
    const refunds: RefundFacts[] = [];
    for (const amount of amounts) refunds.push(refundOf(amount, feeShareOf(amount, { ...ODD, refunds })));
    expect(refunds.reduce((sum, { feeRefunded }) => sum + feeRefunded, 0)).toBe(500);
    expect(refunds.filter(({ amount, feeRefunded }) => feeRefunded < 0 || feeRefunded > amount)).toEqual([]);
  },
);
