import { type RawBuilder, sql } from 'kysely';

/** A time as milliseconds since the epoch, which for many rows costs far less to write and parse than a date. */
export const epochMs = (column: string): RawBuilder<number> =>
  sql`round(date_part('epoch', ${sql.ref(column)}) * 1000)`;
