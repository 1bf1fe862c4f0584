import ical, { ICalCalendarMethod, type ICalEventData, ICalEventStatus } from 'ical-generator';
import type { Role } from '#contract/endpoint.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import { type PagePath, pageUrl } from '#domain/links.ts';
import * as pages from '#domain/pages.ts';
import { fullName } from '#domain/wording.ts';
import type { Settings } from '#server/settings.ts';

export const CALENDAR_MAKER = { name: 'Premura', prodId: '//Premura//Premura//IT' };
export const uidOf = (reservationId: string): string => `${reservationId}@premura`;

export const routeOf = ({ _id }: Reservation, role: Role): PagePath =>
  role === 'user' ? pages.appointment(_id) : pages.reservation(_id);

/** One UID for life and a sequence that grows with each move, new address and the cancellation, so calendars update and never duplicate. */
function eventOf(settings: Settings, reservation: Reservation, role: Role): ICalEventData {
  const { _id, from, to, address, isCancelled, movingHistory, materializedService, professional, buyer } = reservation;
  const people = role === 'user' ? [professional, ...(reservation.relativeId ? [buyer] : [])] : [buyer];
  return {
    id: uidOf(_id),
    sequence: movingHistory.length + reservation.relocationCount + Number(isCancelled),
    status: isCancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    stamp: new Date(reservation.updatedAt),
    // In UTC: given a zone, the library shifts the times.
    start: new Date(from),
    end: new Date(to),
    summary: [materializedService.name, ...people.map(fullName)].join(' · '),
    location: address || null,
    organizer: { name: 'Premura', email: settings.mail.from },
    url: pageUrl(settings.publicUrl, routeOf(reservation, role)),
  };
}

export function calendarFile(
  settings: Settings,
  reservations: Reservation[],
  role: Role,
  method = ICalCalendarMethod.PUBLISH,
): string {
  const events = reservations.map((reservation) => eventOf(settings, reservation, role));
  return ical({ ...CALENDAR_MAKER, method, events }).toString();
}

export function calendarAttachment(settings: Settings, reservation: Reservation, role: Role): string {
  return calendarFile(settings, [reservation], role, reservation.isCancelled ? ICalCalendarMethod.CANCEL : undefined);
}
