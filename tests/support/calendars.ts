import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';

/** An iCalendar file. An event is its lines, with spaces between them. */
export function calendarOf(...events: string[]) {
  const blocks = events.flatMap((lines) => ['BEGIN:VEVENT', ...lines.split(/ (?=[A-Z-]+[:;])/), 'END:VEVENT']);
  return ['BEGIN:VCALENDAR', 'VERSION:2.0', ...blocks, 'END:VCALENDAR', ''].join('\r\n');
}

/** Somebody's calendar server, on loopback. */
export async function serveCalendars(answer: RequestListener) {
  const server = createServer(answer).listen(0, '127.0.0.1').unref();
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    server,
    port,
    url: `http://127.0.0.1:${port}`,
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
}

let empty: ReturnType<typeof serveCalendars> | undefined;

/** Served for as long as the process lives. */
export async function emptyCalendarUrl() {
  empty ??= serveCalendars((_, response) => response.end(calendarOf()));
  return `${(await empty).url}/vuoto.ics`;
}
