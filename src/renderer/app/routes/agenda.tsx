import type { RouteObject } from 'react-router-dom';
import * as pages from '#domain/pages.ts';
import { screen } from './screen.tsx';

const reservationPage = (news?: 'new' | 'change' | 'delete'): RouteObject['lazy'] =>
  screen(async () => {
    const { default: InfoPage } = await import('#renderer/features/professional-reservation/info-page.tsx');
    return { default: () => <InfoPage news={news} /> };
  });

/** The professional's agenda and what they do with a reservation. */
export const agendaRoutes: RouteObject[] = [
  { path: pages.agenda, lazy: screen(() => import('#renderer/features/agenda/agenda-page.tsx')) },
  { path: pages.reminders, lazy: screen(() => import('#renderer/features/reminders/reminders-page.tsx')) },
  { path: pages.timeOff, lazy: screen(() => import('#renderer/features/time-off/time-off-page.tsx')) },
  {
    path: pages.busyCalendars,
    lazy: screen(() => import('#renderer/features/other-calendars/other-calendars-page.tsx')),
  },
  {
    path: pages.oldAddress,
    lazy: screen(() => import('#renderer/features/professional-reservation/old-address-page.tsx')),
  },
  { path: pages.scan, lazy: screen(() => import('#renderer/features/scan/scan-page.tsx')) },
  { path: pages.reservation(':id'), lazy: reservationPage() },
  {
    path: pages.cancelReservation(':id'),
    lazy: screen(() => import('#renderer/features/professional-reservation/cancel-page.tsx')),
  },
  {
    path: pages.changeReservation(':id'),
    lazy: screen(() => import('#renderer/features/professional-reservation/change-page.tsx')),
  },
  { path: pages.reservationNews(':notificationId', ':id', 'new'), lazy: reservationPage('new') },
  { path: pages.reservationNews(':notificationId', ':id', 'change'), lazy: reservationPage('change') },
  { path: pages.reservationNews(':notificationId', ':id', 'delete'), lazy: reservationPage('delete') },
];
