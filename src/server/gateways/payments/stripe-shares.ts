import type Stripe from 'stripe';
import { PaymentsUnreachable } from './payment-gateway.ts';
import type { ShareOrder, ShareSent, ShareTakenBack } from './payment-gateway.ts';
import { isRefusal, sendOnce } from './stripe-calls.ts';
import { type PaidCharge, readCharge, unreversed } from './stripe-payments.ts';

// The keys name the payment's state and not the order, so that even two different orders cannot both act on one reading.

const ACCOUNT_REFUSALS = new Set([
  'insufficient_capabilities_for_transfer',
  'transfers_not_allowed',
  'account_closed',
  'account_invalid',
]);

async function readPaid(stripe: Stripe, { paymentIntentId }: ShareOrder): Promise<PaidCharge> {
  const paid = await readCharge(stripe, paymentIntentId);
  if (!paid) throw new PaymentsUnreachable(`Stripe shows no charge for ${paymentIntentId}.`);
  return paid;
}

/**
 * A charge funds a transfer even before its money is available, up to what refunds and earlier transfers have left of it.
 * Stripe then copies the charge's group, and refuses to be given one.
 */
function fundingOf({ charge, group, transfers }: PaidCharge, amount: number): Partial<Stripe.TransferCreateParams> {
  const drawn = transfers.reduce((total, it) => total + (it.source_transaction ? it.amount : 0), 0);
  const fits = !charge.transfer && amount <= charge.amount - charge.amount_refunded - drawn;
  return fits ? { source_transaction: charge.id } : { transfer_group: group };
}

function causeOf({ code = '', param }: Stripe.errors.StripeError): 'account' | 'platformBalance' | 'other' {
  if (code === 'balance_insufficient') return 'platformBalance';
  return ACCOUNT_REFUSALS.has(code) || param === 'destination' ? 'account' : 'other';
}

export async function sendShare(stripe: Stripe, order: ShareOrder): Promise<ShareSent> {
  const { transferId, paymentIntentId, accountId, total } = order;
  try {
    const stripeTransferId = await sendOnce<string | null>(async () => {
      const paid = await readPaid(stripe, order);
      const made = paid.transfers.find(({ metadata }) => metadata.transferId === transferId);
      const amount = total - paid.had;
      if (made || amount <= 0) return { done: made?.id ?? null };
      const transfer = { amount, currency: 'eur', destination: accountId, metadata: { transferId, paymentIntentId } };
      return {
        key: `transfer-${paymentIntentId}-${paid.transfers.length}`,
        send: async (options) =>
          (await stripe.transfers.create({ ...transfer, ...fundingOf(paid, amount) }, options)).id,
      };
    });
    return { status: 'sent', stripeTransferId };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { status: 'refused', cause: causeOf(error), reason: error.message };
  }
}

/** Makes one reversal, and answers whether the order needs another. */
function reverseNewest(stripe: Stripe, order: ShareOrder): Promise<boolean> {
  const { transferId, total } = order;
  return sendOnce<boolean>(async () => {
    const { transfers, had } = await readPaid(stripe, order);
    const isDone = transfers.some(({ reversals }) =>
      reversals.data.some((it) => it.metadata?.transferId === transferId),
    );
    const newest = transfers.findLast((it) => unreversed(it) > 0);
    if (isDone || had <= total || !newest) return { done: false };
    const amount = Math.min(had - total, unreversed(newest));
    const needsMore = amount < had - total;
    // Only the last reversal of an order marks it as done.
    const metadata = { [needsMore ? 'partOfTransferId' : 'transferId']: transferId };
    return {
      key: `reversal-${newest.id}-${newest.amount_reversed}`,
      send: (options) =>
        stripe.transfers.createReversal(newest.id, { amount, metadata }, options).then(() => needsMore),
    };
  });
}

export async function takeBackShare(stripe: Stripe, order: ShareOrder): Promise<ShareTakenBack> {
  let refusal: string | null = null;
  try {
    while (await reverseNewest(stripe, order));
  } catch (error) {
    if (!isRefusal(error)) throw error;
    refusal = error.message;
  }
  // Read again: a refusal can come from a twin that got there first.
  const { had: stillHad } = await readPaid(stripe, order);
  return { stillHad, refusal: stillHad > order.total ? refusal : null };
}
