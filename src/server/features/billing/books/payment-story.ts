import { sql } from 'kysely';
import type { Movement } from '#domain/ledger.ts';
import type { PaymentFacts, RefundFacts } from '#domain/postings.ts';
import { isUndecided, type ReleaseFacts } from '#domain/release.ts';
import { isLive } from '#domain/reservation.ts';
import type { Db, Row } from '#server/db/tables.ts';
import { found } from '#server/failure.ts';
import { entriesFrom } from './entries.ts';

/** A card payment with all that followed it. */
export interface PaymentStory extends PaymentFacts, ReleaseFacts {
  reservationId: string;
  professionalId: string;
  orderId: string | null;
  paymentIntentId: string | null;
  isDuplicate: boolean;
  refunds: (Row<'refunds'> & RefundFacts)[];
  transfers: Row<'transfers'>[];
  disputes: Row<'disputes'>[];
}

const HAS_OPEN_CASE = sql<boolean>`exists (select from cases where reservation_id = r.id and closed_at is null)`;

async function sequelOf(
  db: Db,
  { id, reservationId }: Pick<PaymentStory, 'id' | 'reservationId'>,
): Promise<Pick<PaymentStory, 'refunds' | 'transfers' | 'disputes'>> {
  const refunds = await db.selectFrom('refunds').selectAll().where('paymentId', '=', id).orderBy('turn').execute();
  return {
    refunds: refunds.map((refund) => ({ ...refund, orderedAt: refund.createdAt.getTime() })),
    transfers: await db.selectFrom('transfers').selectAll().where('paymentId', '=', id).execute(),
    disputes: await db
      .selectFrom('disputes')
      .selectAll()
      .where('reservationId', '=', reservationId)
      .where('paymentId', '=', id)
      .execute(),
  };
}

export async function storiesWhere(
  db: Db,
  column: 'id' | 'reservationId' | 'paymentIntentId',
  value: string,
): Promise<PaymentStory[]> {
  const payments = await db
    .selectFrom('payments as p')
    .innerJoin('reservations as r', 'r.id', 'p.reservationId')
    .leftJoin('orders as o', 'o.id', 'p.orderId')
    .selectAll('p')
    .select(['r.state', 'r.startsAt', 'r.noShowAt', 'o.discountAmount', HAS_OPEN_CASE.as('hasOpenCase')])
    .where(`p.${column}`, '=', value)
    .where('p.method', '=', 'card')
    .$narrowType<{ reservationId: string }>()
    .execute();
  const stories: PaymentStory[] = [];
  for (const payment of payments) {
    const sequel = await sequelOf(db, payment);
    const isSale = payment.orderId !== null;
    stories.push({
      ...payment,
      ...sequel,
      discountAmount: payment.discountAmount ?? 0,
      paidAt: payment.paidAt.getTime(),
      from: payment.startsAt.toISOString(),
      noShowAt: payment.noShowAt?.toISOString() ?? null,
      isForfeited: isSale && payment.state === 'noShow',
      isCancelled: !isSale || !isLive(payment.state),
      hasOpenDispute: sequel.disputes.some(({ status }) => isUndecided(status)),
    });
  }
  return stories;
}

export async function storyOf(db: Db, paymentId: string): Promise<PaymentStory> {
  return found((await storiesWhere(db, 'id', paymentId))[0]);
}

/** The card payment that confirmed the reservation, or came too late to. */
export async function cardPaymentOf(db: Db, reservationId: string): Promise<PaymentStory | undefined> {
  const payments = await storiesWhere(db, 'reservationId', reservationId);
  return payments.find(({ isDuplicate }) => !isDuplicate);
}

export function entriesOfPayment(db: Db, payment: PaymentStory): Promise<(Movement & { sourceId: string })[]> {
  const sourceIds = [payment, ...payment.refunds, ...payment.transfers].map(({ id }) => id);
  return entriesFrom(db, sourceIds);
}
