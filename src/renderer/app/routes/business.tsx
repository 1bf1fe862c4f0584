import { Navigate, type RouteObject } from 'react-router-dom';
import * as pages from '#domain/pages.ts';
import { VisitorsOnly } from '#renderer/app/guards.tsx';
import { screen } from './screen.tsx';

/** How a professional comes to Premura. Stripe's way back needs no login: the desktop app sends it to the system browser. */
export const joiningRoutes: RouteObject[] = [
  { path: pages.landing, lazy: screen(() => import('#renderer/features/joining/landing-page.tsx')) },
  { path: pages.paymentsReturn, lazy: screen(() => import('#renderer/features/joining/payments-return-page.tsx')) },
  {
    Component: VisitorsOnly,
    children: [
      { path: pages.registerProfessional, lazy: screen(() => import('#renderer/features/joining/register-page.tsx')) },
    ],
  },
];

const servicePage = screen(() => import('#renderer/features/services/service-page.tsx'));
const certificationPage = screen(() => import('#renderer/features/certifications/certification-page.tsx'));

/** What a professional offers, and what it earns. */
export const businessRoutes: RouteObject[] = [
  { index: true, element: <Navigate to={pages.agenda} replace /> },
  { path: pages.payments, lazy: screen(() => import('#renderer/features/payments/payments-page.tsx')) },
  { path: pages.sellerData, lazy: screen(() => import('#renderer/features/payments/seller-data-page.tsx')) },
  { path: pages.schedule, lazy: screen(() => import('#renderer/features/schedule/schedule-page.tsx')) },
  { path: pages.services, lazy: screen(() => import('#renderer/features/services/services-page.tsx')) },
  { path: pages.newService, lazy: servicePage },
  { path: pages.editService(':id'), lazy: servicePage },
  {
    path: pages.certifications,
    lazy: screen(() => import('#renderer/features/certifications/certifications-page.tsx')),
  },
  { path: pages.newCertification, lazy: certificationPage },
  { path: pages.editCertification(':id'), lazy: certificationPage },
  { path: pages.registration, lazy: screen(() => import('#renderer/features/registration/registration-page.tsx')) },
  { path: pages.business, lazy: screen(() => import('#renderer/features/business/overview-page.tsx')) },
  { path: pages.publicProfile, lazy: screen(() => import('#renderer/features/business/public-profile-page.tsx')) },
  { path: pages.registry, lazy: screen(() => import('#renderer/features/business/registry-page.tsx')) },
  { path: pages.sales, lazy: screen(() => import('#renderer/features/sales/sales-page.tsx')) },
  { path: pages.salesFilters, lazy: screen(() => import('#renderer/features/sales/filters-page.tsx')) },
  { path: pages.tools, lazy: screen(() => import('#renderer/features/business/tools-page.tsx')) },
  { path: pages.reviews, lazy: screen(() => import('#renderer/features/business/reviews-page.tsx')) },
];
