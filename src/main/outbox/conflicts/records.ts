import type { DeskChange } from '#contract/desk/changes.ts';
import type { Subject } from '#contract/desk/seen.ts';
import type { VisitNote } from '#contract/endpoints/client-records.ts';
import type { Client } from '#contract/models/client.ts';
import type { Service } from '#contract/models/professional.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import type { ClientFile, SyncedReservation } from '#contract/models/sync.ts';
import type { Bill, TillPayment } from '#contract/models/till.ts';
import { MINUTE } from '#domain/time.ts';
import type { Shop } from '#main/desk/shop.ts';
import { reservationsWhere } from '#main/desk/visits.ts';
import type { Entry } from '#main/outbox/entry.ts';

// The records that a change is about: `my…` as it left them on this computer, `…In` as a shop has them.

export const textOf = (value: unknown): string | undefined => (typeof value === 'string' && value ? value : undefined);

export const minutesOf = ({ from, to }: Reservation): number => (Date.parse(to) - Date.parse(from)) / MINUTE;

export const isBooking = ({ route }: Pick<DeskChange, 'route'>): boolean => route === 'POST /reservations/direct';

export const namesVisit = ({ route }: DeskChange): boolean => / \/(reservations|performed-services)\/:id/.test(route);

const namesNote = ({ route }: DeskChange): boolean => route.includes('visit-notes');

/** In the order of their dates. */
export const myBookings = ({ edits, footprint }: Entry): Reservation[] =>
  (edits.visits ?? [])
    .map(({ reservation }) => reservation)
    .filter(({ _id }) => footprint.creates.includes(_id))
    .toSorted((a, b) => a.from.localeCompare(b.from));

/** Of the visit or the package. */
function targetOf(entry: Entry): string | undefined {
  const { change, edits } = entry;
  if (isBooking(change)) return myBookings(entry)[0]?._id;
  if (change.route === 'POST /scans') return entry.footprint.changes[0];
  return change.route.includes('/till-payments/') ? edits.tillLines?.[0]?.billId : change.id;
}

function visitAmong(visits: Iterable<SyncedReservation>, id: string | undefined): SyncedReservation | undefined {
  return Iterator.from(visits).find(
    ({ reservation }) => reservation._id === id || reservation.performedServiceId === id,
  );
}

const packageBillAmong = (files: Iterable<ClientFile>, id: string | undefined): Bill | undefined =>
  Iterator.from(files)
    .flatMap(({ packages }) => packages)
    .find(({ bill }) => bill._id === id)?.bill;

export const myVisit = (entry: Entry): SyncedReservation | undefined =>
  visitAmong(entry.edits.visits ?? [], targetOf(entry));

export function visitIn(shop: Shop, entry: Entry): SyncedReservation | undefined {
  const id = myVisit(entry)?.reservation._id ?? targetOf(entry);
  return shop.visits.get(id ?? '') ?? (namesVisit(entry.change) ? visitAmong(shop.visits.values(), id) : undefined);
}

export const myBill = (entry: Entry): Bill | undefined =>
  myVisit(entry)?.bill ?? packageBillAmong(entry.edits.clients ?? [], targetOf(entry));

export const billIn = (shop: Shop, entry: Entry): Bill | undefined =>
  myBill(entry)?.kind === 'package'
    ? packageBillAmong(shop.clients.values(), targetOf(entry))
    : visitIn(shop, entry)?.bill;

/** The money that this very change entered. */
export const myPayment = (entry: Entry): TillPayment | undefined =>
  myBill(entry)?.payments.find(({ _id }) => entry.footprint.creates.includes(_id));

export function myFile(entry: Entry): ClientFile | undefined {
  const { change, edits } = entry;
  const id = myVisit(entry)?.reservation.clientId ?? myBill(entry)?.clientId;
  const isClients = change.route.includes(' /clients') || namesNote(change);
  return isClients ? edits.clients?.[0] : edits.clients?.find(({ client }) => client._id === id);
}

/** The client that the change adds, on its own or by a name typed in a booking. */
export const myNewClient = ({ edits, footprint }: Entry): Client | undefined =>
  edits.clients?.find(({ client }) => footprint.creates.includes(client._id))?.client;

export function myNote(entry: Entry): VisitNote | undefined {
  const ids = [entry.change.id, ...entry.footprint.creates];
  return myFile(entry)?.visitNotes.find(({ _id }) => ids.includes(_id));
}

/** A merge takes a note to another client. */
export function noteIn(shop: Shop, { change }: Entry): VisitNote | undefined {
  if (!change.route.includes(' /visit-notes/')) return undefined;
  const notes = shop.clients.values().flatMap(({ visitNotes }) => visitNotes);
  return notes.find(({ _id }) => _id === change.id);
}

export const serviceIn = (shop: Shop, id: unknown): Service | undefined => shop.services.find(({ _id }) => _id === id);

/** The client who must exist for the change to be made. */
export function neededClientId(shop: Shop, entry: Entry): string | undefined {
  const { route, id, body } = entry.change;
  if (route.includes(' /clients/:id')) return id;
  if (route === 'PUT /visit-notes/:id') return noteIn(shop, entry) ? undefined : myFile(entry)?.client._id;
  return textOf(body.clientId);
}

/** For a change that the rules refuse, and so give no subject of. */
export function subjectIn(shop: Shop, entry: Entry): Subject {
  const { change } = entry;
  if (isBooking(change)) return { service: serviceIn(shop, change.body.serviceId) };
  if (namesVisit(change)) return { reservation: visitIn(shop, entry)?.reservation };
  return { bill: billIn(shop, entry), note: noteIn(shop, entry) };
}

/** What a series' cancellation would still cancel after the visit that it names. */
export function laterDatesIn(shop: Shop, entry: Entry): Reservation[] {
  const visit = visitIn(shop, entry)?.reservation;
  if (entry.change.route !== 'POST /reservations/:id/seriesCancellation' || !visit?.seriesId) return [];
  return reservationsWhere(
    shop,
    ({ seriesId, state, from }) => seriesId === visit.seriesId && state === 'confirmed' && from > visit.from,
  );
}
