import type Stripe from 'stripe';
import { PaymentsRefused } from './payment-gateway.ts';
import type { DisputeAnswer, DisputeState } from './payment-gateway.ts';
import { sendOnce } from './stripe-calls.ts';
import { oldestFirst } from './stripe-objects.ts';

const LONGEST_EVIDENCE = 20_000;

/** A status that Stripe adds later counts as open, which keeps the money where it is. */
function statusOf({ status }: Stripe.Dispute): DisputeState['status'] {
  if (status === 'lost') return 'lost';
  if (status === 'won' || status === 'warning_closed' || status === 'prevented') return 'won';
  return status.endsWith('needs_response') ? 'needsResponse' : 'underReview';
}

export function disputeStateOf(dispute: Stripe.Dispute): DisputeState {
  const { balance_transactions: movements, evidence_details: evidence } = dispute;
  return {
    stripeDisputeId: dispute.id,
    status: statusOf(dispute),
    amount: dispute.amount,
    withdrawn: movements.reduce((total, { amount }) => total - amount, 0),
    fee: movements.reduce((total, { fee }) => total + fee, 0),
    reason: dispute.reason,
    // It is 0 when the bank takes no answer.
    dueBy: evidence.due_by ? new Date(evidence.due_by * 1000) : null,
  };
}

export async function listDisputes(stripe: Stripe, paymentIntentId: string): Promise<DisputeState[]> {
  return (await oldestFirst(stripe.disputes.list({ payment_intent: paymentIntentId, limit: 100 }))).map(disputeStateOf);
}

/** Half a surrogate pair cannot be encoded. */
const shortened = (text: string): string => text.slice(0, LONGEST_EVIDENCE).toWellFormed();

export function answerDispute(stripe: Stripe, answer: DisputeAnswer): Promise<void> {
  const evidence: Stripe.DisputeUpdateParams.Evidence = {
    customer_name: answer.customerName,
    customer_email_address: answer.customerEmail,
    service_date: answer.serviceDate,
    product_description: shortened(answer.description),
    uncategorized_text: shortened(answer.timeline),
  };
  return sendOnce<void>(async () => {
    const dispute = await stripe.disputes.retrieve(answer.stripeDisputeId);
    const [status, submissions] = [statusOf(dispute), dispute.evidence_details.submission_count];
    if (status === 'needsResponse') {
      return {
        key: `evidence-${dispute.id}-${submissions}`,
        async send(options) {
          await stripe.disputes.update(dispute.id, { evidence, submit: true }, options);
        },
      };
    }
    if (status === 'underReview' || submissions > 0) return { done: undefined };
    throw new PaymentsRefused(`Dispute ${dispute.id} is already ${status}, and takes no more evidence.`);
  });
}
