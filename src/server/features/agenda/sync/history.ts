import { type RawBuilder, sql } from 'kysely';

/**
 * Versions and transaction ids mean nothing across a restore. However it is done, it makes the tables anew or starts the database again,
 * and either changes this.
 */
export const HISTORY: RawBuilder<string> = sql`left(md5(concat('reservations'::regclass::oid, extract(epoch from pg_postmaster_start_time()))), 8)`;
