import { type RawBuilder, sql } from 'kysely';
import { wordsOf } from '#domain/fold.ts';
import type { Coordinates } from '#domain/geo.ts';
import type { TextQuery } from '#server/features/practice/text-index/terms.ts';
import type { Area } from './criteria.ts';
import { holds, unseen } from './holding.ts';
import type { Question } from './question.ts';

/** How well a professional fits the words: lower is better. A need or a category adds its own place in the list. */
export const FIT = { trade: 0, service: 1, phrase: 2, need: 10, guest: 19, profession: 20, category: 30 } as const;

/** The SQL has a place for so many, used or not, so that one prepared statement serves every question. */
const RANKED_NEEDS = 5;

const categoriesOf = ({ needs }: Question): string[] => [...new Set(needs.map(({ categoryId }) => categoryId))];

/** Over `search_entries as p`. */
export const isInNeeds = (question: Question): RawBuilder<boolean> =>
  sql`p.category_id = any(${unseen(categoriesOf(question), 'text[]')})`;

/** The mark that `marks_of` gives to everybody within 50 km. */
export const cellOf = (point: Coordinates): TextQuery =>
  `'@${point.map((degrees) => Math.floor(degrees * 2)).join('/')}'`;

/** Over `search_entries as p`: those of other categories who hold the words, and may be in reach. */
export function offersOutsideNeeds(question: Question, offer: TextQuery, area: Area | null): RawBuilder<boolean> {
  const marked = `(${offer.replaceAll(/'([^']+)'/g, "'$1#'")})`;
  return sql`marks_of(p.profession_stems || p.service_stems, p.category_id, p.lng, p.lat) @@ (
    select ('(' || string_agg(replace(${marked}, '#', '#' || id), '|') || ${area ? `) & ${cellOf(area.centre)}` : ')'})::tsquery
    from categories where id <> all(${unseen(categoriesOf(question), 'text[]')}))`;
}

const sells = (words: RawBuilder<unknown>): RawBuilder<boolean> => sql`p.sold @@ ${words}`;

const inOneName = (words: TextQuery): TextQuery => words.replaceAll(' & ', ' <0> ');

const GENERAL = sql`'''*'''::tsquery`;

const isOf = (categoryId: string | null): RawBuilder<boolean> => sql`p.category_id = ${unseen(categoryId, 'text')}`;

const step = (fit: number): RawBuilder<number> => sql.lit(fit);

/** Over `search_entries as p` with `sold`. Null for one who does not fit. */
export function fitOf(question: Question): RawBuilder<number | null> {
  const { needs, kind, offer, tradeId } = question;
  const [main] = needs;
  // Anybody may write anything in a profession or a service's name. It puts nobody above those whom the words lead to.
  const isInside = sql`(${unseen(kind === null, 'boolean')} or ${isInNeeds(question)})`;
  const mayBeProfession = kind !== 'complaint';
  const byOffer = offer
    ? sql`when ${unseen(mayBeProfession && !main?.tagId, 'boolean')} and ${isInside} and ${holds(sql`p.profession_stems`, offer)} then ${step(FIT.trade)}
      when ${sells(unseen(inOneName(offer), 'tsquery'))} then case when ${isInside} then ${step(FIT.service)} else ${step(FIT.guest)} end`
    : sql``;
  const byNeed = Array.from({ length: RANKED_NEEDS }, (_, index) => {
    const { categoryId = null, tagId = null } = needs[index] ?? {};
    return sql`when ${isOf(categoryId)} and (${unseen(tagId === null, 'boolean')} or ${unseen(tagId, 'text')} = any(p.tags_ids)) then ${step(FIT.need + index)}`;
  });
  const otherPhrase = main && !(offer && wordsOf(main.phrase).join(' ') === question.wanted) ? main.phrase : null;
  const phrase = sql`(select plainto_tsquery('italian', plain_text(${unseen(otherPhrase, 'text')})))`;
  // To sell a speciality is as good as to declare it.
  const speciality = sql`(select plainto_tsquery('italian', plain_text(name)) from tags where id = ${unseen(main?.tagId ?? null, 'text')})`;
  // One who declares other specialities, and sells only those, has nothing for this need.
  const takesAnybody = sql`(p.tags_ids = '{}' or ${sells(GENERAL)})`;
  return sql`case when ${isOf(tradeId)} then ${step(FIT.trade)} ${byOffer}
    when ${isInNeeds(question)} and ${sells(phrase)} then ${step(FIT.phrase)}
    when ${isOf(main?.categoryId ?? null)} and ${sells(speciality)} then ${step(FIT.need)}
    ${sql.join(byNeed, sql` `)}
    ${offer ? sql`when (${unseen(mayBeProfession, 'boolean')} or ${isInside}) and ${holds(sql`p.profession_stems`, offer)} then ${step(FIT.profession)}` : sql``}
    when ${takesAnybody} then ${step(FIT.category)} + array_position(${categoriesOf(question)}::text[], p.category_id::text) end`;
}
