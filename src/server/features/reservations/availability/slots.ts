import type { Wanted } from '#contract/endpoints/booking.ts';
import type { Slot } from '#contract/models/reservation.ts';
import { bookableDays, bookableStarts, type Calendar, type Visit } from '#domain/availability.ts';
import { daysOfMonth } from '#domain/calendar.ts';
import { visitOf } from '#domain/fits.ts';
import { placesOf } from '#domain/service.ts';
import { type Day, dayOf, type DayRange, isoOf, MINUTE, type Month, singleDay } from '#domain/time.ts';
import type { Scope } from '#server/app.ts';
import { notFound } from '#server/failure.ts';
import { loadBookableService, online, serves } from './bookable-service.ts';
import { firstStarts } from './first-starts.ts';
import { openedBy } from './own-link.ts';

/** Finds what is to be fitted into which calendar, for a range of days. Null: nothing can be booked at all. */
export type Fitting = (range: DayRange) => Promise<{ calendar: Calendar; visit: Visit } | null>;

export function slotOf(from: number, duration: number): Slot {
  return {
    from: isoOf(from),
    to: isoOf(from + duration * MINUTE),
    type: 'availableStandard',
  };
}

export function newBooking({ db }: Scope, professionalId: string, wanted: Wanted): Fitting {
  return async (range) => {
    const service = online(await loadBookableService(db, wanted.serviceId, range));
    if (service.professionalId !== professionalId) throw notFound();
    const mode = wanted.mode ?? placesOf(service, service)[0] ?? 'store';
    return serves(openedBy(service, wanted.linkKey), mode, wanted.near)
      ? { calendar: service.calendar, visit: visitOf(service, mode, wanted.near) }
      : null;
  };
}

export async function slotsOfDay(fitting: Fitting, day: Day, now: number): Promise<Slot[]> {
  const range = singleDay(day);
  const fit = await fitting(range);
  return fit ? bookableStarts(fit.calendar, fit.visit, range, now).map((from) => slotOf(from, fit.visit.duration)) : [];
}

export async function daysWithSlots(fitting: Fitting, month: Month, now: number): Promise<Day[]> {
  const range = daysOfMonth(month);
  const fit = await fitting(range);
  return fit ? bookableDays(fit.calendar, fit.visit, range, now) : [];
}

export async function firstSlot(scope: Scope, professionalId: string, wanted: Wanted): Promise<Slot[]> {
  const fit = await newBooking(scope, professionalId, wanted)(singleDay(dayOf(scope.now)));
  if (!fit) return [];
  const starts = await firstStarts(scope, new Map([[professionalId, fit.visit]]));
  return (starts.get(professionalId) ?? []).slice(0, 1).map((from) => slotOf(from, fit.visit.duration));
}
