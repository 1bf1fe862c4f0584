import { type } from 'arktype';
import { pathOf } from '#contract/client.ts';
import { COPIED_ROUTES, type CopiedRoute } from '#contract/desk/reads.ts';
import type { Endpoint } from '#contract/endpoint.ts';
import { bookingEndpoints } from '#contract/endpoints/booking.ts';
import { clientRecordEndpoints } from '#contract/endpoints/client-records.ts';
import { clientEndpoints } from '#contract/endpoints/clients.ts';
import { packageEndpoints } from '#contract/endpoints/packages.ts';
import { planningEndpoints } from '#contract/endpoints/planning.ts';
import { practiceEndpoints } from '#contract/endpoints/practice.ts';
import { salesEndpoints } from '#contract/endpoints/sales.ts';
import { tillEndpoints } from '#contract/endpoints/till.ts';
import type { Shop } from '#main/desk/shop.ts';
import { agendaReaders } from './agenda.ts';
import { clientReaders } from './clients.ts';
import { packageReaders } from './packages.ts';
import type { Asked, Readers } from './reader.ts';
import { reportReaders } from './reports.ts';
import { reservationReaders } from './reservations.ts';
import { tillReaders } from './till.ts';
import { timeOffReaders } from './time-off.ts';

const READERS: Readers = {
  'GET /config': ({ shop: { config }, now }) => config && { ...config, now: new Date(now).toISOString() },
  'GET /professionaldatas/me': ({ shop }) => shop.profile,
  'GET /billing-profile': ({ shop }) => shop.billingProfile,
  'GET /services': ({ shop, query }) => (query.professionalId === shop.profile._id ? shop.services : undefined),
  ...agendaReaders,
  ...reservationReaders,
  ...timeOffReaders,
  ...clientReaders,
  ...packageReaders,
  ...tillReaders,
  ...reportReaders,
};

/** Only those with a query to read: building the whole API's schemas would slow the app's start. */
const ENDPOINTS: Partial<Record<CopiedRoute, Endpoint>> = {
  ...bookingEndpoints,
  ...clientEndpoints,
  ...clientRecordEndpoints,
  ...packageEndpoints,
  ...planningEndpoints,
  ...practiceEndpoints,
  ...salesEndpoints,
  ...tillEndpoints,
};

/** All that the copy of an earlier version can answer. */
const OF_THE_AGENDA = new Set<CopiedRoute>([
  'GET /config',
  'GET /professionaldatas/me',
  'GET /agenda',
  'GET /reservations',
  'GET /reservations/days',
  'GET /reservations/:id',
  'GET /reservations/:id/series',
]);

const ID = /(?<=\/)[\da-f]{24}(?=\/|$)/;

/** A name that is repeated has a list, as on the server. */
function fieldsOf(search: URLSearchParams): Record<string, unknown> {
  const entries = [...search.keys()].map((name): [string, unknown] => {
    const values = search.getAll(name);
    return [name, values.length > 1 ? values : values[0]];
  });
  return Object.fromEntries(entries);
}

function responseOf(answer: object): Response {
  const headers = { 'cache-control': 'no-store' };
  const page = Array.isArray(answer) ? { items: answer, total: answer.length } : answer;
  if (!('items' in page && 'total' in page)) return Response.json(answer, { headers });
  return Response.json(page.items, { headers: { ...headers, 'odin-count': String(page.total) } });
}

/** What the server would answer to this `GET` at `now`, if its shop were this one. Undefined if the copy cannot tell. */
export function answerRead(shop: Shop, now: number, { pathname, searchParams }: URL): Response | undefined {
  const [id = ''] = ID.exec(pathname) ?? [];
  const route = COPIED_ROUTES.find((each) => pathOf(each, { id }) === pathname);
  if (!route || (shop.isAgendaOnly && !OF_THE_AGENDA.has(route))) return undefined;
  const query: unknown = ENDPOINTS[route]?.query?.(fieldsOf(searchParams));
  if (query instanceof type.errors) return undefined;
  // The query was read by this very route's schema.
  const read = READERS[route] as (asked: Asked) => object | undefined;
  const answer = read({ shop, now, id, query });
  return answer && responseOf(answer);
}
