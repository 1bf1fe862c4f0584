import { Navigate, type RouteObject } from 'react-router-dom';
import { VisitorsOnly } from '#renderer/app/guards.tsx';
import { screen } from './screen.tsx';

/** How a professional comes to Premura. Stripe's way back needs no login: the desktop app sends it to the system browser. */
export const joiningRoutes: RouteObject[] = [
  { path: 'landing', lazy: screen(() => import('#renderer/features/joining/landing-page.tsx')) },
  { path: 'payments-return', lazy: screen(() => import('#renderer/features/joining/payments-return-page.tsx')) },
  {
    Component: VisitorsOnly,
    children: [
      { path: 'register/professional', lazy: screen(() => import('#renderer/features/joining/register-page.tsx')) },
    ],
  },
];

const servicePage = screen(() => import('#renderer/features/services/service-page.tsx'));
const certificationPage = screen(() => import('#renderer/features/certifications/certification-page.tsx'));

/** What a professional offers, and what it earns. */
export const businessRoutes: RouteObject[] = [
  { index: true, element: <Navigate to="/professional/home" replace /> },
  { path: 'payments', lazy: screen(() => import('#renderer/features/joining/payments-page.tsx')) },
  { path: 'schedulations', lazy: screen(() => import('#renderer/features/schedule/schedule-page.tsx')) },
  { path: 'services', lazy: screen(() => import('#renderer/features/services/services-page.tsx')) },
  { path: 'services/new', lazy: servicePage },
  { path: 'services/:id/edit', lazy: servicePage },
  {
    path: 'certifications',
    lazy: screen(() => import('#renderer/features/certifications/certifications-page.tsx')),
  },
  { path: 'certifications/new', lazy: certificationPage },
  { path: 'certifications/:id/edit', lazy: certificationPage },
  { path: 'profile', lazy: screen(() => import('#renderer/features/business/overview-page.tsx')) },
  { path: 'profile/settings', lazy: screen(() => import('#renderer/features/business/public-profile-page.tsx')) },
  { path: 'profile/registry', lazy: screen(() => import('#renderer/features/business/registry-page.tsx')) },
  { path: 'profile/sales', lazy: screen(() => import('#renderer/features/sales/sales-page.tsx')) },
  { path: 'profile/sales/filters', lazy: screen(() => import('#renderer/features/sales/filters-page.tsx')) },
  { path: 'reviews', lazy: screen(() => import('#renderer/features/business/reviews-page.tsx')) },
];
