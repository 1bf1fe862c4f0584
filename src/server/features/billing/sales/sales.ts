import { type RawBuilder, sql } from 'kysely';
import type { SalesPeriod } from '#contract/endpoints/sales.ts';
import type { Sale } from '#contract/models/sales.ts';
import { figuresOf, type Kpi, kpiOf, LONGEST_SALES_PERIOD_DAYS } from '#domain/sales.ts';
import { DAY } from '#domain/time.ts';
import { fullName } from '#domain/wording.ts';
import type { Scope } from '#server/app.ts';
import { epochMs } from '#server/db/instants.ts';
import { invalid } from '#server/failure.ts';
import { BUYER_NAME } from '#server/features/reservations/rows.ts';

const PAID_AT = sql<Date>`coalesce(r.paid_at, r.starts_at)`;
const FACTS = [
  'r.state',
  'r.origin',
  'r.serviceName',
  'r.price',
  'r.discountAmount',
  'r.commissionAmount',
  'r.refundAmount',
  'r.feeRefunded',
] as const;
const [FROM, TO] = [epochMs('r.startsAt'), epochMs('r.endsAt')];

/** Money that came too late for its hold was never a sale: it has no client, and went straight back. */
function soldIn(professionalId: string, { from, to, by }: SalesPeriod): RawBuilder<boolean> {
  if (to <= from) throw invalid({ to: { problem: 'endBeforeStart' } });
  if (to - from > LONGEST_SALES_PERIOD_DAYS * DAY)
    throw invalid({ to: { problem: 'rangeTooLong', limit: LONGEST_SALES_PERIOD_DAYS } });
  const date = by === 'payment' ? PAID_AT : sql`r.starts_at`;
  return sql`r.professional_id = ${professionalId} and ${date} >= ${new Date(from)} and ${date} < ${new Date(to)}
    and r.client_id is not null and (r.paid_at is not null or r.state = 'performed')`;
}

export async function readKpi({ db, now }: Scope, professionalId: string, period: SalesPeriod): Promise<Kpi> {
  // Most sales differ only in their times, so each kind is sent once.
  const kinds = await db
    .selectFrom('reservations as r')
    .select([...FACTS, sql<[number, number][]>`to_json(array_agg(array[${FROM}, ${TO}]))`.as('times')])
    .where(soldIn(professionalId, period))
    .groupBy(FACTS)
    .execute();
  return kpiOf(
    kinds.flatMap((kind) => kind.times.map(([from, to]) => ({ ...kind, from, to }))),
    now,
  );
}

export async function listSales({ db, now }: Scope, professionalId: string, period: SalesPeriod): Promise<Sale[]> {
  const rows = await db
    .selectFrom('reservations as r')
    .leftJoin('users as buyer', 'buyer.id', 'r.buyerId')
    .select(['r.id', 'r.serviceId', PAID_AT.as('paidAt'), FROM.as('from'), TO.as('to'), ...FACTS, ...BUYER_NAME])
    .where(soldIn(professionalId, period))
    .orderBy(period.by === 'payment' ? PAID_AT : sql`r.starts_at`)
    .orderBy('r.id')
    .execute();
  return rows.map((row) => ({
    ...figuresOf(row, now),
    reservationId: row.id,
    from: new Date(row.from).toISOString(),
    paidAt: row.paidAt.toISOString(),
    clientName: fullName({ firstName: row.buyerFirstName, lastName: row.buyerLastName }),
    serviceId: row.serviceId,
    serviceName: row.serviceName,
    price: row.price,
    discountAmount: row.discountAmount,
    refundAmount: row.refundAmount,
  }));
}
