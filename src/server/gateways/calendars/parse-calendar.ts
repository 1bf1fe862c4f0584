import ICAL from 'ical.js';
import type { Occurrence } from '#domain/busy-calendars.ts';
import { type Interval, overlaps } from '#domain/time.ts';
import type { CalendarReading } from './calendar-gateway.ts';
import { type CalendarEvent, datesOf, instantAt, intervalFrom, readEvent } from './events.ts';
import { occurrencesOf } from './occurrences.ts';
import { zonesOf } from './zones.ts';

const MAX_OCCURRENCES = 10_000;

const EVENT = /^BEGIN:VEVENT\s.*?^END:VEVENT\b/gims;
/** A file that was cut short must not pass for one with fewer events. */
const WHOLE = /^BEGIN:VCALENDAR\s.*\nEND:VCALENDAR$/is;

function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Of several versions of one event, the latest. */
function current(events: CalendarEvent[]): CalendarEvent[] {
  const versions = Map.groupBy(events, ({ replaces }) => replaces && instantAt(replaces));
  return [...versions.values()].flatMap((same) => {
    const latest = same.reduce((highest, { sequence }) => Math.max(highest, sequence), 0);
    return same.filter(({ sequence }) => sequence >= latest);
  });
}

/** What a calendar that shares only its free and busy times says. */
function busyPeriodsOf(calendar: ICAL.Component, zones: ReturnType<typeof zonesOf>): Occurrence[] {
  return calendar
    .getAllSubcomponents('vfreebusy')
    .flatMap((each) => each.getAllProperties('freebusy'))
    .filter((property) => property.getFirstParameter('fbtype')?.toUpperCase() !== 'FREE')
    .flatMap((property) => datesOf(property, zones))
    .flatMap(({ start, length }) => (length ? { ...intervalFrom(start, length), isRecurring: false } : []));
}

function readAll(text: string, span: Interval): CalendarReading {
  const calendar = ICAL.Component.fromString(text.replaceAll(EVENT, ''));
  const zones = zonesOf(calendar);
  // One by one, since ical.js refuses a whole file for one bad line, and years of events would fill the memory.
  const read = Array.from(text.matchAll(EVENT), ([block]) =>
    attempt(() => readEvent(ICAL.Component.fromString(block), zones)),
  );
  const events = read.filter((event) => event !== undefined);
  if (events.length === 0 && read.length > 0) return { fault: 'notACalendar' };
  let unreadable = read.length - events.length;

  const found = busyPeriodsOf(calendar, zones).filter((period) => period.to > period.from && overlaps(period, span));
  for (const versions of Map.groupBy(events, ({ uid }, index) => uid || index).values()) {
    const series = current(versions);
    const changes = series.filter(({ replaces }) => replaces);
    for (const event of series) {
      try {
        found.push(...occurrencesOf(event, event.replaces ? [] : changes, span));
      } catch (error) {
        // The library has no class for a rule that passes its limits.
        if (error instanceof Error && error.message.startsWith('Maximum')) return { fault: 'calendarTooLarge' };
        unreadable += 1;
      }
      if (found.length > MAX_OCCURRENCES) return { fault: 'calendarTooLarge' };
    }
  }
  if (found.length > MAX_OCCURRENCES) return { fault: 'calendarTooLarge' };
  const cut = found.map((each) => ({ ...each, from: Math.max(each.from, span.from), to: Math.min(each.to, span.to) }));
  return { occurrences: cut, unreadable };
}

/** The busy times of an iCalendar file. */
export function parseCalendar(file: string, span: Interval): CalendarReading {
  const text = file.trim();
  return (WHOLE.test(text) && attempt(() => readAll(text, span))) || { fault: 'notACalendar' };
}
