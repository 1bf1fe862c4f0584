import { sql } from 'kysely';
import { type Movement, sumsOf } from '#domain/ledger.ts';
import type { App } from '#server/app.ts';
import type { Db } from '#server/db/tables.ts';
import { followRefund } from '#server/features/billing/refunds/pay-out.ts';
import { askStripeAbout } from '#server/features/marketplace/checkout/settle.ts';
import type { PaymentRecord } from '#server/gateways/payments/payment-gateway.ts';

export const DIFFERENCE_KINDS = {
  missingHere: 'Stripe took a payment that our books lack',
  missingAtStripe: 'Our books hold a payment that Stripe lacks',
  amount: 'The amount paid differs',
  fee: 'The commission differs',
  refundedOutside: 'Stripe refunded more, as from its dashboard',
  refundMissing: 'Stripe refunded less',
  refundFailed: 'A refund failed and is still owed',
  feeRefunded: 'The commission given back differs',
  transferReversed: 'The amount taken back from the professional differs',
  disputed: 'The customer has disputed the payment',
};

interface Figures {
  kind: keyof typeof DIFFERENCE_KINDS;
  ours: number;
  stripe: number;
}

interface Difference extends Figures {
  paymentIntentId: string;
  reservationId: string | null;
}

export interface Reconciliation {
  payments: number;
  refundsUnderWay: number;
  /** How many more differences there are that the operator has accepted. */
  accepted: number;
  differences: Difference[];
}

interface OurPayment extends Omit<PaymentRecord, 'disputed'> {
  refunding: number;
  owed: number;
}

interface CardPayment extends Pick<OurPayment, 'paymentIntentId' | 'reservationId' | 'refunding' | 'owed'> {
  entries: Movement[];
}

/** The ledger's figures, as Stripe states them. */
function asStripeSeesIt({ entries, ...payment }: CardPayment): OurPayment {
  const sums = sumsOf(entries);
  const feeRefunded = sums.commissionReturn - sums.couponReturn;
  return {
    ...payment,
    amount: sums.payment,
    fee: sums.commission - sums.coupon,
    refunded: sums.refundPayout,
    feeRefunded,
    transferReversed: sums.transferReversal + feeRefunded,
  };
}

async function readOurBooks(db: Db): Promise<Map<string, OurPayment>> {
  const { rows } = await sql<CardPayment>`
    select p.payment_intent_id, p.reservation_id, coalesce(e.entries, '[]') as entries,
      coalesce(f.refunding, 0) as refunding, coalesce(f.owed, 0) as owed
    from payments p
      left join (
        select payment_id, json_agg(json_build_object('kind', kind, 'amount', amount)) as entries
        from ledger_entries group by payment_id) e on e.payment_id = p.id
      left join (
        select payment_id, sum(amount) filter (where status = 'Pending') as refunding,
          sum(amount) filter (where status = 'Failed') as owed
        from refunds where status <> 'Succeeded' group by payment_id) f on f.payment_id = p.id
    where p.method = 'card'`.execute(db);
  return new Map(rows.map((payment) => [payment.paymentIntentId, asStripeSeesIt(payment)]));
}

function compare(ours: OurPayment | undefined, stripe: PaymentRecord | undefined): Figures[] {
  if (!stripe) return ours ? [{ kind: 'missingAtStripe', ours: ours.amount, stripe: 0 }] : [];
  if (!ours) return [{ kind: 'missingHere', ours: 0, stripe: stripe.amount }];

  const found: Figures[] = [];
  const refunds = { ours: ours.refunded, stripe: stripe.refunded };
  // A refund under way may or may not have reached Stripe's books.
  if (stripe.refunded > ours.refunded + ours.refunding) found.push({ kind: 'refundedOutside', ...refunds });
  if (stripe.refunded < ours.refunded) found.push({ kind: 'refundMissing', ...refunds });
  if (ours.owed > 0) found.push({ kind: 'refundFailed', ours: ours.owed, stripe: 0 });

  const refundsAgree = found.length === 0 && ours.refunding === 0;
  for (const kind of [
    'amount',
    'fee',
    ...(refundsAgree ? (['feeRefunded', 'transferReversed'] as const) : []),
  ] as const) {
    if (ours[kind] !== stripe[kind]) found.push({ kind, ours: ours[kind], stripe: stripe[kind] });
  }
  if (stripe.disputed) found.push({ kind: 'disputed', ours: 0, stripe: stripe.amount });
  return found;
}

const keyOf = (difference: { paymentIntentId: string; kind: string; ours: number; stripe: number }): string =>
  [difference.paymentIntentId, difference.kind, difference.ours, difference.stripe].join(' ');

/** Business goes on meanwhile, so our books are read before Stripe's and after. A difference must show against both. */
export async function reconcile({ db, payments }: App): Promise<Reconciliation> {
  const before = await readOurBooks(db);
  const stripe = new Map<string, PaymentRecord>();
  for await (const payment of payments.listPayments()) stripe.set(payment.paymentIntentId, payment);
  const after = await readOurBooks(db);

  const known = new Map<string, { reservationId: string | null }>([...stripe, ...before]);
  const all = [...known].flatMap(([paymentIntentId, { reservationId }]) => {
    const earlier = compare(before.get(paymentIntentId), stripe.get(paymentIntentId));
    return compare(after.get(paymentIntentId), stripe.get(paymentIntentId))
      .filter(({ kind }) => earlier.some((figures) => figures.kind === kind))
      .map((figures) => ({ paymentIntentId, reservationId, ...figures }));
  });

  const accepted = new Set((await db.selectFrom('acceptedDifferences').selectAll().execute()).map(keyOf));
  const differences = all.filter((difference) => !accepted.has(keyOf(difference)));
  return {
    payments: known.size,
    refundsUnderWay: [...after.values()].filter(({ refunding }) => refunding > 0).length,
    accepted: all.length - differences.length,
    differences,
  };
}

/** Does what the reservation's lost webhooks would have done. */
export async function askStripeAgain(app: App, reservationId: string): Promise<void> {
  const checkouts = await app.db
    .selectFrom('checkouts')
    .selectAll()
    .where('reservationId', '=', reservationId)
    .execute();
  for (const checkout of checkouts) if (checkout.status !== 'paid') await askStripeAbout(app, checkout);
  const refunds = await app.db
    .selectFrom('refunds')
    .select('stripeRefundId')
    .where('reservationId', '=', reservationId)
    .execute();
  for (const { stripeRefundId } of refunds) if (stripeRefundId) await followRefund(app, stripeRefundId);
}
