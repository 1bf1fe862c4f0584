import type { RouteObject } from 'react-router-dom';
import { screen } from './screen.tsx';

const reservationPage = (news?: 'new' | 'change' | 'delete'): RouteObject['lazy'] =>
  screen(async () => {
    const { default: InfoPage } = await import('#renderer/features/professional-reservation/info-page.tsx');
    return { default: () => <InfoPage news={news} /> };
  });
const NOTIFIED = 'notifications/:notificationId/reservations/:id';

/** The professional's agenda and what they do with a reservation, relative to `/professional`. */
export const agendaRoutes: RouteObject[] = [
  { path: 'home', lazy: screen(() => import('#renderer/features/agenda/agenda-page.tsx')) },
  { path: 'time-off', lazy: screen(() => import('#renderer/features/time-off/time-off-page.tsx')) },
  {
    path: 'old-address',
    lazy: screen(() => import('#renderer/features/professional-reservation/old-address-page.tsx')),
  },
  { path: 'scan-qr', lazy: screen(() => import('#renderer/features/scan/scan-page.tsx')) },
  { path: 'reservations/:id/info', lazy: reservationPage() },
  {
    path: 'reservations/:id/delete',
    lazy: screen(() => import('#renderer/features/professional-reservation/cancel-page.tsx')),
  },
  {
    path: 'reservations/:id/change',
    lazy: screen(() => import('#renderer/features/professional-reservation/change-page.tsx')),
  },
  { path: `${NOTIFIED}/new`, lazy: reservationPage('new') },
  { path: `${NOTIFIED}/change`, lazy: reservationPage('change') },
  { path: `${NOTIFIED}/delete`, lazy: reservationPage('delete') },
];
