import { type PaymentFacts, postingsDue } from '#domain/postings.ts';
import type { Db } from '#server/db/tables.ts';
import type { Tx } from '#server/transaction.ts';

type Payment = PaymentFacts & { orderId: string | null; professionalId: string };

async function paymentsFor(db: Db, reservationId: string): Promise<Payment[]> {
  const payments = await db
    .selectFrom('payments as p')
    .innerJoin('reservations as r', 'r.id', 'p.reservationId')
    .leftJoin('orders as o', 'o.id', 'p.orderId')
    .selectAll('p')
    .select(['r.state', 'o.discountAmount'])
    .where('p.reservationId', '=', reservationId)
    .execute();
  const refunds = await db
    .selectFrom('refunds')
    .selectAll()
    .where('reservationId', '=', reservationId)
    .orderBy('createdAt')
    .orderBy('reason')
    .execute();
  return payments.map((payment) => ({
    ...payment,
    discountAmount: payment.discountAmount ?? 0,
    paidAt: payment.paidAt.getTime(),
    isForfeited: payment.state === 'noShow' && payment.orderId !== null,
    refunds: refunds
      .filter(({ paymentId }) => paymentId === payment.id)
      .map((refund) => ({ ...refund, orderedAt: refund.createdAt.getTime() })),
  }));
}

/**
 * The ledger's only writer. Call it, under the professional's lock, after any change to a reservation's payments,
 * its refunds or whether it is a no-show. It enters what is missing, so a second call enters nothing.
 */
export async function postEntries({ db, now }: Tx, reservationId: string): Promise<void> {
  for (const payment of await paymentsFor(db, reservationId)) {
    const { id: paymentId, orderId, professionalId, refunds } = payment;
    const posted = await db
      .selectFrom('ledgerEntries')
      .select(['sourceId', 'kind', 'amount'])
      .where('sourceId', 'in', [paymentId, ...refunds.map(({ id }) => id)])
      .execute();
    const shared = { paymentId, orderId, professionalId, recordedAt: new Date(now) };
    const due = postingsDue(payment, posted, now).map((entry) => ({ ...entry, ...shared, at: new Date(entry.at) }));
    if (due.length > 0) await db.insertInto('ledgerEntries').values(due).execute();
  }
}
