import type { Reservation } from '#contract/models/reservation.ts';
import type { Place } from '#contract/models/site.ts';
import type { Coordinates } from '#domain/geo.ts';

/** Where a home visit takes place. It only ever changes whole, so a street cannot end up in another town. */
export interface VisitAddress {
  street: string;
  streetNumber: string;
  /** "20099 Sesto San Giovanni MI" */
  town: string;
  coordinates: Coordinates;
}

const line = (...parts: (string | null)[]): string =>
  parts
    .map((part) => part?.trim())
    .filter(Boolean)
    .join(' ');

export const addressLine = ({ street, streetNumber, town }: VisitAddress): string =>
  [line(street, streetNumber), town].filter(Boolean).join(', ');

export function addressAt(place: Place | null | undefined): VisitAddress | null {
  if (!place) return null;
  const { street, streetNumber, postalCode, city, province, coordinates } = place;
  return {
    street: street ?? '',
    streetNumber: streetNumber ?? '',
    town: line(postalCode, city, province),
    coordinates,
  };
}

/** Takes a hold's line apart so that `addressLine` gives it back as it was. */
export function addressOfHold({
  address,
  coordinates,
}: Pick<Reservation, 'address' | 'coordinates'>): VisitAddress | null {
  if (!coordinates) return null;
  const [, door = '', town = address] = /^(.*), (.*)$/s.exec(address) ?? [];
  const [, street = door, streetNumber = ''] = /^(.+) (\d.*)$/s.exec(door) ?? /^(.+) (\S+)$/s.exec(door) ?? [];
  return { street, streetNumber, town, coordinates };
}
