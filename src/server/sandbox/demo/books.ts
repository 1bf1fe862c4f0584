import { feeOf, type SaleTerms, totalOf } from '#domain/money.ts';
import { postingsDue, type RefundFacts } from '#domain/postings.ts';
import type { New, Sale, World } from './world.ts';

// The demo's past, entered by the rules that keep the real books.

export function post({ rows }: World, { payment, posted, professionalId }: Sale, now: number): void {
  const shared = { paymentId: payment.id, orderId: payment.id, professionalId, recordedAt: new Date(now) };
  for (const entry of postingsDue(payment, posted, now)) {
    posted.push(entry);
    rows.ledgerEntries.push({ ...entry, ...shared, at: new Date(entry.at) });
  }
}

interface Paid {
  clientId: string;
  clientName: string;
  terms: SaleTerms;
  paidAt: Date;
  /** None when it was paid at the shop. */
  paymentIntentId?: string;
}

/** The order and its payment take the reservation's id. */
export function sell(
  world: World,
  row: New<'reservations'>,
  { terms, paidAt, paymentIntentId, ...client }: Paid,
): Sale {
  const { id, professionalId, buyerId: payerId, serviceId, serviceName } = row;
  const shared = { id, professionalId, reservationId: id };
  const money = { method: paymentIntentId ? 'card' : 'shop', amount: totalOf(terms), fee: feeOf(terms) } as const;
  Object.assign(row, { orderId: id, quote: null });
  world.rows.orders.push({ ...shared, ...client, ...terms, payerId, serviceId, serviceName, createdAt: paidAt });
  world.rows.payments.push({ ...shared, ...money, orderId: id, paymentIntentId, paidAt });
  const facts = {
    id,
    ...money,
    ...terms,
    paidAt: paidAt.getTime(),
    isVoid: false,
    isForfeited: false,
    isCancelled: false,
    refunds: [],
    transfers: [],
    disputes: [],
  };
  const sale = { ...shared, payment: facts, posted: [] };
  post(world, sale, facts.paidAt);
  return sale;
}

type MadeRefund = Omit<New<'refunds'>, 'reservationId' | 'paymentId' | 'turn'> & Omit<RefundFacts, 'orderedAt'>;

export function refund(world: World, sale: Sale, made: MadeRefund): void {
  const orderedAt = made.createdAt.getTime();
  world.rows.refunds.push({ ...made, reservationId: sale.reservationId, paymentId: sale.payment.id, turn: 0 });
  sale.payment.isCancelled = true;
  sale.payment.refunds = [{ ...made, orderedAt }];
  post(world, sale, orderedAt);
}
