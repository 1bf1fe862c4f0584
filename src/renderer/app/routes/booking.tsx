import type { RouteObject } from 'react-router-dom';
import * as pages from '#domain/pages.ts';
import { NotForProfessionals, VisitorsOnly } from '#renderer/app/guards.tsx';
import { HomePage } from '#renderer/features/home/home-page.tsx';
import { screen, translated } from './screen.tsx';

/** From Home to checkout. */
export const bookingRoutes: RouteObject[] = [
  {
    Component: NotForProfessionals,
    children: [
      { index: true, element: translated(HomePage) },
      { path: pages.homeAlias, element: translated(HomePage) },
    ],
  },
  { path: pages.categories, lazy: screen(() => import('#renderer/features/search/services-page.tsx')) },
  { path: pages.results, lazy: screen(() => import('#renderer/features/search/results-page.tsx')) },
  {
    path: pages.professional(':id', ':tab?'),
    lazy: screen(() => import('#renderer/features/professional-page/professional-page.tsx')),
  },
  {
    path: pages.booking(':professionalId', ':serviceId'),
    lazy: screen(() => import('#renderer/features/booking/booking-page.tsx')),
  },
  { path: pages.checkout(':id'), lazy: screen(() => import('#renderer/features/booking/checkout-page.tsx')) },

  {
    Component: VisitorsOnly,
    children: [
      { path: pages.login, lazy: screen(() => import('#renderer/features/auth/login-page.tsx')) },
      { path: pages.register, lazy: screen(() => import('#renderer/features/auth/register-page.tsx')) },
    ],
  },
];
