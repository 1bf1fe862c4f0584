import { sql } from 'kysely';
import type { Figures } from '#contract/models/backoffice/figures.ts';
import { monthOf } from '#domain/calendar.ts';
import { figuresOf } from '#domain/figures.ts';
import type { Month } from '#domain/time.ts';
import type { App } from '#server/app.ts';

export async function readFigures({ db, clock }: App, month: Month = monthOf(clock.now())): Promise<Figures> {
  const totals = await db
    .selectFrom('ledgerTotals')
    .select(['month', 'kind', sql<number>`sum(amount)::bigint`.as('amount')])
    .where('month', '<=', month)
    .groupBy(['month', 'kind'])
    .execute();
  const before = totals.filter((total) => total.month < month);
  return {
    month,
    ...figuresOf(
      before,
      totals.filter((total) => total.month === month),
    ),
  };
}
