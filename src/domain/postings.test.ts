import { describe, expect, it } from 'vitest';
import { type PaymentFacts, type Posting, postingsDue, type RefundFacts } from './postings.ts';
import { AMOUNTS } from './sale-amounts.ts';
import { lineOf, rowsOf } from './sales.ts';

const FEB_1 = Date.parse('2027-02-01T09:00+01:00');
const FEB_END = Date.parse('2027-02-28T23:59:59+01:00');
const MAR_1 = Date.parse('2027-03-01T00:00+01:00');
const MAR_9 = Date.parse('2027-03-09T10:00+01:00');

/** €60 at 15%. */
const PLAIN: PaymentFacts = {
  id: 'p',
  method: 'card',
  amount: 6000,
  fee: 900,
  discountAmount: 0,
  paidAt: FEB_1,
  isVoid: false,
  isForfeited: false,
  refunds: [],
};
/** The same with a coupon of 10%. */
const COUPON = { ...PLAIN, amount: 5400, fee: 300, discountAmount: 600 };
/** €33.35 at 15%: 30% of it is 1000.5 cents, and that share of the fee 150.07. */
const ODD = { ...PLAIN, amount: 3335, fee: 500 };
const SHOP = { ...PLAIN, method: 'shop' as const, fee: 0 };

const ordered = (amount: number, id = 'r', orderedAt = MAR_1): RefundFacts => ({
  id,
  amount,
  orderedAt,
  status: 'Pending',
  feeRefunded: null,
  transferReversed: null,
});
const made = (refund: RefundFacts, feeRefunded: number): RefundFacts => ({
  ...refund,
  status: 'Succeeded',
  feeRefunded,
  transferReversed: refund.amount,
});

/** The ledger after a payment has been through these states, each at its time. */
function lived(payment: PaymentFacts, ...steps: [now: number, changes: Partial<PaymentFacts>][]) {
  const ledger: Posting[] = postingsDue(payment, [], payment.paidAt);
  for (const [now, changes] of steps) ledger.push(...postingsDue({ ...payment, ...changes }, ledger, now));
  return ledger;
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
    ['refunded in full',          COUPON, { refunds: [made(ordered(5400), 300)] },    [6000,  600,  5400,  0,    0,     0,     0,    0,    0,    0]],
    ['cancelled late',            PLAIN,  { refunds: [made(ordered(1800), 270)] },    [6000,  0,    1800,  4200, 0,     4200,  4200, 0,    630,  3570]],
    ['the same with a coupon',    COUPON, { refunds: [made(ordered(1620), 90)] },     [6000,  600,  1620,  3780, 0,     3780,  3780, 0,    210,  3570]],
    ['before Stripe has answered', ODD,   { refunds: [ordered(1001)] },               [3335,  0,    1001,  2334, 0,     2334,  2334, 0,    350,  1984]],
    ['Stripe rounds otherwise',   ODD,    { refunds: [made(ordered(1001), 151)] },    [3335,  0,    1001,  2334, 0,     2334,  2334, 0,    349,  1985]],
    ['the rest is under way',     ODD,    { refunds: [made(ordered(1001), 151), ordered(2334, 's')] },
                                                                                      [3335,  0,    3335,  0,    0,     0,     0,    0,    0,    0]],
    ['the first is under way',    ODD,    { refunds: [ordered(1001), made(ordered(2334, 's'), 349)] },
                                                                                      [3335,  0,    3335,  0,    0,     0,     0,    0,    0,    0]],
    ['paid at the shop',          SHOP,   {},                                         [6000,  0,    0,     6000, 0,     6000,  0,    6000, 0,    6000]],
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
    expect(figures(lived(COUPON, [MAR_1, { refunds: [ordered(1620)] }]), 'payment')).toEqual([
      [FEB_1, 'sale', 6000, 600, 0, 5400, 600, 6000, 0, 0, 900, 5100],
      [MAR_1, 'refund', 0, 0, 1620, -1620, -600, -2220, 3780, 0, -690, -1530],
    ]);
  });

  it("Stripe's own rounding joins its refund in an open month, and is a correction after", () => {
    const refund = ordered(1800, 'r', FEB_1);
    const heard = (now: number) =>
      figures(lived(PLAIN, [FEB_1, { refunds: [refund] }], [now, { refunds: [made(refund, 271)] }]), 'payment');
    expect(heard(FEB_END)).toEqual([SOLD, [FEB_1, 'refund', 0, 0, 1800, -1800, 0, -1800, 4200, 0, -271, -1529]]);
    expect(heard(MAR_1)).toEqual([
      SOLD,
      [FEB_1, 'refund', 0, 0, 1800, -1800, 0, -1800, 4200, 0, -270, -1530],
      [MAR_1, 'correction', 0, 0, 0, 0, 0, 0, 0, 0, -1, 1],
    ]);
  });

  it('a mistake at the till leaves no row in an open month, and is taken back after', () => {
    expect(figures(lived(SHOP, [FEB_END, { isVoid: true }]), 'payment')).toEqual([]);
    expect(figures(lived(SHOP, [MAR_1, { isVoid: true }]), 'payment')).toEqual([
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
  const refund = ordered(1620);
  const failed: RefundFacts = { ...refund, status: 'Failed' };
  const OWED = { customer: -5400, platform: 210, professionalPaid: 5100, professionalHeld: -1530, refundsDue: 1620 };

  it.each<[string, RefundFacts[], object]>([
    ['paid', [], { customer: -5400, platform: 300, professionalPaid: 5100 }],
    ['a refund is ordered', [refund], OWED],
    ['it is made', [refund, made(refund, 90)], { customer: -3780, platform: 210, professionalPaid: 3570 }],
    ['it fails after all', [refund, made(refund, 90), failed], OWED],
  ])('%s', (_, states, expected) => {
    const steps = states.map((state): [number, Partial<PaymentFacts>] => [MAR_9, { refunds: [state] }]);
    expect(balances(lived(COUPON, ...steps))).toEqual(expected);
  });
});
