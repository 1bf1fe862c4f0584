import { sql } from 'kysely';
import type { AccountsSummary } from '#contract/endpoints/accountant.ts';
import type { ProfessionalData } from '#contract/models/account.ts';
import type { Sale } from '#contract/models/sales.ts';
import type { InvoiceDocument } from '#domain/invoices/document.ts';
import { daysOfPeriod, type Period } from '#domain/sales-period.ts';
import { type Day, dayOf, type DayRange } from '#domain/time.ts';
import type { Scope, Site } from '#server/app.ts';
import type { Db } from '#server/db/tables.ts';
import { salesOf } from '#server/features/billing/exports/sales-table.ts';
import { type Line as TsLine, linesOf as tsLinesOf } from '#server/features/invoices/sistema-ts/sheet.ts';
import { professionalData } from '#server/features/practice/professional.ts';
import { romeDay } from '#server/features/invoices/sales.ts';
import { type Books, clientsMoney, isEnteredOn, PAID, readBooks } from './books.ts';
import { receiptsIn } from './summary.ts';

/** A document or, with no label, money that falls outside the period. */
export interface Outside {
  saleId: string;
  label: string | null;
  day: Day;
  amount: number;
}

/** All that a package is made from. */
export interface Contents extends Books {
  period: Period;
  madeOn: Day;
  me: ProfessionalData;
  exported: Sale[][];
  tsLines: TsLine[];
  outside: Outside[];
  commission: InvoiceDocument[];
  receipts: AccountsSummary['receipts'];
}

async function outsideOf(db: Db, professionalId: string, days: DayRange, saleIds: string[]): Promise<Outside[]> {
  const { rows } = await sql<Outside>`
    select coalesce(o.reservation_id, o.id) as sale_id, null as label,
      ${romeDay('e.at')} as day, ${PAID} as amount, 0 as sequence
    from ${clientsMoney(professionalId)} and not ${isEnteredOn(days)}
      and (o.reservation_id = any(${saleIds}) or o.id = any(${saleIds}))
    group by 1, 3 having ${PAID} <> 0
    union all
    select sale_id, document ->> 'label', date, case when kind = 'invoice' then total else -total end, sequence
    from invoices where sale_id = any(${saleIds}) and date not between ${days.firstDay} and ${days.lastDay}
    order by day, sequence`.execute(db);
  return rows;
}

export async function readContents(scope: Scope & Site, professionalId: string, period: Period): Promise<Contents> {
  const { db, now } = scope;
  const days = daysOfPeriod(period);
  const books = await readBooks(db, professionalId, days);
  const carried = books.sales.filter((sale) => sale.carried !== 0).map(({ saleId }) => saleId);
  const commission = await db
    .selectFrom('commissionInvoices')
    .select('document')
    .where('professionalId', '=', professionalId)
    .where('date', '>=', days.firstDay)
    .where('date', '<=', days.lastDay)
    .orderBy('sequence')
    .execute();
  return {
    ...books,
    period,
    madeOn: dayOf(now),
    me: await professionalData(scope, professionalId, 'it-IT'),
    exported: await Array.fromAsync(salesOf(scope, professionalId, { period, by: 'payment' })),
    tsLines: await tsLinesOf(db, professionalId, days),
    outside: await outsideOf(db, professionalId, days, carried),
    commission: commission.map(({ document }) => document),
    receipts: await receiptsIn(db, professionalId, days),
  };
}
