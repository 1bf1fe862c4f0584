import * as pages from '#domain/pages.ts';
import { isOneOf } from '#renderer/ui/paths.ts';

/** The screens that the desktop app serves from its copy. A new one needs the server until it is listed here. */
const FRONT_DESK = [
  pages.agenda,
  pages.reservation(':id'),
  pages.reservationNews(':notificationId', ':id', 'new'),
  pages.reservationNews(':notificationId', ':id', 'change'),
  pages.reservationNews(':notificationId', ':id', 'delete'),
  pages.cancelReservation(':id'),
  pages.timeOff,
  pages.reminders,
  pages.scan,
  pages.till,
  pages.packages,
  pages.clientPackage(':id'),
  pages.clients,
  pages.client(':id'),
  pages.daySheet,
  pages.tillClosing,
  pages.salesReport,
  pages.tools,
  pages.conflicts,
];

/** Their paths read like a client's. */
const AMONG_CLIENTS = [pages.importClients, pages.duplicateClients];

/** Of a professional's screens. `to` may have a query. */
export function needsServer(to: string): boolean {
  const [path = ''] = to.split('?');
  return path.startsWith(`${pages.workspace}/`) && (!isOneOf(FRONT_DESK, path) || isOneOf(AMONG_CLIENTS, path));
}
