import type Stripe from 'stripe';
import { idBeside, sum } from './books.ts';
import { amountRefunded, amountReversed, blocksRefunds } from './payments.ts';
import type { DisputeBooks, Payment, TransferBooks } from './payments.ts';
import type { Account, Refund, Reversal, Session } from './tables.ts';

/** One of Stripe's objects, with only the fields that the stand-in models. */
export type Wire<Whole> = Whole extends string | number | boolean | null | undefined
  ? Whole
  : Whole extends (infer Item)[]
    ? Wire<Item>[]
    : { [Field in keyof Whole]?: Wire<Whole[Field]> };

export const seconds = (instant: Date): number => Math.floor(instant.getTime() / 1000);

export function wireAccount(account: Account, include: string[]): Wire<Stripe.V2.Core.Account> {
  const stripe_transfers = { status: account.status === 'active' ? 'active' : 'restricted' } as const;
  return {
    id: account.id,
    object: 'v2.core.account',
    applied_configurations: ['recipient'],
    configuration: include.includes('configuration.recipient')
      ? { recipient: { applied: true, capabilities: { stripe_balance: { stripe_transfers } } } }
      : undefined,
    contact_email: account.email,
    display_name: account.name,
    dashboard: 'express',
    metadata: account.metadata,
    created: account.created.toISOString(),
    livemode: false,
  };
}

export function wireSession(session: Session, pagesUrl: string): Wire<Stripe.Checkout.Session> {
  return {
    id: session.id,
    object: 'checkout.session',
    mode: 'payment',
    status: session.status,
    payment_status: session.status === 'complete' ? 'paid' : 'unpaid',
    payment_intent: session.paymentIntentId,
    url: session.status === 'open' ? `${pagesUrl}/checkout/${session.id}` : null,
    amount_total: session.amount,
    currency: 'eur',
    customer_email: session.email,
    client_reference_id: session.clientReferenceId,
    locale: session.locale,
    success_url: session.successUrl,
    cancel_url: session.cancelUrl,
    metadata: session.metadata,
    created: seconds(session.created),
    expires_at: seconds(session.expiresAt),
    livemode: false,
  };
}

export function wireRefund(refund: Refund): Wire<Stripe.Refund> {
  const { status, reason } = refund;
  return {
    id: refund.id,
    object: 'refund',
    status,
    failure_reason: status === 'failed' ? (reason ?? 'expired_or_canceled_card') : undefined,
    pending_reason: status === 'pending' ? (reason ?? 'processing') : undefined,
    amount: refund.amount,
    currency: 'eur',
    charge: refund.chargeId,
    payment_intent: refund.paymentIntentId,
    transfer_reversal: refund.transferReversed > 0 ? idBeside(refund.id, 'trr') : null,
    metadata: refund.metadata,
    created: seconds(refund.created),
  };
}

export function wireReversal({ id, amount, transferId, metadata, created }: Reversal): Wire<Stripe.TransferReversal> {
  return { id, object: 'transfer_reversal', amount, transfer: transferId, metadata, created: seconds(created) };
}

const REVERSALS_SHOWN = 10;

export function wireTransfer(transfer: TransferBooks): Wire<Stripe.Transfer> {
  const data = transfer.reversals.toReversed().slice(0, REVERSALS_SHOWN).map(wireReversal);
  return {
    id: transfer.id,
    object: 'transfer',
    amount: transfer.amount,
    amount_reversed: amountReversed(transfer),
    reversals: { object: 'list', data, has_more: transfer.reversals.length > data.length },
    currency: 'eur',
    destination: transfer.accountId,
    source_transaction: transfer.sourceId,
    transfer_group: transfer.transferGroup,
    metadata: transfer.metadata,
    created: seconds(transfer.created),
  };
}

export function wireDispute(dispute: DisputeBooks): Wire<Stripe.Dispute> {
  return {
    id: dispute.id,
    object: 'dispute',
    status: dispute.status,
    amount: dispute.amount,
    currency: 'eur',
    reason: dispute.reason,
    charge: dispute.chargeId,
    payment_intent: dispute.paymentIntentId,
    is_charge_refundable: !blocksRefunds(dispute),
    balance_transactions: dispute.movements.map(({ position, amount, fee, created }) => ({
      id: `txn_${position}`,
      object: 'balance_transaction',
      amount,
      fee,
      net: amount - fee,
      created: seconds(created),
    })),
    evidence: dispute.evidence,
    evidence_details: { due_by: dispute.dueBy ? seconds(dispute.dueBy) : 0, submission_count: dispute.submissions },
    created: seconds(dispute.created),
  };
}

export function wireFee({ id, fee, refunds }: Payment): Wire<Stripe.ApplicationFee> {
  return {
    id: idBeside(id, 'fee'),
    object: 'application_fee',
    amount: fee,
    amount_refunded: sum(refunds, (refund) => refund.feeRefunded),
    originating_transaction: id,
  };
}

export function wireCharge(payment: Payment, expand: string[] = []): Wire<Stripe.Charge> {
  const paid = payment.status === 'succeeded';
  const fee = wireFee(payment);
  const transfer = payment.transfers.find(({ id }) => id === idBeside(payment.id, 'tr'));
  const shownFee = expand.includes('data.application_fee') ? fee : fee.id;
  return {
    id: payment.id,
    object: 'charge',
    status: payment.status,
    paid,
    amount: payment.amount,
    amount_refunded: amountRefunded(payment),
    currency: 'eur',
    payment_intent: payment.paymentIntentId,
    application_fee: paid && payment.fee > 0 ? shownFee : null,
    transfer: transfer && (expand.includes('data.transfer') ? wireTransfer(transfer) : transfer.id),
    transfer_group: payment.transferGroup,
    disputed: payment.disputes.length > 0,
    metadata: payment.metadata,
    created: seconds(payment.created),
    livemode: false,
  };
}
