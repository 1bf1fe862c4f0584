import { feeOf, type SaleTerms, totalOf } from '#domain/money.ts';
import { postingsDue, type RefundFacts, tillPostingsDue } from '#domain/postings.ts';
import { newId } from '#server/db/ids.ts';
import type { TillEntry } from '#server/features/billing/books/till-entries.ts';
import type { New, Sale, World } from './world.ts';

// The demo's past, entered by the rules that keep the real books.

export function post({ rows }: World, { payment, posted, professionalId }: Sale, now: number): void {
  const shared = { paymentId: payment.id, orderId: payment.id, professionalId, recordedAt: new Date(now) };
  for (const entry of postingsDue(payment, posted, now)) {
    posted.push(entry);
    rows.ledgerEntries.push({ ...entry, ...shared, at: new Date(entry.at) });
  }
}

interface Sold {
  clientId: string;
  clientName: string;
  terms: SaleTerms;
  paidAt: Date;
}

/** The order takes the reservation's id. */
export function order(world: World, row: New<'reservations'>, { terms, paidAt, ...client }: Sold): New<'orders'> {
  const { id, professionalId, buyerId: payerId, serviceId, serviceName } = row;
  const sold = { id, professionalId, reservationId: id, payerId, serviceId, serviceName, createdAt: paidAt };
  Object.assign(row, { orderId: id, quote: null });
  const placed = { ...sold, ...client, ...terms };
  world.rows.orders.push(placed);
  return placed;
}

export function takeAtTill(
  { rows }: World,
  { id: orderId, professionalId, reservationId }: New<'orders'>,
  { method, amount, paidAt, cameWithDone }: TillEntry,
): void {
  const id = newId();
  rows.payments.push({ id, professionalId, reservationId, orderId, method, amount, fee: 0, paidAt, cameWithDone });
  const shared = { paymentId: id, orderId, professionalId, recordedAt: paidAt, at: paidAt };
  for (const entry of tillPostingsDue({ id, amount, paidAt: paidAt.getTime(), isVoid: false }, [], paidAt.getTime()))
    rows.ledgerEntries.push({ ...entry, ...shared });
}

/** Paid by card. The payment too takes the reservation's id. */
export function sell(
  world: World,
  row: New<'reservations'>,
  { paymentIntentId, ...sold }: Sold & { paymentIntentId: string },
): Sale {
  const { terms, paidAt } = sold;
  const { id, professionalId } = order(world, row, sold);
  const shared = { id, professionalId, reservationId: id };
  const money = { amount: totalOf(terms), fee: feeOf(terms) };
  world.rows.payments.push({ ...shared, ...money, method: 'card', orderId: id, paymentIntentId, paidAt });
  const facts = {
    id,
    ...money,
    ...terms,
    paidAt: paidAt.getTime(),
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
