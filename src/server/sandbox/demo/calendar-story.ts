import ical from 'ical-generator';
import { addDays, weekOf } from '#domain/calendar.ts';
import { type Day, dayOf, instantOf, type Interval, overlaps } from '#domain/time.ts';
import type { Download } from '#server/gateways/calendars/calendar-gateway.ts';
import type { Cast } from './login-stories.ts';
import type { World } from './world.ts';

/** No name under `.example` exists, and this one is never looked up. The file is named after the demo's first Monday. */
const HOST = 'calendar.example';
const WEEKS = 26;

function familyTimes(monday: Day): Interval[] {
  const on = (days: number, from: number, to: number): Interval => ({
    from: instantOf(addDays(monday, days), from * 60),
    to: instantOf(addDays(monday, days), to * 60),
  });
  const lunches = Array.from({ length: WEEKS }, (_, week) => [on(week * 7, 13, 14), on(week * 7 + 2, 13, 14)]);
  // A Tuesday afternoon that falls on the weekly client.
  return [...lunches.flat(), on(3 * 7 + 1, 17.5, 19)];
}

/** Answers for the demo's calendar from memory, and leaves any other address to `download`. */
export const withDemoCalendar =
  (download: Download): Download =>
  async (url) => {
    const { hostname, pathname } = new URL(url);
    if (hostname !== HOST) return download(url);
    const [, monday] = /^\/(20\d\d-[01]\d-[0-3]\d)\.ics$/.exec(pathname) ?? [];
    if (!monday || Number.isNaN(Date.parse(monday))) return { fault: 'calendarRefused' };
    const events = familyTimes(monday).map(({ from, to }) => ({ start: new Date(from), end: new Date(to) }));
    return { text: ical({ events }).toString() };
  };

/** The demo professional's family calendar. It comes after the appointments, as a clash does. */
export function tellCalendarStory({ dice, rows, now }: World, { professional: { id: professionalId } }: Cast): void {
  const monday = weekOf(dayOf(now)).firstDay;
  const [calendarId, readAt, times] = [dice.id(), new Date(now), familyTimes(monday)];
  const url = `https://${HOST}/${monday}.ics`;
  rows.busyCalendars.push({ id: calendarId, professionalId, url, name: 'Famiglia', readAt, triedAt: readAt });
  for (const { from, to } of times)
    rows.busyTimes.push({ calendarId, professionalId, startsAt: new Date(from), endsAt: new Date(to) });
  for (const { id, state, startsAt, endsAt, ...row } of rows.reservations) {
    if (row.professionalId !== professionalId || state !== 'confirmed') continue;
    if (times.some((busy) => overlaps(busy, { from: startsAt.getTime(), to: endsAt.getTime() })))
      rows.clashes.push({ reservationId: id, professionalId, startsAt });
  }
}
