import { sql } from 'kysely';
import type { AccountsSummary } from '#contract/endpoints/accountant.ts';
import { yearOf } from '#domain/calendar.ts';
import { type StampKind, stampKindOf, sumOf, totalOfReconciled } from '#domain/invoices/accounts.ts';
import { daysOfPeriod } from '#domain/sales-period.ts';
import type { DayRange } from '#domain/time.ts';
import { allOf, columnOf, inParts, inTurns, isAmong } from '#server/db/batches.ts';
import type { Db } from '#server/db/tables.ts';
import { readProfileRow } from '#server/features/invoices/seller.ts';
import { paidBySale, readBooks } from './books.ts';

const SUMMED_AT_ONCE = 1000;

/** A private fund's part of what was paid in the year. INPS's is income, and an annulled invoice's never was. */
async function contributionsIn(db: Db, professionalId: string, year: number): Promise<number> {
  const since = sql`select id from invoices where professional_id = ${professionalId} and date >= ${`${year}-01-01`}`;
  const read = (ids: string[]): Promise<number[]> =>
    columnOf(
      db,
      sql`
    select coalesce(sum((i.document ->> 'contribution')::int - (
      select coalesce(sum((document ->> 'contribution')::int), 0) from invoices
      where corrects_id = i.id and (reason = 'mistake' or year = ${year}))), 0)
    from invoices i
    where ${isAmong('i.id', ids)} and i.document ->> 'fund' <> 'inps'
      and i.document #>> '{payments,0,day}' like ${`${year}-%`}`,
    );
  return sumOf(await allOf(inTurns(inParts(await columnOf(db, since), SUMMED_AT_ONCE), read)), (cents) => cents);
}

/** What counts towards a forfettario's limit. Null for anybody else. */
export async function receiptsIn(db: Db, professionalId: string, days: DayRange): Promise<AccountsSummary['receipts']> {
  if ((await readProfileRow(db, professionalId))?.regime !== 'forfettario') return null;
  const year = yearOf(days.firstDay);
  const paid = await paidBySale(db, professionalId, daysOfPeriod(String(year)));
  const contributions = await contributionsIn(db, professionalId, year);
  // Giving back another year's payment does not make room in this one.
  return { year, counted: sumOf([...paid.values()], (cents) => Math.max(cents, 0)) - contributions, contributions };
}

export async function summaryOf(db: Db, professionalId: string, days: DayRange): Promise<AccountsSummary> {
  const { register, sales } = await readBooks(db, professionalId, days);
  const documents = register.map(({ document }) => document);
  const invoices = documents.filter(({ kind }) => kind === 'invoice').length;
  const stamps = (kind: StampKind): number => sumOf(documents, (each) => (stampKindOf(each) === kind ? each.stamp : 0));
  return {
    invoices,
    creditNotes: documents.length - invoices,
    xmlFiles: register.filter(({ hasXml }) => hasXml).length,
    uploaded: register.filter(({ uploadedOn }) => uploadedOn).length,
    takings: totalOfReconciled(sales),
    uninvoicedSince: sales.flatMap(({ toInvoice }) => toInvoice.map(({ day }) => day)).toSorted()[0] ?? null,
    stamps: { electronic: stamps('electronic'), virtual: stamps('virtual'), sticker: stamps('sticker') },
    receipts: await receiptsIn(db, professionalId, days),
  };
}
