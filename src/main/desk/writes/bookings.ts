import type { Amendment, DirectBooking } from '#contract/endpoints/planning.ts';
import { Failure, granted } from '#contract/failure.ts';
import type { Service } from '#contract/models/professional.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import { isTaken } from '#domain/availability.ts';
import { resale } from '#domain/bill-changes.ts';
import { amendedTerms, checkOffered, namesAClient, startsOf } from '#domain/direct-bookings.ts';
import { daysOfStarts } from '#domain/fits.ts';
import { DURATION_MINUTES } from '#domain/limits.ts';
import { quoteOf } from '#domain/money.ts';
import type { Mode } from '#domain/reservation.ts';
import { instantOf, isOnGrid, isoOf, MINUTE } from '#domain/time.ts';
import { calendarOf } from '#main/desk/calendar.ts';
import { changeBill, soldTo } from './bills.ts';
import { bookedClient, holderOf } from './booked-client.ts';
import { type Draft, held, NeedsServer, type Outcome, requireNew } from './draft.ts';
import { buyerOf, newVisit } from './new-visit.ts';
import { makeSession, placesFor, releaseFromPackage } from './sessions.ts';
import { changeVisit, tally } from './tallies.ts';
import { allow, apply, durationOf, writeVisit } from './visit-record.ts';

function offeredService({ shop }: Draft, id: string, mode: Mode): Service {
  const service = held(shop.services.find(({ _id }) => _id === id));
  granted(checkOffered(service, mode));
  return service;
}

/** Only an overlap forbids a direct booking. */
function requireFree({ shop }: Draft, starts: number[], duration: number, movingId?: string): void {
  // A visit that the copy no longer holds may reach into its first day.
  if (Math.min(...starts) - DURATION_MINUTES.max * MINUTE < instantOf(shop.firstDay)) throw new NeedsServer();
  const calendar = calendarOf(shop, daysOfStarts(starts), movingId);
  if (starts.some((from) => isTaken(calendar, { from, to: from + duration * MINUTE })))
    throw new Failure('overlappingReservation');
}

export function bookDirectly(draft: Draft, form: DirectBooking): Outcome {
  const starts = granted(startsOf(form));
  const service = offeredService(draft, form.serviceId, form.mode);
  requireFree(draft, starts, service.duration);
  const client = bookedClient(draft, { ...form, clientId: holderOf(draft, form) ?? form.clientId });
  const places = placesFor(draft, form, { clientId: client._id, serviceId: service._id, count: starts.length });
  const seriesId = starts.length > 1 ? draft.newId('series') : null;

  for (const [index, start] of starts.entries()) {
    const visit = newVisit(draft, { form, service, client, seriesId }, start, index);
    const { _id } = visit.reservation;
    requireNew(draft.shop.visits.get(_id));
    draft.visits.set(_id, visit);
    draft.ties('creates', _id);
    const sold = places[index];
    if (sold) makeSession(draft, _id, sold);
  }
  tally(draft);
  return { subject: { service }, answer: draft.visit(draft.newId('reservation')).reservation };
}

/** Moving or cancelling an online booking concerns its customer, and often money that Premura holds. */
export function requireDirect({ origin }: Reservation): void {
  if (origin !== 'direct') throw new NeedsServer();
}

export function moveDirect(draft: Draft, id: string, { from }: { from: number }): Outcome {
  return changeVisit(draft, id, (before) => {
    requireDirect(before);
    allow(draft, id, 'moveDirect');
    const newFrom = isoOf(from);
    if (newFrom === before.from) return;
    if (!isOnGrid(from)) throw new Failure('offGrid');
    requireFree(draft, [from], durationOf(before), id);
    const move = { from: before.from, newFrom, at: isoOf(draft.now), kind: 'professional' } as const;
    apply(draft, id, 'moveDirect', {
      from: newFrom,
      to: isoOf(from + durationOf(before) * MINUTE),
      movingHistory: [...before.movingHistory, move],
      hasOldAddress: before.hasOldAddress && draft.now < from,
    });
  });
}

export function amendDirect(draft: Draft, id: string, form: Amendment): Outcome {
  return changeVisit(draft, id, (before) => {
    const { mode, serviceId, clientId } = before;
    const { additionalInfo } = form;
    allow(draft, id, 'amendDirect');
    if (additionalInfo !== undefined && !draft.shop.keepsNotes) throw new NeedsServer();
    const service =
      form.serviceId && form.serviceId !== serviceId ? offeredService(draft, form.serviceId, mode) : undefined;
    const named = namesAClient(form, clientId) ? bookedClient(draft, form) : undefined;
    const client = named?._id === clientId ? undefined : named;
    // What a deleted client's visit hides, the copy does not hold.
    if (!client) held(draft.file(clientId));
    if (service ?? client) releaseFromPackage(draft, id);

    const { reservation, bill } = draft.visit(id);
    const visit = { ...reservation.materializedService, mode, isSession: reservation.package !== undefined };
    const { price, duration, place } = granted(
      amendedTerms(visit, form, { service, isAnothers: client !== undefined }),
    );
    const start = Date.parse(before.from);
    if (duration > visit.duration) requireFree(draft, [start], duration, id);
    apply(draft, id, 'amendDirect', {
      to: isoOf(start + duration * MINUTE),
      ...place,
      ...(additionalInfo !== undefined && { additionalInfo }),
      ...(client && {
        clientId: client._id,
        buyer: buyerOf(client),
        bill: { clientId: client._id, clientName: client.name },
      }),
      ...(service && {
        serviceId: service._id,
        materializedService: { name: service.name, description: service.description, price, duration },
      }),
    });
    if (!service && !client && price === visit.price) return;

    const sold = held(bill);
    writeVisit(draft, id, { terms: quoteOf(price, 0), isSold: false, bill: { payments: [], waived: 0 } });
    const unsold = held(draft.visit(id).bill);
    const change = resale(sold, unsold);
    if (change) changeBill(draft, unsold, change, { sold, soldTo: client?.name ?? soldTo(draft, sold) });
  });
}
