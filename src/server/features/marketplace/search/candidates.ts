import { type RawBuilder, sql } from 'kysely';
import type { Page } from '#contract/client.ts';
import type { Mode } from '#domain/reservation.ts';
import type { Db } from '#server/db/tables.ts';
import { isOnSale, PRICE_AT } from '#server/features/practice/services.ts';
import { type Area, areaOf, type Criteria, originOf, placesOf } from './criteria.ts';
import { fitOf, isInNeeds, offersOutsideNeeds } from './fit.ts';
import { hasName, isService, unseen } from './holding.ts';
import type { Question, SoughtName } from './question.ts';
import { distanceFrom, mayServe, servesAt } from './reach.ts';

/** Every order keeps these apart. A far-off namesake of a complaint, such as a Dr Gamba, comes last. */
export const BLOCK = { names: 0, fits: 1, namesakes: 2 } as const;

/** A price is null where it is not on sale. All text, since a search by day reads hundreds and typed JSON costs twice as much. */
type ServiceCell = [
  id: string,
  name: string,
  duration: string,
  store: string | null,
  home: string | null,
  isNamed: 'true' | 'false',
];

export interface Candidate {
  id: string;
  categoryId: string;
  /** The category's names. */
  trade: string;
  tagsIds: string[];
  /** The public position. */
  lng: number;
  lat: number;
  /** Of their home visits, in km. */
  range: number;
  block: number;
  fit: number;
  /** Where they can be booked within the area. One who was found by name may have neither. */
  inStore: boolean;
  atHome: boolean;
  /** Where they can be booked at all. */
  hasShop: boolean;
  services: ServiceCell[];
}

const all = (conditions: (RawBuilder<boolean> | null)[]): RawBuilder<boolean> =>
  sql`${sql.join(conditions.filter(Boolean), sql` and `)}`;

function filtersOf({ categoryId, tagsIds }: Criteria): (RawBuilder<boolean> | null)[] {
  return [
    categoryId ? sql`p.category_id = ${categoryId}` : null,
    tagsIds?.length ? sql`p.tags_ids && ${tagsIds}` : null,
  ];
}

/** Those who meet the conditions, again as `p`. `offset 0` has each place tested once for each of them. */
function placed(
  criteria: Criteria,
  area: Area | null,
  conditions: (RawBuilder<boolean> | null)[],
): RawBuilder<unknown> {
  const at = (mode: Mode): RawBuilder<boolean> =>
    placesOf(criteria).includes(mode) ? servesAt(mode, area) : sql`false`;
  return sql`(
    select p.id, p.rating, p.performed_count, p.position, p.category_id, p.tags_ids, p.profession_stems,
      ${at('store')} as in_store, ${at('home')} as at_home,
      case when p.sells_all_everywhere then p.service_stems when not ${at('home')} then ts_filter(p.service_stems, '{a,b}')
        when not ${at('store')} then ts_filter(p.service_stems, '{a,c}') else p.service_stems end as sold
    from search_entries p where ${all([...conditions, ...filtersOf(criteria)])} offset 0) p`;
}

const KEPT = sql`p.id, p.rating, p.performed_count, p.in_store, p.at_home`;

function bearsName(question: Question, { loose, isWithinNeeds }: SoughtName): RawBuilder<boolean> {
  return isWithinNeeds ? sql`(${hasName(loose)} and ${isInNeeds(question)})` : hasName(loose);
}

/** All who have a `fitOf` pass one of these, and each has its own index. */
function mayFit(question: Question, places: readonly Mode[], area: Area | null): RawBuilder<boolean> {
  const { needs, offer } = question;
  const tests = [
    ...(needs.length > 0 ? [mayServe(places, area, isInNeeds(question))] : []),
    ...(offer ? [offersOutsideNeeds(question, offer, area)] : []),
  ];
  return sql`(${sql.join(tests, sql` or `)})`;
}

/** The indexes of places begin with the category, so with none chosen they are given all. */
const isOfChosenCategory = ({ categoryId }: Criteria): RawBuilder<boolean> =>
  categoryId ? sql`p.category_id = ${categoryId}` : sql`p.category_id = any(array(select id from categories))`;

function fitting(criteria: Criteria): RawBuilder<unknown> {
  const { question, sort } = criteria;
  const [area, origin] = [areaOf(criteria), originOf(criteria)];
  const words = question?.isOnlyPlace ? null : question;
  const isUnnamed = question?.name?.leads ? sql<boolean>`not (${bearsName(question, question.name)})` : null;
  const places = placesOf(criteria);
  const mayBe = words ? mayFit(words, places, area) : mayServe(places, area, isOfChosenCategory(criteria));
  return sql`
    select * from (
      select ${KEPT}, ${sql.lit(BLOCK.fits)} as block, ${words ? fitOf(words) : sql`0`} as fit,
        ${origin && sort === 'distance' ? distanceFrom(origin) : sql`0::float8`} as away
      from ${placed(criteria, area, [mayBe, isUnnamed])}
      where p.in_store or p.at_home offset 0) fits
    where fit is not null`;
}

/** Anywhere in Italy: whole names before guessed ones; those in the area, and then the nearest. */
function named(criteria: Criteria, question: Question, name: SoughtName): RawBuilder<unknown> {
  const origin = originOf(criteria);
  const isNear = sql`(p.in_store or p.at_home)`;
  const isWhole = name.whole && name.whole !== name.loose ? hasName(name.whole) : sql.lit(name.whole !== null);
  const namesakes = unseen(name.namesakes, 'text[]');
  const isNamesake = sql`(
    select array[plain_text(u.first_name), plain_text(u.last_name)] && ${namesakes}
    from professionals own join users u on u.id = own.user_id where own.id = p.id)`;
  const distance = origin ? distanceFrom(origin) : sql`0::float8`;
  const sells = sql<boolean>`(${sql.join(
    placesOf(criteria).map((mode) => servesAt(mode, null)),
    sql` or `,
  )})`;
  return sql`
    select ${KEPT},
      case when ${unseen(name.leads, 'boolean')} or ${isNear} and ${isNamesake} then ${sql.lit(BLOCK.names)} else ${sql.lit(BLOCK.namesakes)} end as block,
      (not (${isWhole}))::int as fit,
      ${criteria.sort === 'distance' ? distance : sql`case when ${isNear} then 0 else ${distance} end`} as away
    from ${placed(criteria, origin, [bearsName(question, name), sells])}`;
}

function servicesOf({ question }: Criteria): RawBuilder<ServiceCell[]> {
  const priceAt = (mode: Mode): RawBuilder<number | null> =>
    sql`case when ${isOnSale(mode)} then ${PRICE_AT[mode]} end`;
  return sql`to_json(array(
    select array[s.id, s.name, s.duration, ${priceAt('store')}, ${priceAt('home')},
      ${question?.offer ? isService(question.offer) : sql`false`}]::text[]
    from services s where s.professional_id = p.id and s.deleted_at is null and s.is_bookable_online))`;
}

const BEST_RATED = sql`f.rating desc nulls last, f.performed_count desc, f.id`;

function branchesOf(criteria: Criteria): RawBuilder<unknown>[] {
  const { question } = criteria;
  const mayAnybodyFit = !question || question.isOnlyPlace || question.offer !== null || question.needs.length > 0;
  return [
    ...(question?.name ? [named(criteria, question, question.name)] : []),
    ...(mayAnybodyFit ? [fitting(criteria)] : []),
  ];
}

/** Best first, or nearest first. Services are read only for the rows that are returned. With no limit: all. */
export async function findCandidates(
  db: Db,
  criteria: Criteria,
  { offset, limit }: { offset: number; limit: number | null },
): Promise<Page<Candidate>> {
  const branches = branchesOf(criteria);
  if (branches.length === 0) return { items: [], total: 0 };
  const found = sql.join(branches, sql` union all `);
  // One whose name does not lead may fit the words as well, and takes the better place.
  const once =
    criteria.question?.name?.leads === false
      ? sql`select distinct on (id) * from (${found}) f order by id, block`
      : found;
  const order =
    criteria.sort === 'distance'
      ? sql`f.block, f.away, f.fit, ${BEST_RATED}`
      : sql`f.block, f.fit, f.away, ${BEST_RATED}`;
  const { rows } = await sql<Candidate & { total: number }>`
    select p.id, p.category_id, to_json(p.tags_ids) as tags_ids, p.lng, p.lat, p.range, f.block, f.fit, f.in_store, f.at_home, f.total,
      p.has_shop, (select name || ' ' || name_en from categories where id = p.category_id) as trade,
      ${servicesOf(criteria)} as services
    from (
      select *, count(*) over () as total from (${once}) f
      order by ${order} limit ${unseen(limit, 'int')} offset ${unseen(offset, 'int')}) f
    join lateral (select * from search_entries where id = f.id offset 0) p on true
    order by ${order}`.execute(db);
  // A page past the end has no row to carry the total.
  if (rows.length > 0 || offset === 0) return { items: rows, total: rows[0]?.total ?? 0 };
  return { items: [], total: (await findCandidates(db, criteria, { offset: 0, limit: 1 })).total };
}
