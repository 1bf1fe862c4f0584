import { type AliasedRawBuilder, type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import type { TsReport } from '#contract/models/sistema-ts.ts';
import { ATTEMPTS_OF_AN_OUTAGE, type TsState } from '#domain/invoices/sistema-ts.ts';
import type { DayRange } from '#domain/time.ts';
import type { Db, Row, Tables } from '#server/db/tables.ts';

export interface Report extends Row<'tsReports'> {
  /** Null when there is nothing to say: it was annulled unsent, or its seller does not report. */
  state: TsState | null;
  isDoctor: boolean;
  isDelayed: boolean;
  /** Another document of its sale must go first. */
  isBehind: boolean;
}

/** What somebody else reported is theirs to change, since they may have written its number another way. */
const IS_OURS = sql`a.credentials is not null and 'elsewhere' not in (r.held, expense.held)
  and (expense.held <> 'no' or expense.paid_on >= coalesce(a.sends_from, '-infinity'))`;

/** An expense goes before its refunds, and is cancelled after them. A replacement waits until what it replaces is gone. */
const IS_BEHIND = sql`exists (
  select from ts_reports first where first.sale_id = r.sale_id and first.operation is not null
    and first.invoice_id <> r.invoice_id and case r.operation
      when 'refund' then first.invoice_id = r.expense_id and first.operation <> 'cancel'
      when 'cancel' then first.expense_id = r.invoice_id
      when 'insert' then r.held <> 'maybe' and first.is_annulled end)`;

const SALE_IS_STUCK = sql`exists (
  select from ts_reports stuck join ts_reports its on its.invoice_id = stuck.expense_id
  where stuck.sale_id = r.sale_id and stuck.operation is not null
    and (stuck.is_refused or 'elsewhere' in (stuck.held, its.held)))`;

/** Every report with its state, as `t`. */
export const REPORTS: AliasedRawBuilder<Report, 't'> = sql<Report>`(
  select r.*, coalesce(a.is_doctor, false) as is_doctor, r.attempts >= ${sql.lit(ATTEMPTS_OF_AN_OUTAGE)} as is_delayed,
    ${IS_BEHIND} as is_behind, case
      when r.operation is null and r.is_forgone and not r.is_annulled and a.is_on is not false then 'forgone'
      when r.operation is null then case r.held when 'yes' then 'sent' when 'no' then null else r.held end
      when not a.is_on then null
      when r.is_refused then 'refused'
      when (${IS_OURS}) is not true then 'manual'
      when a.pause is not null then 'paused'
      when ${IS_BEHIND} and ${SALE_IS_STUCK} then 'blocked'
      else 'waiting' end as state
  from ts_reports r join ts_reports expense on expense.invoice_id = r.expense_id
    left join ts_accounts a on a.professional_id = r.professional_id)`.as('t');

/** Of `invoices as i`. */
export const TS_REPORT: RawBuilder<TsReport | null> = sql`(
  select json_build_object('state', state, 'operation', operation, 'paidOn', paid_on, 'objects', objects,
    'isDelayed', is_delayed, 'protocol', protocol, 'messages', messages)
  from ${REPORTS} where t.invoice_id = i.id and state is not null)`;

export function reportsOf(
  db: Db,
  professionalId: string | RawBuilder<string>,
): SelectQueryBuilder<Tables & { t: Report }, 't', object> {
  return db.selectFrom(REPORTS).where('t.professionalId', '=', professionalId);
}

/** Of `t`. */
export const paidIn = ({ firstDay, lastDay }: DayRange): RawBuilder<boolean> =>
  sql`t.paid_on between ${firstDay} and ${lastDay}`;
