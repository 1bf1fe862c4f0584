import ICAL from 'ical.js';
import { DAY, type Interval } from '#domain/time.ts';
import { ROME, UTC, type Zone } from './zones.ts';

/** A date or a time as the file writes it. */
export interface Moment {
  wall: number;
  zone: Zone;
  isDate: boolean;
}

export const instantAt = ({ wall, zone }: Moment): number => zone(wall);

/** Days follow the clocks; the rest is elapsed time. */
export interface Length {
  days: number;
  ms: number;
}

export interface Rule {
  /** Without its UNTIL, which need not be in the zone of the start. */
  text: string;
  lastStart: number;
}

/** All that is read of an event. Its title, place and people never are. */
export interface CalendarEvent {
  uid: string;
  sequence: number;
  isBusy: boolean;
  start: Moment;
  length: Length;
  rules: Rule[];
  added: { start: Moment; length?: Length }[];
  excluded: Moment[];
  /** The occurrence of its series that this event stands in for, and whether it changes the later ones too. */
  replaces?: Moment & { andLater: boolean };
  reservationId?: string;
}

type Zones = (tzid?: string) => Zone;
type Value = string | [start: string, endOrDuration: string];

/** ical.js knows only the zones that a file defines, so values are taken as jCal has them. */
const valuesOf = (property: ICAL.Property): Value[] => (property.toJSON() as Value[]).slice(3);

/** A whole day is Rome's, as every day of the agenda is. */
function momentOf(text: string, zone: Zone): Moment {
  const [, day, time, utc] = /^(\d{4}-\d\d-\d\d)(?:T(\d\d:\d\d:\d\d)(Z)?|T::)?$/.exec(text) ?? [];
  const wall = Date.parse(`${day}T${time ?? '00:00:00'}Z`);
  if (Number.isNaN(wall)) throw new RangeError('Not a date');
  return time ? { wall, zone: utc ? UTC : zone, isDate: false } : { wall, zone: ROME, isDate: true };
}

function lengthOf(start: Moment, end: Moment | string): Length {
  if (typeof end === 'string') {
    const duration = ICAL.Duration.fromString(end);
    const days = (duration.weeks * 7 + duration.days) * (duration.isNegative ? -1 : 1);
    return { days, ms: duration.toSeconds() * 1000 - days * DAY };
  }
  if (start.isDate && end.isDate) return { days: (end.wall - start.wall) / DAY || 1, ms: 0 };
  return { days: 0, ms: instantAt(end) - instantAt(start) };
}

export const intervalFrom = ({ wall, zone }: Moment, { days, ms }: Length): Interval => ({
  from: zone(wall),
  to: zone(wall + days * DAY) + ms,
});

/** The dates, times or periods of a property. One that names no zone is in `usual`. */
export function datesOf(property: ICAL.Property, zones: Zones, usual = zones()): CalendarEvent['added'] {
  const tzid = property.getFirstParameter('tzid');
  const zone = tzid ? zones(tzid) : usual;
  return valuesOf(property).map((value) => {
    if (typeof value === 'string') return { start: momentOf(value, zone) };
    const [start, end] = [momentOf(value[0], zone), value[1]];
    return { start, length: lengthOf(start, end.includes('P') ? end : momentOf(end, zone)) };
  });
}

function ruleOf(property: ICAL.Property, { zone }: Moment): Rule {
  const [, , , { until, ...parts }] = property.toJSON() as [string, object, string, { until?: string }];
  const text = ICAL.Recur.fromData(parts).toString();
  if (!until) return { text, lastStart: Infinity };
  const last = momentOf(until, zone);
  return { text, lastStart: last.isDate ? zone(last.wall + DAY) - 1 : instantAt(last) };
}

/** The UID and the link of `reservations/mail/calendar.ts`. A program that copies an event keeps one or the other. */
const FROM_PREMURA = /\b([\da-f]{24})@premura\b|\/professional\/reservations\/([\da-f]{24})\b/;

/** Throws if its dates make no sense. */
export function readEvent(event: ICAL.Component, zones: Zones): CalendarEvent {
  const text = (name: string): string => {
    const property = event.getFirstProperty(name);
    return property ? String(valuesOf(property)[0]).trim() : '';
  };
  const says = (name: string, word: string): boolean => text(name).toUpperCase() === word;
  const dates = (name: string, usual?: Zone): CalendarEvent['added'] =>
    event.getAllProperties(name).flatMap((property) => datesOf(property, zones, usual));

  // A cancelled occurrence may give nothing but its id.
  const start = (dates('dtstart')[0] ?? dates('recurrence-id')[0])?.start;
  if (!start) throw new RangeError('No start');
  const end = dates('dtend', start.isDate ? undefined : start.zone)[0]?.start;
  const length = lengthOf(start, end ?? (text('duration') || start));
  if (length.days < 0 || length.ms < 0) throw new RangeError('It ends before it starts');
  const replaces = dates('recurrence-id', start.zone)[0]?.start;
  const range = event.getFirstProperty('recurrence-id')?.getFirstParameter('range');
  const [, inUid, inLink] = FROM_PREMURA.exec(['uid', 'url', 'description'].map(text).join(' ')) ?? [];
  return {
    uid: text('uid'),
    sequence: Number(text('sequence')) || 0,
    isBusy:
      !says('status', 'CANCELLED') && !says('transp', 'TRANSPARENT') && !says('x-microsoft-cdo-busystatus', 'FREE'),
    start,
    length,
    rules: event.getAllProperties('rrule').map((property) => ruleOf(property, start)),
    added: dates('rdate', start.zone),
    excluded: dates('exdate', start.zone).map((each) => each.start),
    replaces: replaces && { ...replaces, andLater: range?.toUpperCase() === 'THISANDFUTURE' },
    reservationId: inUid ?? inLink,
  };
}
