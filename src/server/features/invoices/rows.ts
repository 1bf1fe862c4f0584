import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import type { Page } from '#contract/client.ts';
import type { InvoiceSearch } from '#contract/endpoints/invoices.ts';
import type { Invoice, InvoiceTotals } from '#contract/models/invoice.ts';
import type { DocumentKind } from '#domain/invoices/document.ts';
import { takesSticker } from '#domain/invoices/sticker.ts';
import type { Paging } from '#domain/paging.ts';
import { daysOfPeriod } from '#domain/sales-period.ts';
import type { AccountActor } from '#server/app.ts';
import { paged } from '#server/db/paged.ts';
import type { Db, Row, Tables } from '#server/db/tables.ts';
import { folded, hasWords } from '#server/db/word-search.ts';
import { found } from '#server/failure.ts';
import { isMadeOutTo } from './customers/whose.ts';
import { TS_REPORT } from './sistema-ts/reports.ts';

// Of `invoices as i`.
export const CREDITED: RawBuilder<number> = sql`(
  select coalesce(sum(total), 0)::int from invoices where corrects_id = i.id)`;
export const IS_ANNULLED: RawBuilder<boolean> = sql`(
  select count(*) > 0 from invoices where corrects_id = i.id and reason = 'mistake')`;

export const STICKER: RawBuilder<string | null> = sql`(select number from stamp_stickers where invoice_id = i.id)`;
export const HAS_XML: RawBuilder<boolean> = sql`exists (select from sdi_uploads where invoice_id = i.id)`;

export type InvoiceRow = Row<'invoices'> &
  Pick<Invoice, 'hasXml' | 'sticker' | 'clientId' | 'reservationId' | 'credited' | 'isAnnulled' | 'sistemaTs'>;

export type Reader = { professionalId: string } | Extract<AccountActor, { role: 'user' }>;

/** What they paid for, and all that was sold to the client that they are. Not what a relative bought by themselves. */
const ordersOfCustomer = (userId: string): RawBuilder<string> => sql`(
  select sold.id from reservations r join orders sold on sold.reservation_id = r.id where r.buyer_id = ${userId}
  union select sold.id from clients own join orders sold on sold.client_id = own.id where own.user_id = ${userId})`;

export function invoiceRows(
  db: Db,
  reader: Reader,
): SelectQueryBuilder<Tables & { i: Tables['invoices']; o: Tables['orders'] }, 'i' | 'o', InvoiceRow> {
  const rows = db
    .selectFrom('invoices as i')
    .innerJoin('orders as o', 'o.id', 'i.orderId')
    .selectAll('i')
    .select(STICKER.as('sticker'))
    .select(['o.reservationId', CREDITED.as('credited'), IS_ANNULLED.as('isAnnulled'), HAS_XML.as('hasXml')]);
  if (!('professionalId' in reader))
    return rows
      .select([sql<null>`null`.as('clientId'), sql<null>`null`.as('sistemaTs')])
      .where('i.orderId', 'in', ordersOfCustomer(reader.userId))
      .where(isMadeOutTo(reader.userId));
  return rows
    .select(sql<string | null>`(select id from clients where id = o.client_id and deleted_at is null)`.as('clientId'))
    .select(TS_REPORT.as('sistemaTs'))
    .where('i.professionalId', '=', reader.professionalId);
}

export async function readInvoiceRow(db: Db, reader: Reader, id: string): Promise<InvoiceRow> {
  return found(await invoiceRows(db, reader).where('i.id', '=', id).executeTakeFirst());
}

export function presentInvoice({ id, saleId, document, ...row }: InvoiceRow): Invoice {
  const { kind, number, date, isHealthCare, professionalId, clientId, reservationId } = row;
  const { fee, contribution, vat, stamp, total, label, description, payments, seller, buyer } = document;
  return {
    _id: id,
    kind,
    number,
    label,
    date,
    description,
    fee,
    contribution,
    vat,
    stamp,
    total,
    isHealthCare,
    hasXml: row.hasXml,
    payments,
    professionalId,
    sellerName: seller.name,
    clientId,
    clientName: buyer.name,
    reservationId,
    packageId: reservationId ? null : saleId,
    correctsId: row.correctsId,
    reason: row.reason,
    credited: row.credited,
    isAnnulled: row.isAnnulled,
    takesSticker: takesSticker(document),
    sticker: row.sticker,
    sistemaTs: row.sistemaTs,
  };
}

export async function readInvoice(db: Db, reader: Reader, id: string): Promise<Invoice> {
  return presentInvoice(await readInvoiceRow(db, reader, id));
}

const NUMBER = /^(NC)?\d+(\/.*)?$/;

/** "12" finds invoice 12 of any series and year, and not 112. */
function matches(q: string): RawBuilder<boolean> {
  const number = q
    .toUpperCase()
    .replaceAll(/\s/g, '')
    .replace(/^N[.°]/, '');
  if (NUMBER.test(number)) {
    const start = number.includes('/') ? number : `${number}/`;
    return sql`starts_with(i.document ->> 'label', ${start})`;
  }
  const buyer = sql`concat_ws(' ', i.document #>> '{buyer,name}', i.document #>> '{buyer,fiscalCode}')`;
  return hasWords(folded(buyer), q);
}

function filtered(db: Db, reader: Reader, filter: InvoiceSearch): ReturnType<typeof invoiceRows> {
  const { period, saleId, clientId, q } = filter;
  let rows = invoiceRows(db, reader);
  if (period) {
    const { firstDay, lastDay } = daysOfPeriod(period);
    rows = rows.where('i.date', '>=', firstDay).where('i.date', '<=', lastDay);
  }
  if (saleId) rows = rows.where('i.saleId', '=', saleId);
  if (clientId) rows = rows.where('o.clientId', '=', clientId);
  return q ? rows.where(matches(q)) : rows;
}

export async function listInvoices(db: Db, reader: Reader, filter: InvoiceSearch & Paging): Promise<Page<Invoice>> {
  const rows = filtered(db, reader, filter).orderBy('i.date', 'desc').orderBy('i.sequence', 'desc');
  const { items, total } = await paged(rows, filter);
  return { items: items.map(presentInvoice), total };
}

export function totalInvoices(db: Db, reader: Reader, filter: InvoiceSearch): Promise<InvoiceTotals> {
  const ofKind = (kind: DocumentKind): RawBuilder<InvoiceTotals['invoices']> => sql`json_build_object(
    'count', count(*) filter (where i.kind = ${kind}),
    'total', coalesce(sum(i.total) filter (where i.kind = ${kind}), 0))`;
  return filtered(db, reader, filter)
    .clearSelect()
    .select([ofKind('invoice').as('invoices'), ofKind('creditNote').as('creditNotes')])
    .executeTakeFirstOrThrow();
}
