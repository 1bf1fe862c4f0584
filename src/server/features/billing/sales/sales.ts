import { type RawBuilder, sql } from 'kysely';
import type { ListedSales, SalesPeriod } from '#contract/endpoints/sales.ts';
import type { Sale } from '#contract/models/sales.ts';
import { sumsOf } from '#domain/ledger.ts';
import { amountsOf } from '#domain/sale-amounts.ts';
import {
  type DatedEntry,
  isOnline,
  lineOf,
  LONGEST_SALES_PERIOD_DAYS,
  ROW_KINDS,
  rowsOf,
  type SaleLine,
  type SaleOrigin,
} from '#domain/sales.ts';
import { DAY, type Interval } from '#domain/time.ts';
import type { Scope } from '#server/app.ts';
import { allOf, BATCH_ROWS, columnOf, inParts, inTurns, isAmong } from '#server/db/batches.ts';
import { epochMs } from '#server/db/instants.ts';
import { invalid } from '#server/failure.ts';
import { IS_PAID_AT_SHOP } from '#server/features/reservations/money.ts';

export function checkPeriod({ from, to }: SalesPeriod): void {
  if (to <= from) throw invalid({ to: { problem: 'endBeforeStart' } });
  if (to - from > LONGEST_SALES_PERIOD_DAYS * DAY)
    throw invalid({ to: { problem: 'rangeTooLong', limit: LONGEST_SALES_PERIOD_DAYS } });
}

type Names = Pick<Sale, 'reservationId' | 'packageId' | 'clientId' | 'clientName' | 'serviceId' | 'serviceName'>;

export interface SoldOrder extends Names {
  line: SaleLine;
  from: number;
  /** Those that count in the period. */
  entries: DatedEntry[];
}

const ENTRIES = sql<DatedEntry[]>`(
  select coalesce(json_agg(json_build_object('sourceId', source_id, 'kind', kind, 'amount', amount,
    'at', ${epochMs('at')}, 'method', (select method from payments where id = payment_id))), '[]')
  from ledger_entries where order_id = o.id)`;

const ORIGIN = sql<SaleOrigin>`case when ${IS_PAID_AT_SHOP} then 'direct' else r.origin end`;

/** An order, and when it counts. By payment that may be several times. */
type Mark = [at: number, orderId: string];

function marksIn({ db }: Scope, professionalId: string, period: SalesPeriod): Promise<Mark[]> {
  const own = (date: string): RawBuilder<boolean> => sql`professional_id = ${professionalId}
    and ${sql.ref(date)} >= ${new Date(period.from)} and ${sql.ref(date)} < ${new Date(period.to)}`;
  const marks =
    period.by === 'payment'
      ? sql`select distinct at, order_id from ledger_entries where ${own('at')} and order_id is not null`
      : sql`select starts_at, order_id from reservations where ${own('startsAt')} and order_id is not null
        union all select created_at, id from orders where reservation_id is null and ${own('createdAt')}`;
  return columnOf(db, sql`select json_build_array(${epochMs('at')}, id) from (${marks}) marks (at, id) order by at`);
}

interface Stretch extends Interval {
  orderIds: string[];
}

/** The period cut into stretches of about a batch each. What counts at one instant stays together. */
function stretchesOf(marks: Mark[], { from, to }: Interval): Stretch[] {
  const stretches: Stretch[] = [];
  for (const [index, [at, orderId]] of marks.entries()) {
    const last = stretches.at(-1);
    if (last && (last.orderIds.length < BATCH_ROWS || marks[index - 1]?.[0] === at)) last.orderIds.push(orderId);
    else {
      if (last) last.to = at;
      stretches.push({ from: last ? at : from, to, orderIds: [orderId] });
    }
  }
  return stretches;
}

async function ordersOf({ db, now }: Scope, stretch: Stretch, by: SalesPeriod['by']): Promise<SoldOrder[]> {
  const orders = await db
    .selectFrom('orders as o')
    .leftJoin('reservations as r', 'r.id', 'o.reservationId')
    .select(['o.id', 'o.reservationId', 'o.clientId', 'o.clientName', 'o.serviceId', 'o.serviceName', 'r.state'])
    .select([ORIGIN.as('origin'), ENTRIES.as('entries')])
    .select([epochMs('o.createdAt').as('soldAt'), epochMs('r.startsAt').as('from'), epochMs('r.endsAt').as('to')])
    .where(isAmong('o.id', stretch.orderIds))
    .orderBy(sql`coalesce(r.id, o.id)`)
    .execute();
  return orders.map(({ id, state, origin, soldAt, from, to, entries, ...order }) => ({
    ...order,
    packageId: state ? null : id,
    from: state ? from : soldAt,
    line: state ? lineOf({ state, origin, to }, amountsOf(sumsOf(entries)).gross, now) : 'package',
    entries: by === 'payment' ? entries.filter(({ at }) => at >= stretch.from && at < stretch.to) : entries,
  }));
}

/** By appointment, the orders of the period's visits and the packages sold in it. By payment, those with an entry in it. */
export async function ordersIn(scope: Scope, professionalId: string, period: SalesPeriod): Promise<SoldOrder[]> {
  checkPeriod(period);
  const ids = new Set((await marksIn(scope, professionalId, period)).map(([, orderId]) => orderId));
  return allOf(inTurns(inParts([...ids]), (orderIds) => ordersOf(scope, { ...period, orderIds }, period.by)));
}

function salesOfOrders(orders: SoldOrder[], { by = 'appointment', only }: ListedSales): Sale[] {
  const date = by === 'payment' ? 'at' : 'from';
  return orders
    .filter(({ line }) => !only || isOnline(line))
    .flatMap(({ entries, ...order }) => rowsOf(entries, by).map((row) => ({ ...order, ...row })))
    .toSorted((a, b) => a[date] - b[date] || ROW_KINDS.indexOf(a.kind) - ROW_KINDS.indexOf(b.kind))
    .map(({ from, at, ...sale }) => ({
      ...sale,
      from: new Date(from).toISOString(),
      paidAt: new Date(at).toISOString(),
    }));
}

/** In the order of their dates. */
export async function* salesIn(scope: Scope, professionalId: string, period: ListedSales): AsyncGenerator<Sale[]> {
  checkPeriod(period);
  const stretches = stretchesOf(await marksIn(scope, professionalId, period), period);
  yield* inTurns(stretches, async (stretch) => salesOfOrders(await ordersOf(scope, stretch, period.by), period));
}

export const listSales = (scope: Scope, professionalId: string, period: ListedSales): Promise<Sale[]> =>
  allOf(salesIn(scope, professionalId, period));
