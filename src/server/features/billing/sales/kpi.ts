import { sql } from 'kysely';
import type { SalesPeriod } from '#contract/endpoints/sales.ts';
import { type CountedSale, type Kpi, kpiOf } from '#domain/kpi.ts';
import { type Sums, sumsOf } from '#domain/ledger.ts';
import { amountsOf, isNothing } from '#domain/sale-amounts.ts';
import { lineOf } from '#domain/sales.ts';
import type { Scope } from '#server/app.ts';
import { epochMs } from '#server/db/instants.ts';
import { type Blanks, precompiled } from '#server/db/precompiled.ts';
import { checkPeriod, ordersIn } from './sales.ts';

const ALIKE = ['state', 'origin', 'serviceId', 'serviceName', 'sums'] as const;

/** Most sales differ only in their times, so each sort is sent once. */
const findSorts = precompiled((db, values: Blanks<{ professionalId: string; from: Date; to: Date; now: Date }>) =>
  db
    .selectFrom('saleTotals')
    .select(ALIKE)
    .select(sql<boolean>`ends_at <= ${values.now}`.as('hasEnded'))
    .select(sql<number[]>`to_json(array_agg(${epochMs('startsAt')}::bigint))`.as('starts'))
    .where('professionalId', '=', values.professionalId)
    .where('startsAt', '>=', values.from)
    .where('startsAt', '<', values.to)
    .groupBy([...ALIKE, 'hasEnded']),
);

async function byAppointment({ db, now }: Scope, professionalId: string, period: SalesPeriod): Promise<CountedSale[]> {
  checkPeriod(period);
  const sorts = await findSorts(db, {
    professionalId,
    from: new Date(period.from),
    to: new Date(period.to),
    now: new Date(now),
  });
  return sorts.flatMap(({ state, origin, serviceId, serviceName, sums, hasEnded, starts }) => {
    const takings = amountsOf({ ...sumsOf([]), ...(JSON.parse(sums) as Partial<Sums>) });
    if (isNothing(takings)) return [];
    const line = lineOf({ state, origin, to: hasEnded ? now : Infinity }, takings.gross, now);
    return starts.map((from) => ({ line, takings, from, serviceId, serviceName }));
  });
}

/** A sale counts in every period in which some of its money moved. Marking it a no-show moves none. */
async function byPayment(scope: Scope, professionalId: string, period: SalesPeriod): Promise<CountedSale[]> {
  return (await ordersIn(scope, professionalId, period))
    .map((order) => ({ ...order, takings: amountsOf(sumsOf(order.entries)) }))
    .filter(({ takings }) => !isNothing({ ...takings, retained: 0 }));
}

export async function readKpi(scope: Scope, professionalId: string, period: SalesPeriod): Promise<Kpi> {
  return kpiOf(await (period.by === 'payment' ? byPayment : byAppointment)(scope, professionalId, period));
}
