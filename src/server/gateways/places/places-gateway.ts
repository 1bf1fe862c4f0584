import type { Coordinates } from '#domain/geo.ts';
import type { Locale } from '#domain/locale.ts';

export class PlacesUnreachable extends Error {}

export interface PlaceSuggestion {
  placeId: string;
  main: string;
  secondary: string;
}

export interface Place {
  address: string;
  placeId: string;
  coordinates: Coordinates;
  /** The coordinates are a town's centre, not the address itself. */
  approximate: boolean;
  country: string;
  region: string | null;
  province: string | null;
  city: string | null;
  postalCode: string | null;
  street: string | null;
  streetNumber: string | null;
}

interface PlaceLookup {
  locale: Locale;
  /** One token for a whole typing run, up to and including the look-up of the chosen place. */
  sessionToken?: string;
}

export interface PlacesGateway {
  readonly provider: 'google' | 'gazetteer';
  suggest(text: string, lookup: PlaceLookup): Promise<PlaceSuggestion[]>;
  read(placeId: string, lookup: PlaceLookup): Promise<Place | null>;
  /** The best match for a whole written address. */
  geocode(text: string, lookup: PlaceLookup): Promise<Place | null>;
  /** Null outside Italy. */
  reverse(coordinates: Coordinates, lookup: PlaceLookup): Promise<Place | null>;
}
