import { sql } from 'kysely';
import type { BatchOrder, InvoiceBatch, PlannedSale } from '#contract/endpoints/invoice-batch.ts';
import { daysOfMonth } from '#domain/calendar.ts';
import { LARGEST_BATCH, type LeftOut, obstacleTo, uninvoicedInMonth } from '#domain/invoices/batch.ts';
import { paidOn } from '#domain/invoices/document.ts';
import { totalPaid } from '#domain/invoices/due.ts';
import type { Day, Month } from '#domain/time.ts';
import type { Db } from '#server/db/tables.ts';
import { Failure, invalid } from '#server/failure.ts';
import { chosenDateProblem } from '#server/features/invoices/numbers.ts';
import { lacksDetails, type Sale, uninvoicedIn } from '#server/features/invoices/sales.ts';
import { type Issuer, readIssuer } from '#server/features/invoices/seller.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import { sendCue } from '#server/http/live-hub.ts';
import type { Tx } from '#server/transaction.ts';

function planned(sale: Sale, month: Month): PlannedSale {
  const payments = uninvoicedInMonth(sale, month);
  return {
    _id: sale.id,
    kind: sale.visit ? 'visit' : 'package',
    clientName: sale.buyer.name,
    serviceName: sale.serviceName,
    amount: totalPaid(payments),
    paidOn: paidOn({ payments, date: daysOfMonth(month).lastDay }),
    obstacle: obstacleTo(payments, lacksDetails(sale)),
  };
}

export async function planOf(db: Db, professionalId: string, month: Month): Promise<PlannedSale[]> {
  const sales = await uninvoicedIn(db, professionalId, daysOfMonth(month));
  return sales.slice(0, LARGEST_BATCH).map((sale) => planned(sale, month));
}

function leftOutOf(db: Db, professionalId: string): Promise<InvoiceBatch['leftOut']> {
  return db
    .selectFrom('invoiceBatchSales as s')
    .innerJoin('orders as o', 'o.id', 's.orderId')
    .innerJoin('clients as c', 'c.id', 'o.clientId')
    .select(['s.saleId as _id', 'o.serviceName', 's.amount', 's.outcome as reason'])
    .select(sql<string>`case when c.deleted_at is null then c.name else '' end`.as('clientName'))
    .select(sql<PlannedSale['kind']>`case when o.reservation_id is null then 'package' else 'visit' end`.as('kind'))
    .where('s.professionalId', '=', professionalId)
    .where('s.outcome', '<>', 'issued')
    .orderBy('s.position')
    .$narrowType<{ reason: LeftOut }>()
    .execute();
}

export async function readBatch(db: Db, professionalId: string): Promise<InvoiceBatch> {
  const counts = await db
    .selectFrom('invoiceBatchSales')
    .innerJoin('invoiceBatches as b', 'b.professionalId', 'invoiceBatchSales.professionalId')
    .select([
      sql<Month | null>`min(b.month)`.as('month'),
      sql<number>`count(*)::int`.as('total'),
      sql<number>`count(outcome)::int`.as('done'),
      sql<number>`count(*) filter (where outcome = 'issued')::int`.as('issued'),
      sql<number>`coalesce(sum(amount) filter (where outcome = 'issued'), 0)`.as('issuedAmount'),
    ])
    .where('b.professionalId', '=', professionalId)
    .executeTakeFirstOrThrow();
  return { ...counts, leftOut: counts.done < counts.total ? [] : await leftOutOf(db, professionalId) };
}

async function checkDate(tx: Tx, { profile }: Issuer, sales: PlannedSale[], date: Day): Promise<void> {
  const days = sales.filter(({ obstacle }) => !obstacle).map((sale) => sale.paidOn);
  const problem = await chosenDateProblem(tx, profile, date, days.toSorted().at(-1) ?? date);
  if (problem) throw invalid({ date: problem });
}

async function setGoing(tx: Tx, professionalId: string): Promise<void> {
  await tx.enqueue('invoiceBatch', professionalId);
  await sendCue(tx.db, 'invoices', professionalId);
}

interface ChosenSales extends BatchOrder {
  sales: Sale[];
}

/** Read outside the transaction, which others wait for. The job looks at each sale again. */
export async function chooseSales(db: Db, professionalId: string, order: BatchOrder): Promise<ChosenSales> {
  const chosen = order.saleIds && new Set(order.saleIds);
  const uninvoiced = await uninvoicedIn(db, professionalId, daysOfMonth(order.period));
  return { ...order, sales: uninvoiced.filter(({ id }) => chosen?.has(id) ?? true).slice(0, LARGEST_BATCH) };
}

export async function startBatch(
  tx: Tx,
  professionalId: string,
  { period: month, date, sales }: ChosenSales,
): Promise<void> {
  const { db } = tx;
  await lockProfessional(tx, professionalId);
  const issuer = await readIssuer(db, professionalId);
  if (!issuer) throw new Failure('invoicingNotSetUp');
  const before = await readBatch(db, professionalId);
  if (before.done < before.total) {
    if (before.month === month) return;
    throw new Failure('batchRunning');
  }
  if (sales.length === 0) throw new Failure('nothingToInvoice');
  if (date)
    await checkDate(
      tx,
      issuer,
      sales.map((sale) => planned(sale, month)),
      date,
    );

  await db.deleteFrom('invoiceBatches').where('professionalId', '=', professionalId).execute();
  await db.insertInto('invoiceBatches').values({ professionalId, month, date }).execute();
  const rows = sales.map((sale, position) => {
    const { id: saleId, orderId } = sale;
    return { professionalId, position, saleId, orderId, amount: totalPaid(uninvoicedInMonth(sale, month)) };
  });
  await db.insertInto('invoiceBatchSales').values(rows).execute();
  await setGoing(tx, professionalId);
}

export async function stopBatch(tx: Tx, professionalId: string): Promise<void> {
  await lockProfessional(tx, professionalId);
  const sales = tx.db.updateTable('invoiceBatchSales').where('professionalId', '=', professionalId);
  await sales.set({ outcome: 'stopped' }).where('outcome', 'is', null).execute();
  await sendCue(tx.db, 'invoices', professionalId);
}

/** Gives those that lacked details another turn, in which they are asked for. */
export async function requestDetails(tx: Tx, professionalId: string): Promise<void> {
  const { db } = tx;
  await lockProfessional(tx, professionalId);
  const batch = db.updateTable('invoiceBatches').where('professionalId', '=', professionalId);
  await batch.set({ asksForDetails: true }).execute();
  const sales = db.updateTable('invoiceBatchSales').where('professionalId', '=', professionalId);
  await sales.set({ outcome: null }).where('outcome', '=', 'lacksDetails').execute();
  await setGoing(tx, professionalId);
}
