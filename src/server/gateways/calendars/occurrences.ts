import { RRuleTemporal } from 'rrule-temporal';
import type { Occurrence } from '#domain/busy-calendars.ts';
import { DAY, type Interval, overlaps } from '#domain/time.ts';
import { type CalendarEvent, instantAt, intervalFrom, type Moment, type Rule } from './events.ts';

/** More than any zone is from UTC. */
const ZONE_MARGIN = DAY;

/** The rule runs on the wall clock, which keeps 09:00 at 09:00 when the clocks change. */
function startsBy({ text, lastStart }: Rule, start: Moment, { from, to }: Interval): Moment[] {
  const [first, last] = [from - ZONE_MARGIN, Math.min(to, lastStart) + ZONE_MARGIN];
  if (last < first) return [];
  const stamp = new Date(start.wall).toISOString().replaceAll(/[:-]|\.\d+/g, '');
  return new RRuleTemporal({ rruleString: `DTSTART:${stamp}\nRRULE:${text}` })
    .between(new Date(Math.max(first, start.wall)), new Date(Math.max(last, start.wall)), true)
    .map(({ epochMilliseconds: wall }) => ({ ...start, wall }))
    .filter((moment) => instantAt(moment) <= lastStart);
}

const dayNumber = ({ wall }: Moment): number => Math.floor(wall / DAY);

/** A date names whatever starts on that day, and a whole day may be named by its midnight. */
function among(moments: Moment[]): (start: Moment) => boolean {
  const instants = new Set(moments.map(instantAt));
  const dates = new Set(moments.filter(({ isDate }) => isDate).map(dayNumber));
  const midnights = new Set(moments.filter(({ wall }) => wall % DAY === 0).map(dayNumber));
  return (start) => (start.isDate ? midnights : dates).has(dayNumber(start)) || instants.has(instantAt(start));
}

/** The busy times of an event that touch `span`. `changes` are the events that stand in for some of its occurrences. */
export function occurrencesOf(event: CalendarEvent, changes: CalendarEvent[], span: Interval): Occurrence[] {
  const { start, rules, added, excluded, reservationId } = event;
  const onward = changes
    .flatMap((change) => (change.replaces?.andLater ? { change, since: instantAt(change.replaces) } : []))
    .map(({ change, since }) => ({ change, since, shift: instantAt(change.start) - since }))
    .toSorted((a, b) => a.since - b.since);
  if (!event.isBusy && onward.length === 0) return [];

  // One that starts outside the span may last into it, or be moved into it.
  const moved = Math.max(0, ...onward.map(({ shift }) => Math.abs(shift)));
  const lasts = Math.max(...[event, ...changes].map(({ length }) => length.days * DAY + length.ms));
  const starts = { from: span.from - lasts - moved, to: span.to + moved };
  const ruled = event.replaces ? [] : rules.flatMap((rule) => startsBy(rule, start, starts));
  const all: CalendarEvent['added'] = [
    ...[start, ...ruled.filter(({ wall }) => wall !== start.wall)].map((each) => ({ start: each })),
    ...added,
  ];

  const isLeftOut = among([...excluded, ...changes.flatMap(({ replaces }) => replaces ?? [])]);
  const isRecurring = rules.length > 0 || event.replaces !== undefined;
  return all.flatMap((each) => {
    if (isLeftOut(each.start)) return [];
    const { change = event, shift = 0 } = onward.findLast(({ since }) => since <= instantAt(each.start)) ?? {};
    const { from, to } = intervalFrom({ ...each.start, wall: each.start.wall + shift }, each.length ?? change.length);
    return change.isBusy && to > from && overlaps({ from, to }, span) ? { from, to, isRecurring, reservationId } : [];
  });
}
