import { obstacleTo, type Outcome, uninvoicedInMonth } from '#domain/invoices/batch.ts';
import { totalPaid } from '#domain/invoices/due.ts';
import type { App } from '#server/app.ts';
import { inTurns } from '#server/db/batches.ts';
import type { Db, Row } from '#server/db/tables.ts';
import { Failure } from '#server/failure.ts';
import { withCredits } from '#server/features/invoices/credit.ts';
import { followSale } from '#server/features/invoices/follow.ts';
import { issueInvoices } from '#server/features/invoices/issue.ts';
import { findSale, lacksDetails, readSale } from '#server/features/invoices/sales.ts';
import { readIssuer } from '#server/features/invoices/seller.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import { sendCue } from '#server/http/live-hub.ts';
import { transact, type Tx } from '#server/transaction.ts';

/** A job then queues the rest, behind other professionals' batches. */
const SALES_IN_A_JOB = 25;

type Turn = Row<'invoiceBatches'> & Row<'invoiceBatchSales'>;
interface Result {
  outcome: Outcome;
  amount?: number;
}

function nextTurn(db: Db, professionalId: string): Promise<Turn | undefined> {
  return db
    .selectFrom('invoiceBatchSales as s')
    .innerJoin('invoiceBatches as b', 'b.professionalId', 's.professionalId')
    .selectAll('s')
    .selectAll('b')
    .where('s.professionalId', '=', professionalId)
    .where('s.outcome', 'is', null)
    .orderBy('s.position')
    .limit(1)
    .executeTakeFirst();
}

async function invoice(tx: Tx, { professionalId, saleId, month, date, asksForDetails }: Turn): Promise<Result> {
  const issuer = await readIssuer(tx.db, professionalId);
  if (!issuer) return { outcome: 'stopped' };
  const read = await findSale(tx.db, professionalId, saleId);
  if (!read) return { outcome: 'settled' };
  const sale = await withCredits(tx, read);
  const payments = uninvoicedInMonth(sale, month);
  const obstacle = obstacleTo(payments, lacksDetails(sale));
  const isIssued = payments.length > 0 && !obstacle;
  if (isIssued) await issueInvoices(tx, issuer, sale, { payments, date: date ?? undefined });

  // What was already ordered of the sale, such as another month's payment, is not forgotten.
  const awaited = asksForDetails && obstacle === 'lacksDetails' ? 'ordered' : sale.awaited;
  if (awaited) await followSale(tx, { ...(await readSale(tx.db, professionalId, saleId)), awaited });

  if (isIssued) return { outcome: 'issued', amount: totalPaid(payments) };
  if (!obstacle || payments.length === 0) return { outcome: 'settled' };
  return { outcome: obstacle === 'lacksDetails' && awaited ? 'awaited' : obstacle };
}

async function note(db: Db, { professionalId, position, saleId }: Turn, result: Result): Promise<void> {
  await db
    .updateTable('invoiceBatchSales')
    .set(result)
    .where((eb) => eb.and({ professionalId, position, saleId }))
    .where('outcome', 'is', null)
    .execute();
}

/** An invoice and its outcome commit together, so a crash repeats nothing. False when no sale was left. */
async function takeTurn(app: App, professionalId: string): Promise<boolean> {
  const taken: { turn?: Turn } = {};
  try {
    await transact(app, async (tx) => {
      await lockProfessional(tx, professionalId);
      taken.turn = await nextTurn(tx.db, professionalId);
      if (taken.turn) await note(tx.db, taken.turn, await invoice(tx, taken.turn));
    });
  } catch (err) {
    if (!taken.turn) throw err;
    // One sale must not hold up the rest. If the database is away this throws too, and the job is tried again.
    const isDate = err instanceof Failure && 'date' in err.problems;
    if (!isDate) app.log.error({ err }, 'a sale of a batch was not invoiced');
    await note(app.db, taken.turn, { outcome: isDate ? 'dateRefused' : 'failed' });
  }
  return taken.turn !== undefined;
}

export async function workOnBatch(app: App, professionalId: string): Promise<void> {
  for await (const wasTaken of inTurns(Array.from({ length: SALES_IN_A_JOB }), () => takeTurn(app, professionalId)))
    if (!wasTaken) return sendCue(app.db, 'invoices', professionalId);
  await transact(app, (tx) => tx.enqueue('invoiceBatch', professionalId));
}
