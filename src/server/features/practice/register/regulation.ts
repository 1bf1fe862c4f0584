import { sql } from 'kysely';
import { GRACE_DAYS, NEW_GRACE_AFTER_DAYS } from '#domain/register/check.ts';
import { claimsRegulatedTitle } from '#domain/register/titles.ts';
import { DAY } from '#domain/time.ts';
import type { Tx } from '#server/transaction.ts';
import { hidesUnchecked, regulatedCategories } from './checks.ts';

const REGULATION_LOCK = 7_700_021;

/** Held alone to change what is regulated, and shared to go by it: so nobody slips into a category as it is marked. */
export async function lockCategories({ db }: Tx, how: 'alone' | 'shared' = 'alone'): Promise<void> {
  const lock = sql.raw(how === 'alone' ? 'pg_advisory_xact_lock' : 'pg_advisory_xact_lock_shared');
  await sql`select ${lock}(${REGULATION_LOCK})`.execute(db);
}

/**
 * After a category was marked, unmarked or given another icon, makes due the checks that this begins or ends. Who is
 * listed at this moment gets their days, unless they were asked in the same category not long ago.
 */
export async function followRegulation({ db, now, settings }: Tx): Promise<void> {
  const regulated = await regulatedCategories(db);
  const professions = await db.selectFrom('professionals').select('profession').distinct().execute();
  const claimed = professions.map((row) => row.profession).filter((title) => claimsRegulatedTitle(title, regulated));
  const isRequired = sql`(p.category_id = any(${regulated.map(({ id }) => id)}) or p.profession = any(${claimed}))`;
  const today = new Date(now);
  const [graceUntil, dueAt] = hidesUnchecked(settings) ? [new Date(now + GRACE_DAYS * DAY), today] : [null, null];
  const grace = sql`case when p.is_listed or (p.allows_pay_at_shop and not p.awaits_check) then ${graceUntil}::timestamptz end`;

  await sql`
    update register_checks c set asked_in_category_id = p.category_id, grace_until = ${grace}, last_notice = null
    from professionals p
    where p.id = c.professional_id and ${isRequired} and c.exempt_since is not null and c.status <> 'withdrawn'
      and (c.asked_in_category_id <> p.category_id or c.exempt_since <= ${new Date(now - NEW_GRACE_AFTER_DAYS * DAY)})
  `.execute(db);
  await sql`
    update register_checks c set due_at = ${today}, exempt_since = case when not ${isRequired} then ${today}::timestamptz end
    from professionals p
    where p.id = c.professional_id and ${isRequired} = (c.exempt_since is not null)
  `.execute(db);
  await sql`
    insert into register_checks (professional_id, asked_in_category_id, grace_until, due_at)
    select p.id, p.category_id, ${grace}, ${dueAt}::timestamptz
    from professionals p join users u on u.id = p.user_id
    where ${isRequired} and u.deleted_at is null
    on conflict do nothing
  `.execute(db);
}
