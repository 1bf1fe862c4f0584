import type { RouteObject } from 'react-router-dom';
import { lazy } from './lazy.ts';

const ReservationPage = lazy(() => import('#renderer/features/professional-reservation/info-page.tsx'));
const NOTIFIED = 'notifications/:notificationId/reservations/:id';

/** The professional's agenda and what they do with a reservation, relative to `/professional`. */
export const agendaRoutes: RouteObject[] = [
  { path: 'home', Component: lazy(() => import('#renderer/features/agenda/agenda-page.tsx')) },
  { path: 'time-off', Component: lazy(() => import('#renderer/features/time-off/time-off-page.tsx')) },
  {
    path: 'old-address',
    Component: lazy(() => import('#renderer/features/professional-reservation/old-address-page.tsx')),
  },
  { path: 'scan-qr', Component: lazy(() => import('#renderer/features/scan/scan-page.tsx')) },
  { path: 'reservations/:id/info', Component: ReservationPage },
  {
    path: 'reservations/:id/delete',
    Component: lazy(() => import('#renderer/features/professional-reservation/cancel-page.tsx')),
  },
  {
    path: 'reservations/:id/change',
    Component: lazy(() => import('#renderer/features/professional-reservation/change-page.tsx')),
  },
  { path: `${NOTIFIED}/new`, element: <ReservationPage news="new" /> },
  { path: `${NOTIFIED}/change`, element: <ReservationPage news="change" /> },
  { path: `${NOTIFIED}/delete`, element: <ReservationPage news="delete" /> },
];
