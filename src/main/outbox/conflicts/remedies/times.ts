import type { DeskChange, DeskRoute } from '#contract/desk/changes.ts';
import type { Clash } from '#contract/desktop/conflicts.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import { isoOf } from '#domain/time.ts';
import { type Case, idsOf } from '#main/outbox/conflicts/case.ts';
import type { Draft } from '#main/outbox/conflicts/draft.ts';
import { isBooking, minutesOf, myBookings, myNewClient, myVisit, visitIn } from '#main/outbox/conflicts/records.ts';
import { withMoneyTaken } from './money.ts';

const ONE_DATE = { weeks: undefined, sessions: undefined, weekDays: undefined, skip: undefined };
export const NO_NAME = { clientName: undefined, clientPhone: undefined, isNewClient: undefined };

/** These still have something to say of a visit that is written in anew. */
const AFTER_BOOKING: DeskRoute[] = [
  'PUT /performed-services/:id',
  'POST /reservations/:id/noShow',
  'POST /reservations/:id/payments',
];

/** Books, and gives each date the price and the length in `seen`: those that the client was told. */
export function book({ desk }: Case, draft: Draft, key: string, change: DeskChange): void {
  const booked = draft.add(key, change);
  const { price, duration } = change.seen;
  for (const visit of booked ? myBookings({ key, change, after: [], ...booked }) : []) {
    const body = {
      ...(price !== undefined && price !== visit.total && !visit.package && { price }),
      ...(duration !== undefined && duration !== minutesOf(visit) && { duration }),
    };
    if (Object.keys(body).length > 0)
      draft.add(desk.newKey(), { ...change, route: 'PUT /reservations/:id/direct', id: visit._id, body });
  }
}

/** From now on the dependants mean the booking that `key` makes. */
function follow({ desk }: Case, draft: Draft, visit: Reservation, key: string, index: number): void {
  const newId = idsOf(desk, key);
  draft.ids[visit._id] = newId('reservation', index);
  draft.ids[visit.performedServiceId] = newId('performedService', index);
}

function writeInAnew(held: Case, draft: Draft, mine: Reservation, theirs: Reservation | undefined, from: number): void {
  const { desk, shop, entry } = held;
  const { route, body, madeAt } = entry.change;
  const { clientName, clientPhone, isNewClient } = body;
  const clientId = shop.clients.has(mine.clientId ?? '') ? mine.clientId : theirs?.clientId;
  const booking: DeskChange = {
    route: 'POST /reservations/direct',
    madeAt,
    body: {
      serviceId: mine.serviceId,
      from: isoOf(from),
      mode: mine.mode,
      ...(myNewClient(entry) ? { clientName, clientPhone, isNewClient } : { clientId }),
      ...(mine.mode === 'home' && { address: mine.address, coordinates: mine.coordinates ?? undefined }),
      additionalInfo: mine.additionalInfo ?? undefined,
      drawsOnPackages: Boolean(mine.package) && body.paidWith !== 'package',
    },
    seen: { price: mine.package?.ownPrice ?? mine.total, duration: minutesOf(mine) },
  };
  const goesOn = AFTER_BOOKING.includes(route);
  const key = goesOn ? desk.newKey() : entry.key;
  book(held, draft, key, booking);
  follow(held, draft, mine, key, 0);
  if (goesOn) draft.add(entry.key, draft.withNewIds(withMoneyTaken(entry)));
}

export function place(held: Case, draft: Draft, from: number): void {
  const { desk, shop, entry } = held;
  const { key, change } = entry;
  const [mine, theirs] = [myVisit(entry)?.reservation, visitIn(shop, entry)?.reservation];
  if (isBooking(change))
    return book(held, draft, key, { ...change, body: { ...change.body, ...ONE_DATE, from: isoOf(from) } });
  if (mine && (!theirs || theirs.state === 'cancelled')) return writeInAnew(held, draft, mine, theirs, from);
  const move: DeskChange = { ...change, route: 'PUT /reservations/:id/dates', body: { from: isoOf(from) } };
  if (change.route === move.route) return void draft.add(key, move);
  // A visit that was made longer moves first.
  draft.add(desk.newKey(), move);
  draft.add(key, change);
}

/** The rest of the series stays as it is. A date that moves becomes a booking of its own. */
export function placeDates(held: Case, draft: Draft, clashes: Clash[], starts: (number | null)[]): void {
  const { desk, entry } = held;
  const { change } = entry;
  const clashOf = (visit: Reservation): number => clashes.findIndex(({ from }) => from === Date.parse(visit.from));
  const dates = myBookings(entry);
  const kept = dates.filter((visit) => clashOf(visit) < 0);
  const { skip = [], sessions } = change.body as { skip?: string[]; sessions?: number };
  let { body } = change;

  function bookAs(visits: Reservation[], dated: DeskChange['body']): void {
    const key = draft.entries.length === 0 ? entry.key : desk.newKey();
    book(held, draft, key, { ...change, body: { ...body, ...dated } });
    visits.forEach((visit, index) => follow(held, draft, visit, key, index));
    // Only the first may add the client.
    const clientId = draft.entries[0] && myVisit(draft.entries[0])?.reservation.clientId;
    body = { ...body, ...NO_NAME, clientId };
  }

  const skipped = [...skip, ...clashes.map(({ from }) => isoOf(from))];
  if (kept.length > 0) bookAs(kept, { skip: skipped, sessions: sessions && kept.length });
  for (const [index, visit] of dates.entries()) {
    const start = starts[clashOf(visit)];
    if (start) bookAs([visit], { ...ONE_DATE, from: isoOf(start) });
    // Ids go by place in the series, so its old one may now be another date's. This one is nobody's.
    else if (start === null) follow(held, draft, visit, entry.key, -1 - index);
  }
}
