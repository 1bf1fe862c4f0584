import { tzOffset } from '@date-fns/tz/tzOffset';
import ICAL from 'ical.js';
import { DAY, MINUTE, TIME_ZONE } from '#domain/time.ts';

/** Turns a time on the zone's clocks, counted as if it were UTC, into an instant. */
export type Zone = (wall: number) => number;

export const UTC: Zone = (wall) => wall;

/** As RFC 5545 has it: a repeated time is its first pass, and a skipped one keeps the offset from before. */
const named =
  (name: string): Zone =>
  (wall) => {
    const offsetAt = (instant: number): number => tzOffset(name, new Date(instant)) * MINUTE;
    const [before, after] = [offsetAt(wall - DAY), offsetAt(wall + DAY)];
    const isAfter = before !== after && offsetAt(wall - before) !== before && offsetAt(wall - after) === after;
    return wall - (isAfter ? after : before);
  };

export const ROME: Zone = named(TIME_ZONE);

function isKnown(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

function described(definition: ICAL.Component): Zone {
  const zone = new ICAL.Timezone(definition);
  return (wall) => wall - zone.utcOffset(ICAL.Time.fromJSDate(new Date(wall), true)) * 1000;
}

/**
 * Finds a zone by its TZID. A name like Europe/Rome comes before the file's own definition, which may be out of date;
 * Outlook's names have only that. A time with no zone is in the calendar's, or else in Rome's.
 */
export function zonesOf(calendar: ICAL.Component): (tzid?: string) => Zone {
  const ownName = String(calendar.getFirstPropertyValue('x-wr-timezone'));
  const usual = isKnown(ownName) ? named(ownName) : ROME;
  const definitions = calendar.getAllSubcomponents('vtimezone');
  const zones = new Map<string, Zone>();
  function find(tzid: string): Zone {
    const definition = definitions.find((each) => each.getFirstPropertyValue('tzid') === tzid);
    if (isKnown(tzid) && (tzid.includes('/') || !definition)) return named(tzid);
    return definition ? described(definition) : usual;
  }
  return (tzid) => {
    if (!tzid) return usual;
    const zone = zones.get(tzid) ?? find(tzid);
    zones.set(tzid, zone);
    return zone;
  };
}
