import type Stripe from 'stripe';
import type { RefundOrder, RefundState } from './payment-gateway.ts';
import { sendOnce } from './stripe-calls.ts';
import { oldestFirst } from './stripe-objects.ts';

export function refundStateOf({ id: stripeRefundId, status, failure_reason }: Stripe.Refund): RefundState {
  if (status === 'failed' || status === 'canceled')
    return { status: 'failed', stripeRefundId, reason: failure_reason ?? 'unknown' };
  return { status: status === 'succeeded' ? 'succeeded' : 'pending', stripeRefundId };
}

export function listRefunds(stripe: Stripe, paymentIntentId: string): Promise<Stripe.Refund[]> {
  return oldestFirst(stripe.refunds.list({ payment_intent: paymentIntentId, limit: 100 }));
}

async function attemptsAt(stripe: Stripe, { refundId, paymentIntentId }: RefundOrder): Promise<RefundState[]> {
  const refunds = await listRefunds(stripe, paymentIntentId);
  return refunds.filter((it) => it.metadata?.refundId === refundId).map(refundStateOf);
}

function standing(attempts: RefundState[], { replaces }: RefundOrder): RefundState | null {
  const latest = attempts.at(-1);
  return !latest || (latest.status === 'failed' && latest.stripeRefundId === replaces) ? null : latest;
}

export async function findRefund(stripe: Stripe, order: RefundOrder): Promise<RefundState | null> {
  return standing(await attemptsAt(stripe, order), order);
}

/** Never with `reverse_transfer`, which fails the whole refund when the professional's balance is short. */
export function refund(stripe: Stripe, order: RefundOrder): Promise<RefundState> {
  const { refundId, paymentIntentId, amount } = order;
  return sendOnce<RefundState>(async () => {
    const attempts = await attemptsAt(stripe, order);
    const done = standing(attempts, order);
    if (done) return { done };
    return {
      key: `refund-${refundId}-${attempts.length}`,
      send: (options) =>
        stripe.refunds
          .create({ payment_intent: paymentIntentId, amount, metadata: { refundId } }, options)
          .then(refundStateOf),
    };
  });
}
