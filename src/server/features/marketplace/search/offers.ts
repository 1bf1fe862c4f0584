import type { SearchResult } from '#contract/models/professional.ts';
import type { Visit } from '#domain/availability.ts';
import { visitOf } from '#domain/fits.ts';
import { type Coordinates, distanceKm } from '#domain/geo.ts';
import type { Mode } from '#domain/reservation.ts';
import { type Choosable, shortestOf } from '#domain/service-choice.ts';
import { BLOCK, type Candidate } from './candidates.ts';
import { areaOf, type Criteria, originOf, placesOf } from './criteria.ts';
import { FIT } from './fit.ts';

/** One professional, with the one service and place that the search offers of theirs. */
export interface Offer extends Pick<SearchResult, 'mode' | 'match' | 'service'> {
  id: string;
  block: number;
  position: Coordinates;
  /** Null: it is a home visit, and they do not come as far as the address. */
  visit: Visit | null;
}

type PlacedService = Choosable & { _id: string; mode: Mode };

/** The shop first, so that it wins where a service is sold at both. */
function placesFor({ inStore, atHome, hasShop }: Candidate, criteria: Criteria): Mode[] {
  const allowed = placesOf(criteria);
  if (inStore || atHome) return allowed.filter((mode) => (mode === 'store' ? inStore : atHome));
  return [hasShop && allowed.includes('store') ? 'store' : 'home'];
}

/** In the order of their ids, so that a tie always falls the same way. */
function servicesAt({ services }: Candidate, modes: Mode[]): PlacedService[] {
  const placed: PlacedService[] = [];
  for (const [_id, name, duration, store, home, isNamed] of services) {
    const prices = { store, home };
    const mode = modes.find((each) => prices[each] !== null);
    if (mode)
      placed.push({
        _id,
        name,
        duration: Number(duration),
        price: Number(prices[mode]),
        isNamed: isNamed === 'true',
        mode,
      });
  }
  return placed.toSorted((a, b) => (a._id < b._id ? -1 : 1));
}

function chosenOf(candidate: Candidate, criteria: Criteria): PlacedService | undefined {
  const { categoryId, block, fit } = candidate;
  const services = servicesAt(candidate, placesFor(candidate, criteria));
  if (!criteria.choosers) return shortestOf(services);
  const isFit = block === BLOCK.fits;
  // Somebody of another trade is there for that service alone.
  const isSold = fit === FIT.service || fit === FIT.guest;
  const isGuest = isFit && isSold && !criteria.question?.needs.some((need) => need.categoryId === categoryId);
  const choose = criteria.choosers(candidate);
  return choose(isGuest ? services.filter(({ isNamed }) => isNamed) : services, !isFit || fit === FIT.trade);
}

function matchOf({ block, fit }: Candidate, { question }: Criteria, { isNamed }: Choosable): Offer['match'] {
  if (block !== BLOCK.fits) return 'name';
  if (!question || question.isOnlyPlace) return null;
  return isNamed && fit !== FIT.trade ? 'service' : 'need';
}

export function offersOf(candidates: Candidate[], criteria: Criteria): Offer[] {
  const [area, origin] = [areaOf(criteria), originOf(criteria)];
  return candidates.flatMap((candidate) => {
    const chosen = chosenOf(candidate, criteria);
    if (!chosen) return [];
    const { id, block, lng, lat, range, atHome } = candidate;
    const { _id, name, price, duration, mode } = chosen;
    const home = origin?.centre;
    // Who was found in a typed town may not come as far as the address, which is where the visit would be booked.
    const canCome = atHome && (!home || area === origin || distanceKm(home, [lng, lat]) <= range);
    return {
      id,
      block,
      position: [lng, lat],
      mode,
      match: matchOf(candidate, criteria, chosen),
      service: { _id, name, price, duration },
      visit: mode === 'store' || canCome ? visitOf({ duration, lng, lat }, mode, home) : null,
    };
  });
}
