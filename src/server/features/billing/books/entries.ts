import type { Movement } from '#domain/ledger.ts';
import type { Posting } from '#domain/postings.ts';
import type { Db, Row } from '#server/db/tables.ts';
import type { Tx } from '#server/transaction.ts';

export function entriesFrom(db: Db, sourceIds: string[]): Promise<(Movement & { sourceId: string })[]> {
  return db
    .selectFrom('ledgerEntries')
    .select(['sourceId', 'kind', 'amount'])
    .where('sourceId', 'in', sourceIds)
    .execute();
}

/** The ledger's only writer. */
export async function post(
  { db, now }: Tx,
  { id: paymentId, orderId, professionalId }: Pick<Row<'payments'>, 'id' | 'orderId' | 'professionalId'>,
  postings: Posting[],
): Promise<void> {
  if (postings.length === 0) return;
  const shared = { paymentId, orderId, professionalId, recordedAt: new Date(now) };
  await db
    .insertInto('ledgerEntries')
    .values(postings.map((entry) => ({ ...entry, ...shared, at: new Date(entry.at) })))
    .execute();
}
