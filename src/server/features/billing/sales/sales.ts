import { sql } from 'kysely';
import type { SalesPeriod } from '#contract/endpoints/sales.ts';
import type { Sale } from '#contract/models/sales.ts';
import { sumsOf } from '#domain/ledger.ts';
import { amountsOf } from '#domain/sale-amounts.ts';
import { type DatedEntry, lineOf, LONGEST_SALES_PERIOD_DAYS, ROW_KINDS, rowsOf, type SaleLine } from '#domain/sales.ts';
import { DAY } from '#domain/time.ts';
import type { Scope } from '#server/app.ts';
import { epochMs } from '#server/db/instants.ts';
import { invalid } from '#server/failure.ts';

export function checkPeriod({ from, to }: SalesPeriod): void {
  if (to <= from) throw invalid({ to: { problem: 'endBeforeStart' } });
  if (to - from > LONGEST_SALES_PERIOD_DAYS * DAY)
    throw invalid({ to: { problem: 'rangeTooLong', limit: LONGEST_SALES_PERIOD_DAYS } });
}

export interface SoldOrder extends Pick<Sale, 'reservationId' | 'clientName' | 'serviceId' | 'serviceName'> {
  line: SaleLine;
  from: number;
  /** Those that count in the period. */
  entries: DatedEntry[];
}

const ENTRIES = sql<DatedEntry[]>`(
  select json_agg(json_build_object('sourceId', source_id, 'kind', kind, 'amount', amount, 'at', round(${epochMs('at')})))
  from ledger_entries where order_id = o.id)`;

/** By appointment, the orders of the period's visits. By payment, those with an entry in it. */
export async function ordersIn({ db, now }: Scope, professionalId: string, period: SalesPeriod): Promise<SoldOrder[]> {
  checkPeriod(period);
  const [from, to] = [new Date(period.from), new Date(period.to)];
  const [table, date] = period.by === 'payment' ? ['ledgerEntries', 'at'] : ['reservations', 'startsAt'];
  const ids = sql<string>`(select order_id from ${sql.table(table)} where order_id is not null
    and professional_id = ${professionalId} and ${sql.ref(date)} >= ${from} and ${sql.ref(date)} < ${to})`;
  const orders = await db
    .selectFrom('orders as o')
    .innerJoin('reservations as r', 'r.id', 'o.reservationId')
    .select(['o.reservationId', 'o.clientName', 'o.serviceId', 'o.serviceName', 'r.state', 'r.origin'])
    .select([epochMs('r.startsAt').as('from'), epochMs('r.endsAt').as('to'), ENTRIES.as('entries')])
    .where('o.id', 'in', ids)
    .$narrowType<{ reservationId: string }>()
    .orderBy('r.id')
    .execute();
  return orders.map(({ state, origin, to: end, entries, ...order }) => ({
    ...order,
    line: lineOf({ state, origin, to: end }, amountsOf(sumsOf(entries)).gross, now),
    entries: period.by === 'payment' ? entries.filter(({ at }) => at >= period.from && at < period.to) : entries,
  }));
}

export async function listSales(scope: Scope, professionalId: string, period: SalesPeriod): Promise<Sale[]> {
  const { by = 'appointment' } = period;
  const date = by === 'payment' ? 'at' : 'from';
  return (await ordersIn(scope, professionalId, period))
    .flatMap(({ entries, ...order }) => rowsOf(entries, by).map((row) => ({ ...order, ...row })))
    .toSorted((a, b) => a[date] - b[date] || ROW_KINDS.indexOf(a.kind) - ROW_KINDS.indexOf(b.kind))
    .map(({ from, at, ...sale }) => ({
      ...sale,
      from: new Date(from).toISOString(),
      paidAt: new Date(at).toISOString(),
    }));
}
