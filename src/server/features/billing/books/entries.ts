import { sql } from 'kysely';
import type { EntryKind, Movement } from '#domain/ledger.ts';
import type { Posting } from '#domain/postings.ts';
import type { Db, Row } from '#server/db/tables.ts';
import { pauseAfter, type Tx } from '#server/transaction.ts';

export function entriesFrom(db: Db, sourceIds: string[]): Promise<(Movement & { sourceId: string })[]> {
  return db
    .selectFrom('ledgerEntries')
    .select(['sourceId', 'kind', 'amount'])
    .where('sourceId', 'in', sourceIds)
    .execute();
}

/** What a client pays, and has back. */
export const CLIENTS_MONEY: ReadonlySet<EntryKind> = new Set<EntryKind>([
  'payment',
  'tillPayment',
  'refund',
  'tillRefund',
]);

/** Most sales need no invoice or credit note unasked, and so no job. */
async function mayNeedDocument(db: Db, professionalId: string, saleId: string): Promise<boolean> {
  const { rows } = await sql`
    select from billing_profiles where professional_id = ${professionalId} and automatic_since is not null
    union all select from invoices where sale_id = ${saleId}
    union all select from awaited_invoices where sale_id = ${saleId} limit 1`.execute(db);
  return rows.length > 0;
}

/** The ledger's only writer. */
export async function post(
  tx: Tx,
  payment: Pick<Row<'payments'>, 'id' | 'orderId' | 'professionalId' | 'reservationId'>,
  postings: Posting[],
): Promise<void> {
  if (postings.length === 0) return;
  const { db, now } = tx;
  const { id: paymentId, orderId, professionalId, reservationId } = payment;
  const shared = { paymentId, orderId, professionalId, recordedAt: new Date(now) };
  await db
    .insertInto('ledgerEntries')
    .values(postings.map((entry) => ({ ...entry, ...shared, at: new Date(entry.at) })))
    .execute();
  if (!orderId || !postings.some(({ kind }) => CLIENTS_MONEY.has(kind))) return;
  if (await mayNeedDocument(db, professionalId, reservationId ?? orderId))
    await tx.enqueue('invoice', orderId, pauseAfter(tx));
}
