import { bookableStarts, type Calendar, earliestStart, type Visit } from './availability.ts';
import { addDays } from './calendar.ts';
import { DURATION_MINUTES, MOVE_OPTION_COUNT } from './limits.ts';
import { dayNumberAt, dayOf, type DayRange, HOUR, MINUTE, wallMinutesOf } from './time.ts';

const SEARCHED_DAYS = 56;
/** A time that can be booked only for a few more minutes would be gone before the message is read. */
const TIME_TO_CHOOSE = 3 * HOUR;
const STEP = DURATION_MINUTES.step * MINUTE;

// What is wrong with a start is counted in minutes away from the booked time of day.
const COST_OF_A_DAY = 60;
const COST_OF_THE_SAME_DAY = 10 * COST_OF_A_DAY;
/** Above any other cost: two customers are offered the same time only when nothing else is free. */
const COST_OF_A_RIVAL = 1000 * COST_OF_A_DAY;

export interface Displaced {
  /** The booked start. */
  from: number;
  visit: Visit;
  /** Starts that it has on offer already, and keeps. */
  kept: number[];
}

interface Customers {
  displaced: Displaced[];
  /** They need nothing, but may have starts on offer. */
  others: Displaced[];
}

interface Candidate {
  from: number;
  day: number;
  minutes: number;
}

/** The days in which alternatives are looked for. */
export const daysAfter = (closedUntil: number): DayRange => ({
  firstDay: dayOf(closedUntil),
  lastDay: addDays(dayOf(closedUntil), SEARCHED_DAYS),
});

/** How many customers have each five minutes on offer. */
class Offered {
  readonly #counts = new Map<number, number>();
  readonly #cooldown: number;

  constructor(cooldownPeriod: number) {
    this.#cooldown = cooldownPeriod * MINUTE;
  }

  add(from: number, { duration }: Visit): void {
    const last = from + duration * MINUTE + this.#cooldown;
    for (let step = Math.floor((from - this.#cooldown) / STEP); step * STEP < last; step++)
      this.#counts.set(step, (this.#counts.get(step) ?? 0) + 1);
  }

  rivalsOf(from: number, { duration }: Visit): number {
    let most = 0;
    for (let step = from / STEP; step * STEP < from + duration * MINUTE; step++)
      most = Math.max(most, this.#counts.get(step) ?? 0);
    return most;
  }
}

function bestStart(
  { from, visit }: Displaced,
  chosen: number[],
  free: Candidate[],
  offered: Offered,
): number | undefined {
  const minutes = wallMinutesOf(from);
  const days = chosen.map(dayNumberAt);
  let best: { from: number; cost: number } | undefined;
  for (const start of free) {
    const wait = start.day * COST_OF_A_DAY;
    // They come in order, so no later one can do better.
    if (best && wait >= best.cost) break;
    if (start.from === from || chosen.includes(start.from)) continue;
    const cost =
      wait +
      Math.abs(start.minutes - minutes) +
      (days.includes(start.day) ? COST_OF_THE_SAME_DAY : 0) +
      offered.rivalsOf(start.from, visit) * COST_OF_A_RIVAL;
    if (!best || cost < best.cost) best = { from: start.from, cost };
  }
  return best?.from;
}

/**
 * Three starts for each visit, or none if there are not three: soon after the closure, near the booked time of day, on
 * different days and clear of everybody else's. All get a first choice before anybody gets a second.
 */
export function alternativesFor(
  calendar: Calendar,
  { displaced, others }: Customers,
  closedUntil: number,
  now: number,
): number[][] {
  const earliest = Math.max(closedUntil, earliestStart(calendar, now) + TIME_TO_CHOOSE);
  const freeByVisit = new Map<string, Candidate[]>();
  function freeFor(visit: Visit): Candidate[] {
    const key = JSON.stringify(visit);
    const free =
      freeByVisit.get(key) ??
      bookableStarts(calendar, visit, daysAfter(closedUntil), now)
        .filter((from) => from >= earliest)
        .map((from) => ({ from, day: dayNumberAt(from), minutes: wallMinutesOf(from) }));
    freeByVisit.set(key, free);
    return free;
  }

  const offered = new Offered(calendar.cooldownPeriod);
  for (const { kept, visit } of [...displaced, ...others]) for (const from of kept) offered.add(from, visit);
  const choices = displaced.map((each) => ({ each, starts: [...each.kept] }));
  for (let round = 0; round < MOVE_OPTION_COUNT; round++) {
    for (const { each, starts } of choices.filter((choice) => choice.starts.length === round)) {
      const from = bestStart(each, starts, freeFor(each.visit), offered);
      if (from === undefined) continue;
      starts.push(from);
      offered.add(from, each.visit);
    }
  }
  return choices.map(({ starts }) => (starts.length === MOVE_OPTION_COUNT ? starts.toSorted((a, b) => a - b) : []));
}
