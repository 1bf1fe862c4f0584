import { DURATION_MINUTES } from './limits.ts';
import { merged, subtract } from './opening-hours.ts';
import { intervalOf, overrules, standing, withInstants } from './planning.ts';
import { mayYetHappen, type ReservationFacts } from './reservation.ts';
import { type Interval, MINUTE, overlaps } from './time.ts';

/** Of each kind, time off and extra openings. */
export const MAX_COMING_PERIODS = 500;

/** As the API sends it. */
interface Period {
  _id: string;
  from: string;
  to: string;
}

interface Periods {
  timeOff: Period[];
  extraOpenings: Period[];
}

/** Still to take place, within the part of this time that is ahead. */
export function isAffectedBy(
  visit: Pick<ReservationFacts, 'state' | 'from' | 'to'>,
  { from, to }: Interval,
  now: number,
): boolean {
  return mayYetHappen(visit.state) && overlaps(intervalOf(visit), { from: Math.max(from, now), to });
}

export const closedIn = ({ timeOff, extraOpenings }: Periods): Interval[] =>
  standing(timeOff.map(withInstants), extraOpenings.map(withInstants));

/** How many of the intervals, which are in order, start before the instant. */
function countBefore(intervals: Interval[], instant: number): number {
  let [low, high] = [0, intervals.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((intervals[middle]?.from ?? instant) < instant) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Each period of time off, with the visits in what stands of it. The visits come in the order of their starts. */
export function withAffected<Saved extends Period, Visit extends { from: string; to: string }>(
  { timeOff, extraOpenings }: { timeOff: Saved[]; extraOpenings: Period[] },
  visits: Visit[],
): (Saved & { affected: Visit[] })[] {
  const openings = extraOpenings.map(withInstants);
  const timed = visits.map((visit) => ({ visit, ...intervalOf(visit) }));
  const meeting = (stretch: Interval): Visit[] =>
    timed
      .slice(countBefore(timed, stretch.from - DURATION_MINUTES.max * MINUTE), countBefore(timed, stretch.to))
      .flatMap((each) => (overlaps(each, stretch) ? [each.visit] : []));
  return timeOff.map((period) => ({
    ...period,
    affected: [...new Set(standing([withInstants(period)], openings).flatMap(meeting))],
  }));
}

export const isAllClosed = (periods: Periods, interval: Interval): boolean =>
  subtract([interval], merged(closedIn(periods))).length === 0;

/**
 * The saved period with these very times. Saving it again, as a double click does, adds nothing while it `stands`; but
 * if one of the other kind has overruled it since, the new one takes its place and so is the later again.
 */
export function twinOf<Saved extends Period>(
  times: Omit<Period, '_id'>,
  saved: Saved[],
  opposites: Period[],
): { twin: Saved; stands: boolean } | undefined {
  const twin = saved.find(({ from, to }) => from === times.from && to === times.to);
  return twin && { twin, stands: !opposites.some((other) => overrules(withInstants(other), withInstants(twin))) };
}
