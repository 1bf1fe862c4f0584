import type { Route } from '#contract/api.ts';

/** The reads that a desktop can answer from its copy, as far as the copy reaches. */
export const COPIED_ROUTES = [
  'GET /config',
  'GET /professionaldatas/me',
  'GET /billing-profile',
  'GET /services',
  'GET /agenda',
  'GET /agenda/fit',
  'GET /reservations',
  'GET /reservations/days',
  'GET /reservations/:id',
  'GET /reservations/:id/series',
  'GET /performed-services/:id/reservation',
  'GET /time-off',
  'GET /time-off/affected',
  'GET /time-off/plan',
  'GET /extra-openings',
  'GET /clients',
  'GET /clients/:id',
  'GET /clients/:id/visit-notes',
  'GET /clients/:id/packages',
  'GET /packages',
  'GET /packages/:id',
  'GET /bills',
  'GET /bills/:id',
  'GET /till',
  'GET /sales',
  'GET /sales/figures',
  'GET /sales/activity',
] as const satisfies Route[];
export type CopiedRoute = (typeof COPIED_ROUTES)[number];

export const DESK_DAYS = {
  /** So that any grid with today in it is whole. */
  back: 42,
  tillBack: 7,
  /** From the copy's first day: a year's series that starts two years from now. */
  holidays: 42 + 3 * 366,
};
