import { balanceOf, sumsOf } from '#domain/ledger.ts';
import type { PaymentRecord } from '#server/gateways/payments/payment-gateway.ts';
import type { OurPayment } from './our-books.ts';

export const DIFFERENCE_KINDS = {
  missingHere: 'Stripe took a payment that our books lack',
  missingAtStripe: 'Our books hold a payment that Stripe lacks',
  amount: 'The amount paid differs',
  refundedOutside: 'Stripe refunded more, as from its dashboard',
  refundMissing: 'Stripe refunded less',
  refundFailed: 'A refund failed and is still owed',
  transferred: 'What the professional has had differs',
  disputed: 'The amount withdrawn for a dispute differs',
  disputeFee: "A dispute's fee differs",
};

export interface Figures {
  kind: keyof typeof DIFFERENCE_KINDS;
  ours: number;
  stripe: number;
}

/** Whatever is under way may or may not have reached Stripe's books. */
export function compare(ours: OurPayment | undefined, stripe: PaymentRecord | undefined): Figures[] {
  if (!stripe) return ours ? [{ kind: 'missingAtStripe', ours: sumsOf(ours.entries).payment, stripe: 0 }] : [];
  if (!ours) return [{ kind: 'missingHere', ours: 0, stripe: stripe.amount }];
  const { entries, refunding, owed, moving, paidByDispute } = ours;
  const sums = sumsOf(entries);
  const found: Figures[] = [];
  const refunds = { ours: sums.refundPayout - paidByDispute, stripe: stripe.refunded };
  if (refunds.stripe > refunds.ours + refunding) found.push({ kind: 'refundedOutside', ...refunds });
  if (refunds.stripe < refunds.ours) found.push({ kind: 'refundMissing', ...refunds });
  if (owed > 0) found.push({ kind: 'refundFailed', ours: owed, stripe: 0 });
  const disputed = (part: 'withdrawn' | 'fee'): number => stripe.disputes.reduce((sum, each) => sum + each[part], 0);
  const had = balanceOf('professionalPaid', entries);
  // A refund that differs explains a share that does.
  const isHadComparable = found.length === 0 && stripe.had !== had + moving;
  const others: Figures[] = [
    { kind: 'amount', ours: sums.payment, stripe: stripe.amount },
    { kind: 'transferred', ours: had, stripe: isHadComparable ? stripe.had : had },
    { kind: 'disputed', ours: sums.disputeHold + sums.disputeLoss + paidByDispute, stripe: disputed('withdrawn') },
    { kind: 'disputeFee', ours: sums.disputeFee, stripe: disputed('fee') },
  ];
  return [...found, ...others.filter((figures) => figures.ours !== figures.stripe)];
}
