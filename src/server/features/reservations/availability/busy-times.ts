import { type RawBuilder, sql } from 'kysely';
import { merged } from '#domain/opening-hours.ts';
import type { Interval } from '#domain/time.ts';

/** Seconds since the epoch. */
export type BusyTimeCell = [from: number, to: number];

type Edge = Date | RawBuilder<unknown>;

/** Over `professionals as p`: what their other calendars hold between two instants. */
export const busyTimeCells = (from: Edge, to: Edge): RawBuilder<BusyTimeCell[] | null> => sql`(
  select json_agg(array[date_part('epoch', starts_at), date_part('epoch', ends_at)]) from busy_times
  where professional_id = p.id and ends_at > ${from} and starts_at < ${to})`;

export const busyTimesOf = (cells: BusyTimeCell[] | null): Interval[] =>
  cells ? merged(cells.map(([from, to]) => ({ from: from * 1000, to: to * 1000 }))) : [];

/** Over `reservations as r`. */
export const MEETS_BUSY_TIME: RawBuilder<boolean> = sql`exists (select from busy_times b
  where b.professional_id = r.professional_id and b.ends_at > r.starts_at and b.starts_at < r.ends_at)`;
