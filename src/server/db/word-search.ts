import { type RawBuilder, sql } from 'kysely';
import { APOSTROPHES } from '#domain/fold.ts';
import { joinedPattern, searchWords } from '#domain/word-search.ts';
import { containing } from './paged.ts';

/** `fold` in SQL, for text that has no folded column. */
export const folded = (text: RawBuilder<unknown>): RawBuilder<string> =>
  sql`lower(translate(regexp_replace(normalize(${text}, nfd), '[\\u0300-\\u036f]', '', 'g'), '’', ''''))`;

/** `holdsWords` in SQL, for text that is already folded. */
export function hasWords(text: RawBuilder<unknown>, typed: string): RawBuilder<boolean> {
  const searched = sql`translate(${text}, ${APOSTROPHES}, '')`;
  const tests = searchWords(typed).map((word) => {
    const isThere = sql`${searched} like ${containing(word)}`;
    const joined = joinedPattern(word);
    return joined ? sql`(${isThere} or ${searched} ~ ${joined})` : isThere;
  });
  return sql`(${sql.join(tests, sql` and `)})`;
}
