import { type } from 'arktype';
import { Point } from './common.ts';

export const SiteConfig = type({
  version: 'string',
  now: 'string',
  /** The sandbox clock has been set, and `now` does not advance. */
  clockStandsStill: 'boolean',
  publicUrl: 'string',
  sandbox: type({
    mailboxUrl: 'string | null',
    demoLogins: type({ role: '"user" | "professional"', email: 'string', password: 'string' }).array(),
  }).or('null'),
  placesProvider: '"google" | "gazetteer"',
  mapsBrowserKey: 'string | null',
  privacyTicksNewsletter: 'boolean',
  company: {
    name: 'string',
    vatNumber: 'string',
    address: 'string',
    infoEmail: 'string',
    supportEmail: 'string',
    legalEmail: 'string',
    supportPhone: 'string | null',
  },
  /** Null: link to the product's own page instead. */
  legal: { privacyUrl: 'string | null', termsUrl: 'string | null', membershipUrl: 'string | null' },
  socialUrls: 'string[]',
  /** The folder of the desktop app's installers, ending in a slash. A desktop's older copy has none. */
  'desktopDownloadUrl?': 'string | null',
});
export type SiteConfig = typeof SiteConfig.infer;

export const PlaceSuggestion = type({ placeId: 'string', main: 'string', secondary: 'string' });
export type PlaceSuggestion = typeof PlaceSuggestion.infer;

export const Place = type({
  address: 'string',
  placeId: 'string',
  coordinates: Point,
  approximate: 'boolean',
  country: 'string',
  region: 'string | null',
  province: 'string | null',
  city: 'string | null',
  postalCode: 'string | null',
  street: 'string | null',
  streetNumber: 'string | null',
});
export type Place = typeof Place.infer;
