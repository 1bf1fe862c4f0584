import { wordsOf } from './fold.ts';
import type { Problem } from './problems.ts';
import { type Venue, worksAt } from './venue.ts';

export interface Workplace extends Venue {
  address: string;
  city: string | null;
}

/** A postcode, a province's initials or the country. */
const AROUND_A_TOWN = /^(\d{5}|[a-z]{2}|italia|italy)$/;
const PROVINCE = /, (provinc|metropolitan city|città metropolitana)[^,]*/i;

/** Whether an address says more than its town. One word never does, whichever town it names. */
export function hasStreet({ address, city }: Pick<Workplace, 'address' | 'city'>): boolean {
  const town = wordsOf(city ?? '');
  const words = wordsOf(address.replace(PROVINCE, '')).filter((word) => !AROUND_A_TOWN.test(word));
  return words.length > 1 && words.some((word) => !town.includes(word));
}

/** What cannot work. A fault that was already stored counts only once its own fields change. */
export function workplaceProblems(
  place: Workplace,
  stored?: Workplace,
): Partial<Record<'doesServiceAtHome' | 'range' | 'address', Problem>> {
  const { doesServiceInStore, doesServiceAtHome, range, address } = place;
  const isSameShop = stored?.doesServiceInStore && stored.address === address;
  const isSameRange = stored?.doesServiceAtHome && stored.range === range;
  const lostItsShop = stored?.doesServiceInStore && !doesServiceInStore;
  return {
    ...(!doesServiceAtHome && !doesServiceInStore && { doesServiceAtHome: { problem: 'noMode' } }),
    ...(doesServiceAtHome &&
      !worksAt(place, 'home') &&
      (!isSameRange || lostItsShop) && { range: { problem: 'noRange' } }),
    ...(doesServiceInStore && !isSameShop && !hasStreet(place) && { address: { problem: 'streetMissing' } }),
  };
}
