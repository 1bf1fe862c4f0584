import type { Agenda, AgendaEntry, Period } from '#contract/models/reservation.ts';
import { bookableStarts, type Calendar } from '#domain/availability.ts';
import type { Coordinates } from '#domain/geo.ts';
import { DURATION_MINUTES } from '#domain/limits.ts';
import { openWindows } from '#domain/opening-hours.ts';
import { intervalOf, quarterHoursOf, type SavedPeriod, standing, withInstants } from '#domain/planning.ts';
import { isLive, takesUpTime } from '#domain/reservation.ts';
import { boundsOf, type Day, dayOf, instantOf, type Interval, MINUTE, overlaps, singleDay } from '#domain/time.ts';
import { journeyMinutes } from '#domain/travel.ts';

export interface Placed extends Interval {
  entry: AgendaEntry;
  /** Fractions of the column. */
  left: number;
  width: number;
}

export interface Journey extends Interval {
  minutes: number;
  /** The gap is shorter than the journey. */
  isTight: boolean;
}

/** What is in force of time off or of an extra opening. */
type Stretch = SavedPeriod & Pick<Period, 'note'>;

/** All that one column of the grid draws. */
export interface DayPlan {
  day: Day;
  holiday: string | undefined;
  open: Interval[];
  timeOff: Stretch[];
  extraOpenings: Stretch[];
  busyElsewhere: Interval[];
  entries: Placed[];
  cooldowns: Interval[];
  journeys: Journey[];
}

/** What is left of the column to a live reservation when cancelled ones share its time. */
const LIVE_SHARE = 0.72;
/** A no-show is still read and opened, so it keeps more. */
const WALK_IN_SHARE = 0.5;
/** The strip beside a no-show, to click on for a walk-in. */
const FREE_SHARE = 0.25;

/** Reservations that take up time never overlap. No-shows and cancelled ones step aside for them and for each other. */
function placed(entries: AgendaEntry[]): Placed[] {
  const clusters: Placed[][] = [];
  for (const entry of entries) {
    const item = { ...intervalOf(entry), entry, left: 0, width: 1 };
    const cluster = clusters.at(-1);
    if (cluster?.some((other) => overlaps(other, item))) cluster.push(item);
    else clusters.push([item]);
  }
  return clusters.flatMap((cluster) => {
    const lanes: Placed[][] = [];
    const live = cluster.filter(({ entry }) => takesUpTime(entry.state));
    for (const item of cluster.filter((each) => !live.includes(each))) {
      const lane = lanes.find((others) => !others.some((other) => overlaps(other, item)));
      if (lane) lane.push(item);
      else lanes.push([item]);
    }
    const hasNoShow = cluster.some(({ entry }) => entry.state === 'noShow');
    const [taken, free] = hasNoShow ? [WALK_IN_SHARE, FREE_SHARE] : [LIVE_SHARE, 0];
    const start = live.length > 0 ? taken : free;
    const width = (1 - start) / lanes.length;
    return cluster.map((item) => {
      const lane = lanes.findIndex((others) => others.includes(item));
      if (lane >= 0) return { ...item, left: start + lane * width, width };
      return lanes.length > 0 ? { ...item, width: start } : item;
    });
  });
}

/** The cooldown follows a reservation; the journey leads up to the next, and shows when to leave. */
function gapsOf({ entries, schedulation }: Agenda): Pick<DayPlan, 'cooldowns' | 'journeys'> {
  const live = entries.filter(({ state }) => takesUpTime(state));
  const gaps: Pick<DayPlan, 'cooldowns' | 'journeys'> = { cooldowns: [], journeys: [] };
  for (const [index, entry] of live.entries()) {
    const next = live[index + 1];
    const end = Date.parse(entry.to);
    const nextStart = next ? Date.parse(next.from) : Infinity;
    const isSameDay = next && dayOf(nextStart) === dayOf(Date.parse(entry.from));
    const minutes = isSameDay ? journeyMinutes(schedulation.travelMode, entry.coordinates, next.coordinates) : 0;
    const leaveAt = nextStart - minutes * MINUTE;
    if (minutes > 0)
      gaps.journeys.push({ from: Math.max(end, leaveAt), to: nextStart, minutes, isTight: leaveAt < end });
    const restUntil = Math.min(end + schedulation.cooldownPeriod * MINUTE, leaveAt);
    if (restUntil > end) gaps.cooldowns.push({ from: end, to: restUntil });
  }
  return gaps;
}

interface AgendaCalendar extends Calendar {
  timeOff: Stretch[];
  extraOpenings: Stretch[];
  busyElsewhere: Interval[];
}

/** The agenda as the booking rules read it, for the professional, whom no notice or horizon holds back. */
function calendarOf({ schedulation, holidays, entries, ...periods }: Agenda): AgendaCalendar {
  const extraOpenings = periods.extraOpenings.map(withInstants);
  return {
    ...schedulation,
    minNoticeMinutes: 0,
    horizonDays: Infinity,
    holidays: schedulation.closesOnHolidays ? holidays.map(({ day }) => day) : [],
    timeOff: standing(periods.timeOff.map(withInstants), extraOpenings),
    extraOpenings,
    busyElsewhere: periods.busy?.map(intervalOf) ?? [],
    busy: entries
      .filter(({ state }) => takesUpTime(state))
      .map((entry) => ({ ...intervalOf(entry), place: entry.coordinates })),
  };
}

export function planDay(agenda: Agenda, day: Day): DayPlan {
  const { holidays, entries } = agenda;
  const calendar = calendarOf(agenda);
  const bounds = boundsOf(singleDay(day));
  const touchesDay = (item: Interval): boolean => overlaps(item, bounds);
  const { cooldowns, journeys } = gapsOf(agenda);
  return {
    day,
    holiday: holidays.find((holiday) => holiday.day === day)?.name,
    open: openWindows(calendar, singleDay(day)),
    timeOff: calendar.timeOff.filter(touchesDay),
    extraOpenings: standing(calendar.extraOpenings, agenda.timeOff.map(withInstants)).filter(touchesDay),
    busyElsewhere: calendar.busyElsewhere.filter(touchesDay),
    entries: placed(entries.filter((entry) => touchesDay(intervalOf(entry)))),
    cooldowns: cooldowns.filter(touchesDay),
    journeys: journeys.filter(touchesDay),
  };
}

export const liveIn = ({ entries }: DayPlan): Placed[] => entries.filter(({ entry }) => isLive(entry.state));

export const busyIn = ({ entries }: DayPlan): Placed[] => entries.filter(({ entry }) => takesUpTime(entry.state));

const USUAL_OPENING = 9 * 60;
const USUAL_VISIT = 60;

/** Where a new booking starts when no spot was clicked: the day's first free start, for an hour or else for less. */
export function firstFreeStart(agenda: Agenda | undefined, day: Day, now: number, place?: Coordinates): number {
  const firstFor = (duration: number): number | undefined =>
    agenda && bookableStarts(calendarOf(agenda), { duration, place }, singleDay(day), now)[0];
  const opening = instantOf(day, USUAL_OPENING);
  const coming = quarterHoursOf(day).find((start) => start >= Math.max(now, opening));
  return firstFor(USUAL_VISIT) ?? firstFor(DURATION_MINUTES.default) ?? coming ?? opening;
}
