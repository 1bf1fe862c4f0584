import { type RawBuilder, sql } from 'kysely';
import type { TextQuery } from '#server/features/practice/text-index/terms.ts';

type SqlType = 'tsquery' | 'text[]' | 'int' | 'int[]' | 'float8' | 'boolean' | 'text';

/**
 * A value that the planner cannot look at. Seeing no gain in a plan for each value, it keeps one for the statement,
 * and planning would otherwise be a sixth of a search.
 */
export const unseen = (value: unknown, type: SqlType): RawBuilder<unknown> =>
  sql`(select ${value}::${sql.raw(type)})::${sql.raw(type)}`;

/** Over `search_entries as p`. */
export const hasName = (query: TextQuery): RawBuilder<boolean> =>
  sql`p.id in (select id from indexed_professionals where words @@ ${unseen(query, 'tsquery')})`;

export const holds = (stems: RawBuilder<unknown>, query: TextQuery): RawBuilder<boolean> =>
  sql`${stems} @@ ${unseen(query, 'tsquery')}`;

/** Over `services as s`. */
export const isService = (query: TextQuery): RawBuilder<boolean> => holds(sql`s.name_stems`, query);
