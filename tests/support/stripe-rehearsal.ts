import type Stripe from 'stripe';
import { expect } from 'vitest';
import type { PaymentGateway } from '#server/gateways/payments/payment-gateway.ts';
import { newId, sampleCheckout, startOnboarding } from './stripe-rig.ts';

interface Rehearsal {
  gateway: PaymentGateway;
  sdk: Stripe;
  /** One that has completed onboarding. */
  accountId: string;
  now: Date;
  /** Of the addresses to return to. Nothing calls it. */
  origin: string;
}

/** Stripe does some things a while after it has answered. */
const soon = <Value>(read: () => Promise<Value>) => expect.poll(read, { timeout: 60_000, interval: 2000 });

/** No API pays a Checkout Session, so the same charge is made directly. */
async function pay({ sdk }: Rehearsal, card: string, changes?: Partial<Stripe.PaymentIntentCreateParams>) {
  const { id } = await sdk.paymentIntents.create({
    amount: 6000,
    currency: 'eur',
    allowed_payment_method_types: ['card'],
    payment_method: card,
    confirm: true,
    capture_method: 'automatic',
    ...(changes ?? { transfer_group: newId() }),
  });
  return id;
}

async function openPages({ gateway, accountId, now, origin }: Rehearsal) {
  const newcomer = await startOnboarding(gateway, origin);
  expect(newcomer.url).toMatch(/^http/);
  expect(await gateway.isAccountReady(newcomer.accountId)).toBe(false);
  expect(await gateway.isAccountReady(accountId)).toBe(true);
  expect(await gateway.createDashboardLink(accountId)).toMatch(/^http/);

  const { sessionId } = await gateway.createCheckout(sampleCheckout(now, origin));
  expect(await gateway.readCheckout(sessionId)).toEqual({ status: 'open' });
  expect(await gateway.closeCheckout(sessionId)).toEqual({ status: 'expired' });
  expect(await gateway.closeCheckout(sessionId)).toEqual({ status: 'expired' });
  expect((await gateway.readPayoutSchedule()).interval).toMatch(/^(manual|daily|weekly|monthly)$/);
  return newcomer.accountId;
}

/** Gives 30% back, of a payment from which the professional has had 51 euros. */
async function refundPart({ gateway, accountId }: Rehearsal, paymentIntentId: string) {
  const order = { refundId: newId(), paymentIntentId, amount: 1800 };
  expect(await gateway.findRefund(order)).toBeNull();
  const { stripeRefundId } = await gateway.refund(order);
  await soon(() => gateway.readRefund(stripeRefundId)).toEqual({ status: 'succeeded', stripeRefundId });
  expect(await gateway.refund(order)).toMatchObject({ stripeRefundId });

  const share = { transferId: newId(), paymentIntentId, accountId, total: 3570 };
  for (const _ of [1, 2]) expect(await gateway.takeBackShare(share)).toEqual({ stillHad: 3570, refusal: null });
  const record = await gateway.readPayment(paymentIntentId);
  expect(record).toMatchObject({ amount: 6000, refunded: 1800, had: 3570, disputes: [] });
  let listed;
  for await (listed of gateway.listPayments()) if (listed.paymentIntentId === paymentIntentId) break;
  expect(listed).toEqual(record);
}

async function winDispute(rehearsal: Rehearsal, decide: (stripeDisputeId: string) => Promise<unknown>) {
  const { gateway } = rehearsal;
  const paymentIntentId = await pay(rehearsal, 'pm_card_createDispute');
  const disputes = async () => (await gateway.readPaymentNews(paymentIntentId)).disputes;
  await soon(disputes).toMatchObject([{ status: 'needsResponse', amount: 6000, withdrawn: 6000 }]);
  const { stripeDisputeId, fee } = (await disputes())[0]!;
  expect(fee).toBeGreaterThan(0);
  const order = { refundId: newId(), paymentIntentId, amount: 1000 };
  await expect(gateway.refund(order)).rejects.toThrow('charged back');

  const customer = { customerName: 'Anna Neri', customerEmail: 'anna@example.com', serviceDate: '2027-02-09' };
  // In test mode these words win a dispute.
  const answer = { stripeDisputeId, ...customer, description: 'Visita', timeline: 'winning_evidence' };
  for (const _ of [1, 2]) await gateway.answerDispute(answer);
  await decide(stripeDisputeId);
  await soon(disputes).toMatchObject([{ status: 'won', withdrawn: 0 }]);
  expect((await gateway.refund(order)).status).not.toBe('failed');
  return paymentIntentId;
}

/** The payment path, by calls that Stripe's test mode and the stand-in both take. `decide` stands in for the bank. */
export async function rehearsePayments(rehearsal: Rehearsal, decide = async (_stripeDisputeId: string) => {}) {
  const { gateway, accountId } = rehearsal;
  const notReady = await openPages(rehearsal);
  const { cursor } = await gateway.changesSince(null);

  // This card's money is still pending, so only the charge itself can fund the transfer.
  const separate = await pay(rehearsal, 'pm_card_visa');
  const share = { transferId: newId(), paymentIntentId: separate, accountId, total: 5100 };
  expect(await gateway.sendShare({ ...share, accountId: notReady })).toMatchObject({
    status: 'refused',
    cause: 'account',
  });
  const sent = await gateway.sendShare(share);
  expect(sent).toEqual({ status: 'sent', stripeTransferId: expect.stringMatching(/^tr_/) });
  expect(await gateway.sendShare(share)).toEqual(sent);
  await refundPart(rehearsal, separate);

  const destination = { transfer_data: { destination: accountId }, application_fee_amount: 900 };
  const released = await pay(rehearsal, 'pm_card_bypassPending', destination);
  await soon(() => gateway.readPayment(released)).toMatchObject({ had: 5100 });
  await refundPart(rehearsal, released);

  const all = [separate, released, await winDispute(rehearsal, decide)];
  await soon(async () => (await gateway.changesSince(cursor)).paymentIntentIds).toEqual(expect.arrayContaining(all));
}
