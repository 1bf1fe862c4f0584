import { sql } from 'kysely';
import type { ReservationRecord } from '#contract/models/backoffice/reservations.ts';
import type { Locale } from '#domain/locale.ts';
import { leftToRefund } from '#domain/postings.ts';
import { isLive } from '#domain/reservation.ts';
import { type App, scopeOf } from '#server/app.ts';
import type { Db } from '#server/db/tables.ts';
import { cardPaymentOf } from '#server/features/billing/books/payment-story.ts';
import { blocksRefunds } from '#server/features/billing/disputes.ts';
import { timelineOfVisit } from '#server/features/cases/timeline.ts';
import { readRow } from '#server/features/reservations/present.ts';
import { readFoundReservation } from './find-reservations.ts';
import { dated } from './presenting.ts';

type Money = Pick<ReservationRecord, 'paid' | 'refunds' | 'held' | 'transfers'>;

/** Of all its card payments: one that came late or twice is here too, with its refund. */
async function moneyOf(db: Db, reservationId: string): Promise<Money> {
  const payments = db.selectFrom('payments').where('reservationId', '=', reservationId).where('method', '=', 'card');
  const paymentIds = payments.select('id');
  const { paid } = await payments.select(sql<number>`coalesce(sum(amount), 0)`.as('paid')).executeTakeFirstOrThrow();
  const refunds = await db
    .selectFrom('refunds')
    .select(['id', 'createdAt', 'amount', 'reason', 'status', 'failure'])
    .where('reservationId', '=', reservationId)
    .where('amount', '>', 0)
    .orderBy('createdAt')
    .orderBy('turn')
    .execute();
  const transfers = await db
    .selectFrom('transfers')
    .select(['id', 'createdAt', 'kind', 'amount', 'status', 'failure'])
    .where('paymentId', 'in', paymentIds)
    .orderBy('createdAt')
    .orderBy('id')
    .execute();
  const held = await db
    .selectFrom('heldShares')
    .select(['amount', 'waitsFor', 'releaseAt'])
    .where('paymentId', 'in', paymentIds)
    .where('amount', '>', 0)
    .executeTakeFirst();
  return {
    paid,
    refunds: refunds.map((refund) => dated(refund)),
    transfers: transfers.map((transfer) => dated(transfer)),
    held: held ? { ...held, releaseAt: held.releaseAt.toISOString() } : null,
  };
}

export async function readReservationRecord(app: App, id: string, locale: Locale): Promise<ReservationRecord> {
  const { db } = app;
  const reservation = await readFoundReservation(db, id);
  const row = await readRow(scopeOf(app), 'server', id);
  const { mode, createdAt, cancellationBy, terms } = row;
  const payment = await cardPaymentOf(db, id);
  const refundable = payment ? leftToRefund(payment) : 0;
  return {
    ...reservation,
    mode,
    createdAt: createdAt.toISOString(),
    cancelledBy: cancellationBy,
    canCancel: row.paysAtShop
      ? row.state === 'confirmed'
      : isLive(reservation.state) || (reservation.state === 'cancelled' && refundable > 0),
    discount: terms.discountAmount,
    commission: terms.commissionAmount,
    refundable,
    isDisputed: payment !== undefined && blocksRefunds(payment),
    timeline: await timelineOfVisit(db, row, locale),
    ...(await moneyOf(db, id)),
  };
}
