import { MORNING_ENDS_BY, type ScheduleEntry, WEEK_DAYS, type WeekDay } from '#domain/schedule.ts';
import { GRID_MINUTES, minutesOf, timeOf } from '#domain/time.ts';

/** A schedule entry while it is edited. A continuous one shows only its first and last time. */
export interface Entry extends ScheduleEntry {
  isContinuous: boolean;
  /** The end of a half that was unticked, and the break of a day made continuous: each comes back with its switch. */
  morningEnded?: string;
  afternoonEnded?: string;
  lunch?: [from: string, to: string];
}

export type TimeName = Exclude<keyof ScheduleEntry, 'weekDays'>;
export type Half = 'morning' | 'afternoon';

const USUAL = { morningFrom: '09:00', morningTo: MORNING_ENDS_BY, afternoonFrom: '14:00', afternoonTo: '18:00' };
const END_OF_DAY = '24:00';

const nextTime = (time: string): string => timeOf(minutesOf(time) + GRID_MINUTES);

export const isOpen = (entry: ScheduleEntry, half: Half): boolean => entry[`${half}From`] !== entry[`${half}To`];

export function entryOf({ weekDays, morningFrom, morningTo, afternoonFrom, afternoonTo }: ScheduleEntry): Entry {
  const isContinuous = morningFrom < morningTo && morningTo === afternoonFrom && afternoonFrom < afternoonTo;
  return { weekDays, morningFrom, morningTo, afternoonFrom, afternoonTo, isContinuous };
}

export const freeWeekDays = (entries: Entry[]): WeekDay[] =>
  WEEK_DAYS.filter((day) => !entries.some(({ weekDays }) => weekDays.includes(day)));

/** Monday to Friday to begin with, then the first day that is left. */
export function newEntry(entries: Entry[]): Entry {
  return entryOf({ ...USUAL, weekDays: freeWeekDays(entries).slice(0, entries.length === 0 ? 5 : 1) });
}

export function withHalf(entry: Entry, half: Half, open: boolean): Entry {
  const [from, to] = [`${half}From`, `${half}To`] as const;
  const ended = entry[`${half}Ended`];
  if (!open) return { ...entry, [to]: entry[from], [`${half}Ended`]: entry[to] };
  const times = ended && ended > entry[from] ? { [to]: ended } : { [from]: USUAL[from], [to]: USUAL[to] };
  return { ...entry, ...times, [`${half}Ended`]: undefined };
}

export function withContinuous(entry: Entry, isContinuous: boolean): Entry {
  const { morningFrom: opens, morningTo, afternoonFrom, afternoonTo: closes, lunch } = entry;
  if (lunch && !isContinuous && opens < lunch[0] && lunch[1] < closes)
    return { ...entry, morningTo: lunch[0], afternoonFrom: lunch[1], isContinuous, lunch: undefined };
  return {
    ...entry,
    morningFrom: opens < MORNING_ENDS_BY ? opens : USUAL.morningFrom,
    morningTo: MORNING_ENDS_BY,
    afternoonFrom: isContinuous ? MORNING_ENDS_BY : USUAL.afternoonFrom,
    afternoonTo: closes > USUAL.afternoonFrom ? closes : USUAL.afternoonTo,
    isContinuous,
    lunch: isContinuous ? [morningTo, afternoonFrom] : undefined,
  };
}

/** What a picker offers. Its own time is always there, so that an impossible one is explained and not silently changed. */
export function timeChoices(entry: Entry, name: TimeName): string[] {
  const limits: Record<TimeName, [first: string, last: string]> = {
    morningFrom: ['00:00', entry.isContinuous ? entry.morningTo : MORNING_ENDS_BY],
    morningTo: [entry.morningFrom, MORNING_ENDS_BY],
    afternoonFrom: [nextTime(entry.morningTo < MORNING_ENDS_BY ? entry.morningTo : MORNING_ENDS_BY), END_OF_DAY],
    afternoonTo: [entry.afternoonFrom, END_OF_DAY],
  };
  const [first, last] = limits[name];
  const times = new Set([entry[name]]);
  for (let time = first; time <= last; time = nextTime(time)) times.add(time);
  return [...times].toSorted();
}
