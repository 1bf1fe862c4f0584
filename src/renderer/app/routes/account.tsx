import type { RouteObject } from 'react-router-dom';
import { CustomersOnly, LoggedIn } from '#renderer/app/guards.tsx';
import { screen } from './screen.tsx';

const notifications = screen(() => import('#renderer/features/notifications/notifications-page.tsx'));
const proposals = screen(() => import('#renderer/features/appointment-changes/proposals-page.tsx'));
const security = screen(() => import('#renderer/features/account/security-page.tsx'));

/** Below `/professional`. */
export const professionalInboxRoutes: RouteObject[] = [
  { path: 'notifications', lazy: notifications },
  { path: 'security', lazy: security },
];

/** The customer's account and what follows a booking, with the screens that both roles share. */
export const accountRoutes: RouteObject[] = [
  { path: 'password-reset/:token', lazy: screen(() => import('#renderer/features/auth/password-reset-page.tsx')) },
  { path: 'not-me/:token', lazy: screen(() => import('#renderer/features/auth/not-me-page.tsx')) },
  {
    Component: LoggedIn,
    children: [
      { path: 'change-password', lazy: screen(() => import('#renderer/features/account/change-password-page.tsx')) },
      { path: 'email', lazy: screen(() => import('#renderer/features/account/email-page.tsx')) },
      {
        path: 'confirm-email/:token',
        lazy: screen(() => import('#renderer/features/account/confirm-email-page.tsx')),
      },
    ],
  },
  {
    Component: CustomersOnly,
    children: [
      { path: 'profile', lazy: screen(() => import('#renderer/features/account/profile-page.tsx')) },
      { path: 'security', lazy: security },
      { path: 'favourites', lazy: screen(() => import('#renderer/features/account/favourites-page.tsx')) },
      { path: 'notifications', lazy: notifications },
      { path: 'notifications/:id/reservations/:reservationId/change', lazy: proposals },
      { path: 'reservation/:reservationId/data-change-proposals', lazy: proposals },
      {
        path: 'reservation/:reservationId/cancellation',
        lazy: screen(() => import('#renderer/features/appointment-changes/cancellation-page.tsx')),
      },
      {
        path: 'reservation/:reservationId/postponement',
        lazy: screen(() => import('#renderer/features/appointment-changes/postponement-page.tsx')),
      },
      { path: 'purchased-services', lazy: screen(() => import('#renderer/features/purchases/purchases-page.tsx')) },
      {
        path: 'purchased-services/:id/create-review',
        lazy: screen(() => import('#renderer/features/purchases/review-page.tsx')),
      },
    ],
  },
];
