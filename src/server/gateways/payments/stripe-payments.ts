import type Stripe from 'stripe';
import type { DisputeState, PaymentNews, PaymentRecord } from './payment-gateway.ts';
import { disputeStateOf, listDisputes } from './stripe-disputes.ts';
import { expanded, idOf, oldestFirst } from './stripe-objects.ts';
import { listRefunds, refundStateOf } from './stripe-refunds.ts';

/** Only a destination charge has these: its whole amount was transferred at once, and the fee taken back. */
const CHARGES = { limit: 100, expand: ['data.application_fee', 'data.transfer'] };

export interface PaidCharge {
  charge: Stripe.Charge;
  /** Under which its transfers are listed. */
  group: string;
  /** Oldest first. */
  transfers: Stripe.Transfer[];
  had: number;
}

export const unreversed = ({ amount, amount_reversed }: Stripe.Transfer): number => amount - amount_reversed;

/** Ours name their payment. Those that Stripe or the operator made have at most a charge. */
function ownerOf({ metadata, source_transaction: source }: Stripe.Transfer): string | undefined {
  return metadata.paymentIntentId ?? (source ? idOf(source) : undefined);
}

function feeKept(charge: Stripe.Charge): number {
  const fee = expanded(charge.application_fee);
  return fee ? fee.amount - fee.amount_refunded : 0;
}

export async function readCharge(stripe: Stripe, paymentIntentId: string): Promise<PaidCharge | null> {
  const charges = await oldestFirst(stripe.charges.list({ ...CHARGES, payment_intent: paymentIntentId }));
  const charge = charges.find(({ status }) => status === 'succeeded');
  if (!charge) return null;
  // The second is the name that Stripe gives a charge that has none, once it funds a transfer.
  const group = charge.transfer_group ?? `group_${paymentIntentId}`;
  const own = expanded(charge.transfer);
  // A reservation that was paid twice has two charges in its group.
  const later = (await oldestFirst(stripe.transfers.list({ transfer_group: group, limit: 100 }))).filter(
    (it) => it.id !== own?.id && (ownerOf(it) === paymentIntentId || ownerOf(it) === charge.id),
  );
  const transfers = own ? [own, ...later] : later;
  return {
    charge,
    group,
    transfers,
    had: transfers.reduce((total, it) => total + unreversed(it), 0) - feeKept(charge),
  };
}

function recordOf(charge: Stripe.Charge, had: number, disputes: DisputeState[]): PaymentRecord {
  return {
    paymentIntentId: idOf(charge.payment_intent),
    reservationId: charge.metadata.reservationId ?? null,
    amount: charge.amount,
    refunded: charge.amount_refunded,
    had,
    disputes,
  };
}

export async function readPayment(stripe: Stripe, paymentIntentId: string): Promise<PaymentRecord | null> {
  const paid = await readCharge(stripe, paymentIntentId);
  return paid && recordOf(paid.charge, paid.had, await listDisputes(stripe, paymentIntentId));
}

export async function readPaymentNews(stripe: Stripe, paymentIntentId: string): Promise<PaymentNews> {
  // Read first: a dispute fails the refunds that were pending, and must not be seen without that.
  const disputes = await listDisputes(stripe, paymentIntentId);
  const refunds = await listRefunds(stripe, paymentIntentId);
  return {
    refunds: refunds.map((it) => ({
      ...refundStateOf(it),
      amount: it.amount,
      refundId: it.metadata?.refundId ?? null,
    })),
    disputes,
  };
}

/** Three lists, each read once. Of the transfers only a sum for each payment is kept in memory. */
export async function* listPayments(stripe: Stripe): AsyncIterable<PaymentRecord> {
  const transferred = new Map<string | undefined, number>();
  for await (const transfer of stripe.transfers.list({ limit: 100 })) {
    const owner = ownerOf(transfer);
    transferred.set(owner, (transferred.get(owner) ?? 0) + unreversed(transfer));
  }
  const disputes = Map.groupBy(await oldestFirst(stripe.disputes.list({ limit: 100 })), ({ charge }) => idOf(charge));

  for await (const charge of stripe.charges.list(CHARGES)) {
    if (charge.status !== 'succeeded' || !charge.payment_intent) continue;
    const own = expanded(charge.transfer);
    const fromCharge = own ? unreversed(own) : (transferred.get(charge.id) ?? 0);
    const had = fromCharge + (transferred.get(idOf(charge.payment_intent)) ?? 0) - feeKept(charge);
    yield recordOf(charge, had, disputes.get(charge.id)?.map(disputeStateOf) ?? []);
  }
}
