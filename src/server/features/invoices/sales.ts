import { type RawBuilder, sql } from 'kysely';
import type { InvoicedSale } from '#contract/models/invoice.ts';
import { isInRange } from '#domain/calendar.ts';
import type { Party } from '#domain/invoices/document.ts';
import { type SaleMoney, totalPaid, uninvoicedOf } from '#domain/invoices/due.ts';
import { type BillingDetails, buyerProblems, combinedDetails } from '#domain/invoices/parties.ts';
import type { TaxSetUp } from '#domain/invoices/tax.ts';
import type { State } from '#domain/reservation.ts';
import { boundsOf, type Day, type DayRange, TIME_ZONE } from '#domain/time.ts';
import { allOf, columnOf, inParts, inTurns } from '#server/db/batches.ts';
import type { Db } from '#server/db/tables.ts';
import { found } from '#server/failure.ts';
import { CLIENTS_MONEY } from '#server/features/billing/books/entries.ts';
import { CREDITED, IS_ANNULLED } from './rows.ts';

/** A visit or a package that has had an order, with all that its invoices depend on. */
export interface Sale extends SaleMoney {
  id: string;
  professionalId: string;
  /** Its latest. */
  orderId: string;
  serviceName: string;
  /** Its service is, or its latest invoice was: only a correction that says so takes a patient's care to SdI. */
  isHealthCare: boolean;
  isServiceHealthCare: boolean;
  /** What the client was to pay, and what a coupon still takes off for them. */
  price: number;
  coupon: number;
  visit: { state: State; day: Day } | null;
  sessions: number | null;
  clientId: string;
  isClientDeleted: boolean;
  /** The account that paid, or else the one that the client is. */
  userId: string | null;
  buyer: BillingDetails & { name: string };
  awaited: 'ordered' | 'automatic' | null;
  /** That of an invoice which has just been annulled unasked: putting a payment right must not change its tax. */
  taxedAs?: TaxSetUp;
}

type Given = (BillingDetails & { isLater: boolean }) | null;

interface SaleRow extends Omit<Sale, 'buyer'> {
  clientName: string;
  card: BillingDetails;
  given: Given;
  /** Whom the sale's latest invoice names, once that client is deleted. */
  named: Party | null;
}

/** Of `ledger_entries as e`. */
export const IS_CLIENTS_MONEY: RawBuilder<boolean> = sql`e.kind in (${sql.join([...CLIENTS_MONEY].map((kind) => sql.lit(kind)))})`;

export const romeDay = (column: string): RawBuilder<Day> =>
  sql`(${sql.ref(column)} at time zone ${sql.lit(TIME_ZONE)})::date`;

const CARD = sql`json_build_object(
  'fiscalCode', c.fiscal_code, 'billingAddress', c.billing_address, 'objectsToTs', c.objects_to_ts)`;

/**
 * What customers gave for the client `c`, with anybody's objection. An account that pays reads the invoice, so then only
 * its own details count: two parents may not know each other's address.
 */
export const givenFor = (payerId: RawBuilder<unknown>): RawBuilder<Given> => sql`(
  select json_build_object('fiscalCode', own.fiscal_code, 'billingAddress', own.billing_address,
    'objectsToTs', bool_or(d.objects_to_ts) over (), 'isLater', d.saved_at > coalesce(c.billing_saved_at, '-infinity'))
  from billing_details d
    left join lateral (select d.fiscal_code, d.billing_address where d.user_id = coalesce(${payerId}, d.user_id)) own on true
  where d.person_id = any(array(select relative_id from relative_clients where client_id = c.id) || c.user_id)
  order by num_nonnulls(own.fiscal_code, own.billing_address) desc, d.person_id is not distinct from c.user_id desc,
    d.saved_at desc limit 1)`;

export const billedAs = (card: BillingDetails, given: Given): BillingDetails =>
  given?.isLater ? combinedDetails(given, card) : combinedDetails(card, given ?? card);

const PAYMENTS = sql`(
  select coalesce(json_agg(json_build_object('method', method, 'amount', amount, 'day', day) order by at, method), '[]')
  from (
    select method, ${romeDay('paidAt')} as day, sum(amount) as amount, min(paid_at) as at
    from (
      select * from payments where reservation_id = o.reservation_id and order_id = o.id and method = 'card'
      union all select * from payments where order_id = o.id and method <> 'card') p
    where amount > 0 and not is_void group by 1, 2) paid)`;

const entered = (plus: string[], minus: string[] = []): RawBuilder<number> => sql`(
  select coalesce(sum(case when kind = any(${plus}) then amount else -amount end), 0)::int
  from ledger_entries where order_id = o.id and kind = any(${[...plus, ...minus]}))`;

/** `offset 0` keeps it a look-up by key. As a plain join, stale statistics make it read every order for every sale. */
const orderWith = (id: RawBuilder<unknown>): RawBuilder<unknown> =>
  sql`lateral (select * from orders where id = ${id} offset 0)`;

const SALES_INVOICES = sql`invoices i, ${orderWith(sql`i.order_id`)} was where i.sale_id = sale.id and i.kind = 'invoice'`;

const INVOICES = sql`(
  select coalesce(json_agg(json_build_object('id', i.id, 'total', i.total, 'payments', i.document -> 'payments',
    'credited', ${CREDITED}, 'isAnnulled', ${IS_ANNULLED},
    'isOfOtherSale', (was.client_id, was.service_id) <> (o.client_id, o.service_id)) order by i.sequence), '[]')
  from ${SALES_INVOICES})`;

const ofLatestInvoice = (column: RawBuilder<unknown>, withSame: 'clientId' | 'serviceId'): RawBuilder<unknown> => sql`(
  select ${column} from ${SALES_INVOICES} and ${sql.ref(`was.${withSame}`)} = ${sql.ref(`o.${withSame}`)}
  order by i.sequence desc limit 1)`;

function buyerOf({ isClientDeleted, clientName, card, given, named }: SaleRow): Sale['buyer'] {
  const details = billedAs(card, given);
  if (named) return { ...details, name: named.name, fiscalCode: named.fiscalCode, billingAddress: named.address };
  return { ...details, name: isClientDeleted ? '' : clientName };
}

/** A visit that has lost its order has no money left, and any of those that it had will do. */
const LATEST_ORDER = sql`coalesce(r.order_id, (select max(id) from orders where reservation_id = r.id), sale.id)`;

async function salesWith(db: Db, professionalId: string, ids: string[]): Promise<Sale[]> {
  const { rows } = await sql<SaleRow>`
    select sale.id, o.professional_id, o.id as order_id, o.service_name, s.is_health_care as is_service_health_care,
      s.is_health_care or ${ofLatestInvoice(sql`i.is_health_care`, 'serviceId')} is true as is_health_care,
      case when c.deleted_at is not null then ${ofLatestInvoice(sql`i.document -> 'buyer'`, 'clientId')} end as named,
      o.price - o.discount_amount - o.waived - coalesce(k.returned_price, 0) as price,
      ${entered(['coupon'], ['couponReturn'])} as coupon,
      case when r.id is not null then json_build_object('state', r.state, 'day', ${romeDay('r.startsAt')}) end as visit,
      k.sessions - k.returned_sessions as sessions,
      c.id as client_id, c.name as client_name, c.deleted_at is not null as is_client_deleted,
      (select id from users where id = coalesce(o.payer_id, c.user_id) and deleted_at is null) as user_id,
      ${CARD} as card, ${givenFor(sql`o.payer_id`)} as given,
      ${PAYMENTS} as payments, ${entered(['refund', 'tillRefund'])} as refunded, ${INVOICES} as invoices,
      coalesce((select amount from invoiced_elsewhere where sale_id = sale.id), 0) as elsewhere,
      (select case when is_ordered then 'ordered' else 'automatic' end from awaited_invoices where sale_id = sale.id) as awaited
    from unnest(${ids}::text[] collate "C") with ordinality sale (id, position)
      left join reservations r on r.id = sale.id
      join ${orderWith(LATEST_ORDER)} o on (r.id is null) = (o.reservation_id is null)
      left join packages k on k.id = o.id
      join services s on s.id = o.service_id
      join clients c on c.id = o.client_id
    where o.professional_id = ${professionalId}
    order by sale.position`.execute(db);
  return rows.map((row) => {
    const { clientName: _name, card: _card, given: _given, named: _named, ...sale } = row;
    return { ...sale, buyer: buyerOf(row) };
  });
}

export async function findSale(db: Db, professionalId: string, id: string): Promise<Sale | undefined> {
  return (await salesWith(db, professionalId, [id]))[0];
}

export const readSale = async (db: Db, professionalId: string, id: string): Promise<Sale> =>
  found(await findSale(db, professionalId, id));

/** Those whose money moved on these days, the oldest first. */
export async function salesPaidIn(db: Db, professionalId: string, days: DayRange, clientId?: string): Promise<Sale[]> {
  const { from, to } = boundsOf(days);
  const ids = await columnOf(
    db,
    sql`select coalesce(sold.reservation_id, sold.id)
    from ledger_entries e join orders sold on sold.id = e.order_id
    where e.professional_id = ${professionalId} and e.at >= ${new Date(from)} and e.at < ${new Date(to)}
      and ${IS_CLIENTS_MONEY}
      ${clientId ? sql`and sold.client_id = ${clientId}` : sql``}
    group by 1 order by max(sold.created_at), 1`,
  );
  return allOf(inTurns(inParts(ids), (some) => salesWith(db, professionalId, some)));
}

/** Those with a payment on these days that is on no invoice, in the order of those payments. */
export async function uninvoicedIn(db: Db, professionalId: string, days: DayRange, clientId?: string): Promise<Sale[]> {
  return (await salesPaidIn(db, professionalId, days, clientId))
    .filter((sale) => !clientId || sale.clientId === clientId)
    .flatMap((sale) => {
      const first = uninvoicedOf(sale).find(({ day }) => isInRange(day, days));
      return first ? { sale, day: first.day } : [];
    })
    .toSorted((a, b) => a.day.localeCompare(b.day))
    .map(({ sale }) => sale);
}

export const lacksDetails = ({ buyer }: Sale): boolean => Object.keys(buyerProblems(buyer)).length > 0;

export function presentSale(sale: Sale): InvoicedSale {
  const { serviceName, isHealthCare, isServiceHealthCare, buyer, elsewhere } = sale;
  const uninvoiced = uninvoicedOf(sale);
  return {
    _id: sale.id,
    kind: sale.visit ? 'visit' : 'package',
    serviceName,
    isHealthCare,
    isServiceHealthCare,
    clientId: sale.isClientDeleted ? null : sale.clientId,
    buyer,
    lacksDetails: lacksDetails(sale),
    hasAccount: sale.userId !== null,
    isAwaited: sale.awaited !== null,
    uninvoiced,
    toInvoice: totalPaid(uninvoiced),
    elsewhere,
  };
}
