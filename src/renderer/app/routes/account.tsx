import type { RouteObject } from 'react-router-dom';
import { CustomersOnly, LoggedIn } from '#renderer/app/guards.tsx';
import { lazy } from './lazy.ts';

const Notifications = lazy(() => import('#renderer/features/notifications/notifications-page.tsx'));
const Proposals = lazy(() => import('#renderer/features/appointment-changes/proposals-page.tsx'));
const Security = lazy(() => import('#renderer/features/account/security-page.tsx'));

/** Below `/professional`. */
export const professionalInboxRoutes: RouteObject[] = [
  { path: 'notifications', Component: Notifications },
  { path: 'security', Component: Security },
];

/** The customer's account and what follows a booking, with the screens that both roles share. */
export const accountRoutes: RouteObject[] = [
  { path: 'password-reset/:token', Component: lazy(() => import('#renderer/features/auth/password-reset-page.tsx')) },
  { path: 'not-me/:token', Component: lazy(() => import('#renderer/features/auth/not-me-page.tsx')) },
  {
    Component: LoggedIn,
    children: [
      { path: 'change-password', Component: lazy(() => import('#renderer/features/account/change-password-page.tsx')) },
      { path: 'email', Component: lazy(() => import('#renderer/features/account/email-page.tsx')) },
      {
        path: 'confirm-email/:token',
        Component: lazy(() => import('#renderer/features/account/confirm-email-page.tsx')),
      },
    ],
  },
  {
    Component: CustomersOnly,
    children: [
      { path: 'profile', Component: lazy(() => import('#renderer/features/account/profile-page.tsx')) },
      { path: 'security', Component: Security },
      { path: 'favourites', Component: lazy(() => import('#renderer/features/account/favourites-page.tsx')) },
      { path: 'notifications', Component: Notifications },
      { path: 'notifications/:id/reservations/:reservationId/change', Component: Proposals },
      { path: 'reservation/:reservationId/data-change-proposals', Component: Proposals },
      {
        path: 'reservation/:reservationId/cancellation',
        Component: lazy(() => import('#renderer/features/appointment-changes/cancellation-page.tsx')),
      },
      {
        path: 'reservation/:reservationId/postponement',
        Component: lazy(() => import('#renderer/features/appointment-changes/postponement-page.tsx')),
      },
      { path: 'purchased-services', Component: lazy(() => import('#renderer/features/purchases/purchases-page.tsx')) },
      {
        path: 'purchased-services/:id/create-review',
        Component: lazy(() => import('#renderer/features/purchases/review-page.tsx')),
      },
    ],
  },
];
