import { type RawBuilder, sql } from 'kysely';
import type { ProfessionalProfile, PublicProfessional } from '#contract/models/professional.ts';
import type { Locale } from '#domain/locale.ts';
import { type Mode, MODES } from '#domain/reservation.ts';
import { modesOf, worksAt } from '#domain/venue.ts';
import type { Site } from '#server/app.ts';
import { type Blanks, precompiled } from '#server/db/precompiled.ts';
import { found } from '#server/failure.ts';
import { pictureOf } from '#server/features/accounts/files/file-urls.ts';
import { PAGE_KEY, professionalPath } from './addresses/professional-address.ts';
import { localName } from './catalogue/catalogue.ts';
import { certificationsOf } from './certifications.ts';
import { BADGE } from './register/checks.ts';
import { isOnSale, PRICE_AT, servicesOf } from './services.ts';

const lowestAt = (mode: Mode): RawBuilder<number | null> =>
  sql`min(${PRICE_AT[mode]}) filter (where ${isOnSale(mode)})`;
const LOWEST_PRICES = sql<Record<Mode, number | null>>`(
  select json_build_object('store', ${lowestAt('store')}, 'home', ${lowestAt('home')})
  from services s where s.professional_id = p.id)`;

/** The ids are read through a subquery, so that PostgreSQL keeps one plan. */
const profilesIn = (locale: Locale) =>
  precompiled((db, { ids }: Blanks<{ ids: string[] }>) => {
    const tags = sql<PublicProfessional['tags']>`(
    select coalesce(json_agg(json_build_object('_id', id, 'name', ${localName(locale)}) order by ${localName(locale)}), '[]')
    from tags where id = any(p.tags_ids) and is_active)`;
    return db
      .selectFrom('professionals as p')
      .innerJoin('users as u', 'u.id', 'p.userId')
      .select(['p.id as _id', 'firstName', 'lastName', 'categoryId', 'profession', 'description', tags.as('tags')])
      .select([
        'doesServiceAtHome',
        'doesServiceInStore',
        'range',
        'city',
        'rating',
        'reviewsCount',
        LOWEST_PRICES.as('lowest'),
      ])
      .select(['performedCount as performedServicesCount', 'isListed as isBookable', BADGE.as('registration')])
      .select([
        'p.address',
        'publicLng',
        'publicLat',
        'approximate',
        'profilePicId',
        'mainPicId',
        PAGE_KEY.as('pageKey'),
      ])
      .where(sql<boolean>`p.id = any((select ${ids}::text[])::text[])`)
      .where('isActive', '=', true);
  });
const READ_PROFILES = { 'it-IT': profilesIn('it-IT'), 'en-US': profilesIn('en-US') };

/** In the order of `ids`. Those who are suspended or have left are missing. Prices are those of `modes`. */
export async function publicProfessionals(
  { db, settings }: Site,
  ids: string[],
  locale: Locale,
  modes: readonly Mode[] = MODES,
): Promise<PublicProfessional[]> {
  if (ids.length === 0) return [];
  const rows = await READ_PROFILES[locale](db, { ids });
  return rows
    .toSorted((a, b) => ids.indexOf(a._id) - ids.indexOf(b._id))
    .map((row) => {
      // Without a shop, the address is where they live.
      const hasShop = row.doesServiceInStore;
      const prices = modesOf(row)
        .map((mode) => (modes.includes(mode) ? row.lowest[mode] : null))
        .filter((price) => price !== null);
      return {
        _id: row._id,
        firstName: row.firstName,
        lastName: row.lastName,
        categoryId: row.categoryId,
        profession: row.profession,
        description: row.description,
        tags: row.tags,
        tagsIds: row.tags.map((tag) => tag._id),
        doesServiceAtHome: worksAt(row, 'home'),
        doesServiceInStore: hasShop,
        range: row.range,
        startinAddress: hasShop ? row.address : row.city,
        city: row.city,
        coordinates: [row.publicLng, row.publicLat],
        approximate: row.approximate || !hasShop,
        profilePicFileId: pictureOf(row.profilePicId),
        mainPicFileId: pictureOf(row.mainPicId),
        rating: row.rating,
        reviewsCount: row.reviewsCount,
        performedServicesCount: row.performedServicesCount,
        fromPrice: prices.length > 0 ? Math.min(...prices) : null,
        isBookable: row.isBookable && prices.length > 0,
        pageUrl: settings.publicUrl + professionalPath(row),
        registration: row.registration,
      };
    });
}

export async function professionalProfile(site: Site, id: string, locale: Locale): Promise<ProfessionalProfile> {
  const { db } = site;
  const [professional] = await publicProfessionals(site, [id], locale);
  const services = (await servicesOf(db, id)).filter(({ isBookableOnline }) => isBookableOnline);
  return { ...found(professional), services, certifications: await certificationsOf(db, id) };
}
