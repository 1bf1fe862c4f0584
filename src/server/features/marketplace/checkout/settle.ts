import type { App } from '#server/app.ts';
import type { Row } from '#server/db/tables.ts';
import { placeOrder } from '#server/features/billing/books/orders.ts';
import { storyOf } from '#server/features/billing/books/payment-story.ts';
import { type NewPayment, takePayment } from '#server/features/billing/books/payments.ts';
import { redeemCoupon } from '#server/features/billing/coupons.ts';
import { orderRefund } from '#server/features/billing/refunds/order.ts';
import { keepOrEndHold } from '#server/features/marketplace/booking/end-hold.ts';
import { admitClient } from '#server/features/marketplace/own-clients/standing.ts';
import { announce } from '#server/features/reservations/announce.ts';
import { apply, type Locked, lockReservation } from '#server/features/reservations/transitions.ts';
import type { CheckoutState } from '#server/gateways/payments/payment-gateway.ts';
import { transact } from '#server/transaction.ts';

export type Checkout = Row<'checkouts'>;

export function openCheckoutOf({ db }: Pick<App, 'db'>, reservationId: string): Promise<Checkout | undefined> {
  return db
    .selectFrom('checkouts')
    .selectAll()
    .where('reservationId', '=', reservationId)
    .where('status', '=', 'open')
    .executeTakeFirst();
}

async function confirm(locked: Locked, payment: NewPayment): Promise<void> {
  const { tx, row } = locked;
  const clientId = await admitClient(locked);
  const sold = await placeOrder(tx, row, { clientId, terms: row.terms });
  await apply(locked, 'settle', { ...sold, clientId, confirmedAt: payment.paidAt });
  await takePayment(tx, row, { ...payment, orderId: sold.orderId });
  await redeemCoupon(tx.db, row);
}

/** Money for a reservation that has ended, or that is already paid, goes straight back. */
async function sendBack({ tx, row }: Locked, payment: NewPayment): Promise<void> {
  const { amount } = payment;
  const paymentId = await takePayment(tx, row, { ...payment, isDuplicate: row.isPaidByCard });
  await orderRefund(tx, await storyOf(tx.db, paymentId), { reason: 'strayPayment', amount });
  await announce(tx, row, 'strayPayment', { amount });
}

/** Records what Stripe says of a card page. The success page, the webhook and the sweep all come here, in any order and any number of times. */
export async function settle(app: App, checkout: Checkout, state: CheckoutState): Promise<void> {
  if (state.status === 'open') return;
  await transact(app, async (tx) => {
    const locked = await lockReservation(tx, 'server', checkout.reservationId);
    const isNews = await tx.db
      .updateTable('checkouts')
      .set({ status: state.status })
      .where('sessionId', '=', checkout.sessionId)
      .where('status', 'not in', ['paid', state.status])
      .returning('sessionId')
      .executeTakeFirst();
    if (!isNews || state.status !== 'paid') return;
    const { amount, fee, isDestination } = checkout;
    const payment = {
      amount,
      fee,
      isDestination,
      paymentIntentId: state.paymentIntentId,
      paidAt: new Date(tx.now),
    } as const;
    await ((await keepOrEndHold(locked)) ? confirm : sendBack)(locked, payment);
  });
}

export async function askStripeAbout(app: App, checkout: Checkout): Promise<void> {
  await settle(app, checkout, await app.payments.readCheckout(checkout.sessionId));
}
