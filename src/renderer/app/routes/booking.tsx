import type { RouteObject } from 'react-router-dom';
import { CustomersOnly, NotForProfessionals, VisitorsOnly } from '#renderer/app/guards.tsx';
import { HomePage } from '#renderer/features/home/home-page.tsx';
import { screen, translated } from './screen.tsx';

/** From Home to a paid appointment. */
export const bookingRoutes: RouteObject[] = [
  {
    Component: NotForProfessionals,
    children: [
      { index: true, element: translated(HomePage) },
      { path: 'home', element: translated(HomePage) },
    ],
  },
  { path: 'home-services', lazy: screen(() => import('#renderer/features/search/services-page.tsx')) },
  { path: 'professionals', lazy: screen(() => import('#renderer/features/search/results-page.tsx')) },
  {
    path: 'professionals/:id/:tab?',
    lazy: screen(() => import('#renderer/features/professional-page/professional-page.tsx')),
  },
  {
    path: 'reservation/book/:professionalId/:serviceId',
    lazy: screen(() => import('#renderer/features/booking/booking-page.tsx')),
  },
  { path: 'reservation/:id/checkout', lazy: screen(() => import('#renderer/features/booking/checkout-page.tsx')) },
  { path: 'payment-failed', lazy: screen(() => import('#renderer/features/booking/payment-failed-page.tsx')) },
  {
    Component: CustomersOnly,
    children: [
      {
        path: 'payment-success/:id',
        lazy: screen(() => import('#renderer/features/booking/payment-success-page.tsx')),
      },
      { path: 'agenda', lazy: screen(() => import('#renderer/features/appointments/agenda-page.tsx')) },
      {
        path: 'reservation/:id',
        lazy: screen(() => import('#renderer/features/appointments/reservation-page.tsx')),
      },
    ],
  },
  {
    Component: VisitorsOnly,
    children: [
      { path: 'login', lazy: screen(() => import('#renderer/features/auth/login-page.tsx')) },
      { path: 'register/user', lazy: screen(() => import('#renderer/features/auth/register-page.tsx')) },
    ],
  },
];
