import { type RawBuilder, sql } from 'kysely';
import { APOSTROPHES, foldName } from '#domain/fold.ts';
import { containing } from '#server/db/paged.ts';
import type { Db } from '#server/db/tables.ts';
import { folded } from '#server/db/word-search.ts';
import type { Sought } from './search-terms.ts';

const column = async (db: Db, query: RawBuilder<{ id: string }>): Promise<string[]> =>
  (await query.execute(db)).rows.map(({ id }) => id);

/** By its own ids, or those of its card page, payment, refund, transfer, dispute, case or review. */
export function reservationsWithId(db: Db, ids: string[]): Promise<string[]> {
  const given = sql`any(${ids})`;
  // Stripe's ids for these two have no index, so they are looked for only when one is given.
  const isGiven = (prefix: RegExp): RawBuilder<boolean> => sql.lit(ids.some((id) => prefix.test(id)));
  return column(
    db,
    sql`select id from reservations where id = ${given} or performed_service_id = ${given}
      union select reservation_id from checkouts where session_id = ${given}
      union select reservation_id from payments where payment_intent_id = ${given}
      union select reservation_id from refunds
        where id = ${given} or (${isGiven(/^(re|pyr)_/)} and stripe_refund_id = ${given})
      union select p.reservation_id from transfers t join payments p on p.id = t.payment_id
        where t.id = ${given} or (${isGiven(/^trr?_/)} and stripe_transfer_id = ${given})
      union select reservation_id from disputes where id = ${given} or stripe_dispute_id = ${given}
      union select reservation_id from cases where id = ${given} and reservation_id is not null
      union select reservation_id from reviews where id = ${given}`,
  );
}

const PERSON = sql`concat_ws(' ', first_name, last_name, email, disowned_email, phone_number)`;
/** Every account is read, and most are plain ASCII, which is several times quicker to fold. */
const FOLDED_PERSON = sql`case when octet_length(first_name || last_name) = length(first_name || last_name)
  then replace(replace(lower(${PERSON} collate "C"), '''', ''), '\`', '')
  else translate(${folded(PERSON)}, ${APOSTROPHES}, '') collate "C" end`;

function hasEveryWord(words: string[]): RawBuilder<boolean> {
  const patterns = words.map((word) => containing(word));
  return words.length > 0 ? sql`${FOLDED_PERSON} like all(${patterns}::text[])` : sql`false`;
}

/** A condition on `users`. A whole address names its one account, and is a part of others only if it names none. */
export async function isSoughtAccount(db: Db, sought: Sought): Promise<RawBuilder<boolean>> {
  if ('words' in sought) return sql`(${hasEveryWord(sought.words)} or phone_number = ${sought.phone})`;
  const ids = await column(
    db,
    'email' in sought
      ? sql`select id from users where email = ${sought.email} or disowned_email = ${sought.email}`
      : sql`select unnest(${sought.ids}::text[]) as id
          union select user_id from professionals where id = any(${sought.ids}) or stripe_account_id = any(${sought.ids})`,
  );
  return 'email' in sought && ids.length === 0 ? hasEveryWord([foldName(sought.email)]) : sql`users.id = any(${ids})`;
}
