import { type RawBuilder, sql } from 'kysely';

/**
 * Where `clients as c` is mailed: at the address on their card, or else at the confirmed one of their own account or
 * of the only account that books for them. The professional never reads an account's address.
 */
export const MAIL_ADDRESS: RawBuilder<string | null> = sql`coalesce(c.email, (
  select min(u.email) from users u
  where u.email_confirmed_at is not null and u.deleted_at is null and u.id = any(
    case when c.user_id is not null then array[c.user_id] else array(
      select user_id from relatives join relative_clients on relative_id = id where client_id = c.id and deleted_at is null) end)
  having count(*) = 1))`;
