import type { Page } from '#contract/client.ts';
import type { Search } from '#contract/endpoints/search.ts';
import type { PublicProfessional, SearchResult } from '#contract/models/professional.ts';
import { distanceKm } from '#domain/geo.ts';
import type { Locale } from '#domain/locale.ts';
import { type Mode, MODES } from '#domain/reservation.ts';
import { HOUR, isoOf } from '#domain/time.ts';
import type { Scope, Site } from '#server/app.ts';
import { publicProfessionals } from '#server/features/practice/public-profile.ts';
import { slotOf } from '#server/features/reservations/availability/slots.ts';
import type { Criteria } from './criteria.ts';
import { criteriaOf, findPage } from './finding.ts';
import type { TimedOffer } from './free-times.ts';
import { loadChoosers } from './wishes.ts';

const STARTS_SHOWN = 4;

function slotsOf({ starts, service }: TimedOffer): Pick<SearchResult, 'firstSlot' | 'laterStarts'> {
  const spread: number[] = [];
  for (const start of starts) if (start >= (spread.at(-1) ?? 0) + HOUR) spread.push(start);
  const [first, ...later] = spread.slice(0, STARTS_SHOWN);
  if (first === undefined) return { firstSlot: null, laterStarts: [] };
  const { from, to } = slotOf(first, service.duration);
  return {
    firstSlot: { from, to, serviceId: service._id, serviceName: service.name, price: service.price },
    laterStarts: later.map(isoOf),
  };
}

/** Each with the lowest price at the place that is offered. */
async function profilesOf(site: Site, offers: TimedOffer[], locale: Locale): Promise<Map<string, PublicProfessional>> {
  const idsAt = (mode: Mode): string[] => offers.filter((offer) => offer.mode === mode).map(({ id }) => id);
  const profiles = await Promise.all(MODES.map((mode) => publicProfessionals(site, idsAt(mode), locale, [mode])));
  return new Map(profiles.flat().map((profile) => [profile._id, profile]));
}

async function resultsOf(scope: Scope & Site, criteria: Criteria, locale: Locale): Promise<Page<SearchResult>> {
  const { items, total } = await findPage(scope, criteria);
  const profiles = await profilesOf(scope, items, locale);
  const { near } = criteria;
  return {
    total,
    items: items.flatMap((offer) => {
      const profile = profiles.get(offer.id);
      if (!profile) return [];
      const { mode, match, service, position } = offer;
      const km = near ? Math.round(distanceKm(near.centre, position) * 10) / 10 : null;
      return Object.assign(profile, { distanceKm: km, mode, match, service }, slotsOf(offer));
    }),
  };
}

export async function search(scope: Scope & Site, query: Search, locale: Locale): Promise<Page<SearchResult>> {
  return resultsOf(scope, await criteriaOf(scope, query, locale), locale);
}

/** The searches with no words. Unless a speciality is asked for, they offer each one's shortest service. */
export async function searchAt(
  scope: Scope & Site,
  mode: Mode,
  filters: Omit<Search, 'q' | 'mode'>,
  locale: Locale,
): Promise<Page<SearchResult>> {
  const choosers = filters.tagsIds?.length ? await loadChoosers(scope.db, null, filters.tagsIds) : null;
  return resultsOf(scope, { ...filters, mode, question: null, choosers }, locale);
}
