import type { Reservation } from '#contract/models/reservation.ts';
import type { Searched } from '#renderer/api/stored.ts';
import { type Kept, useKept } from '#renderer/ui/form/use-kept.ts';
import { addressOfHold, type VisitAddress } from './visit-address.ts';

/** What the customer's latest unpaid hold with a professional says. Editing it, or picking another time, starts here. */
export interface HeldDetails {
  holdId: string;
  /** The search that `home` overrules. A new search overrules it in turn. */
  searched: string;
  home: VisitAddress | null;
  additionalInfo: string;
  couponId: string;
  relativeId?: string;
}

export const searchKey = (place: Searched | null | undefined): string => [place?.address, place?.searchedAt].join();

export const checkoutSubject = (professionalId: string): string => `checkout:${professionalId}`;

export const useHeldDetails = (professionalId: string): Kept<HeldDetails> => useKept(`held:${professionalId}`);

export function detailsOf(hold: Reservation, searched: Searched | null): HeldDetails {
  return {
    holdId: hold._id,
    searched: searchKey(searched),
    home: hold.mode === 'home' ? addressOfHold(hold) : null,
    additionalInfo: hold.additionalInfo ?? '',
    couponId: hold.couponId ?? '',
    relativeId: hold.relativeId,
  };
}

/** The home of a hold, unless a search has been made since. */
export const heldHome = (held: HeldDetails | undefined, place: Searched | null | undefined): VisitAddress | null =>
  held?.searched === searchKey(place) ? held.home : null;
