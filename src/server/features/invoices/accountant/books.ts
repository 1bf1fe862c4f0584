import { type RawBuilder, sql } from 'kysely';
import { daysOfMonth, eachMonth } from '#domain/calendar.ts';
import { type Reconciled, reconciled, signed, sumOf, uninvoicedOn } from '#domain/invoices/accounts.ts';
import type { InvoiceDocument, Paid } from '#domain/invoices/document.ts';
import { creditDue } from '#domain/invoices/due.ts';
import { boundsOf, type Day, type DayRange, type Month } from '#domain/time.ts';
import { allOf, batchesOf, columnOf, inParts, inTurns } from '#server/db/batches.ts';
import type { Db } from '#server/db/tables.ts';
import { HAS_XML, IS_ANNULLED, STICKER } from '#server/features/invoices/rows.ts';
import { IS_CLIENTS_MONEY, lacksDetails, salesPaidIn } from '#server/features/invoices/sales.ts';

export interface Registered {
  saleId: string;
  document: InvoiceDocument;
  sticker: string | null;
  isAnnulled: boolean;
  hasXml: boolean;
  uploadedOn: Day | null;
}

export interface SaleAccount extends Reconciled {
  saleId: string;
  clientName: string;
  description: string;
  toInvoice: Paid[];
  lacksDetails: boolean;
  /** Its job has not run yet. */
  awaitsCredit: boolean;
}

export interface Books {
  /** By date, then in the order of issue. */
  register: Registered[];
  /** Each sale that has money or a document in the period. */
  sales: SaleAccount[];
}

/** Of `ledger_entries as e`, what the sales export calls "paid", for the sale `coalesce(o.reservation_id, o.id)`. */
export const PAID: RawBuilder<number> = sql`
  sum(case when e.kind in ('payment', 'tillPayment') then e.amount else -e.amount end)::int`;

export const clientsMoney = (professionalId: string): RawBuilder<unknown> => sql`
  ledger_entries e join orders o on o.id = e.order_id
  where e.professional_id = ${professionalId} and ${IS_CLIENTS_MONEY}`;

export function isEnteredOn(days: DayRange): RawBuilder<boolean> {
  const { from, to } = boundsOf(days);
  return sql`(e.at >= ${new Date(from)} and e.at < ${new Date(to)})`;
}

/** `days` are whole months. */
export async function paidBySale(db: Db, professionalId: string, days: DayRange): Promise<Map<string, number>> {
  const paid = new Map<string, number>();
  const read = (month: Month): Promise<[id: string, cents: number][]> =>
    columnOf(
      db,
      sql`select json_build_array(coalesce(o.reservation_id, o.id), ${PAID})
      from ${clientsMoney(professionalId)} and ${isEnteredOn(daysOfMonth(month))} group by coalesce(o.reservation_id, o.id)`,
    );
  for await (const sums of inTurns(eachMonth(days), read))
    for (const [id, cents] of sums) paid.set(id, (paid.get(id) ?? 0) + cents);
  return paid;
}

function registerOf(db: Db, professionalId: string, { firstDay, lastDay }: DayRange): Promise<Registered[]> {
  const rows = db
    .selectFrom('invoices as i')
    .select(['i.saleId', 'i.document', STICKER.as('sticker'), IS_ANNULLED.as('isAnnulled'), HAS_XML.as('hasXml')])
    .select(sql<Day | null>`(select uploaded_on from sdi_uploads where invoice_id = i.id)`.as('uploadedOn'))
    .where('i.professionalId', '=', professionalId)
    .where('i.date', '>=', firstDay)
    .where('i.date', '<=', lastDay)
    .orderBy('i.date')
    .orderBy('i.sequence');
  return allOf(batchesOf(db, rows, 'i.id'));
}

/** Entries and invoices are only ever added, so this changes with every payment and every document. */
async function sizeOfBooks(db: Db, professionalId: string): Promise<number | undefined> {
  const countOf = (table: string): RawBuilder<number> =>
    sql`(select count(*) from ${sql.table(table)} where professional_id = ${professionalId})`;
  return (await columnOf<number>(db, sql`select ${countOf('ledgerEntries')} + ${countOf('invoices')}`))[0];
}

/**
 * So that a payment or an invoice that arrives meanwhile is in all of the figures, or in none. A snapshot makes
 * everybody wait on the embedded database, so it is taken only if the books changed during two readings without one.
 */
export async function atOneMoment<Result>(
  db: Db,
  professionalId: string,
  read: (db: Db) => Promise<Result>,
): Promise<Result> {
  for (let tries = 0; tries < 2; tries++) {
    const size = await sizeOfBooks(db, professionalId);
    const result = await read(db);
    if (size === (await sizeOfBooks(db, professionalId))) return result;
  }
  return db.transaction().setIsolationLevel('repeatable read').execute(read);
}

export async function readBooks(db: Db, professionalId: string, days: DayRange): Promise<Books> {
  const register = await registerOf(db, professionalId, days);
  const paid = await paidBySale(db, professionalId, days);
  const moved = new Map((await salesPaidIn(db, professionalId, days)).map((sale) => [sale.id, sale]));
  const documents = Map.groupBy(register, ({ saleId }) => saleId);
  function accountOf(saleId: string): SaleAccount {
    const [sale, own = []] = [moved.get(saleId), documents.get(saleId)];
    const invoiced = sumOf(own, ({ document }) => signed(document, 'total'));
    return {
      saleId,
      ...reconciled(days, paid.get(saleId) ?? 0, invoiced, sale),
      clientName: sale?.buyer.name || (own[0]?.document.buyer.name ?? 'Cliente eliminato'),
      description: sale?.serviceName ?? own[0]?.document.description ?? '',
      toInvoice: sale ? uninvoicedOn(days, sale) : [],
      lacksDetails: sale !== undefined && lacksDetails(sale),
      awaitsCredit: sale !== undefined && creditDue(sale) !== null,
    };
  }
  const saleIds = [...new Set([...moved.keys(), ...paid.keys(), ...documents.keys()])];
  return { register, sales: await allOf(inTurns(inParts(saleIds), (some) => some.map(accountOf))) };
}
