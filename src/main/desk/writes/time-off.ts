import type { NewPeriod } from '#contract/endpoints/planning.ts';
import { Failure, invalid } from '#contract/failure.ts';
import type { Period, Reservation } from '#contract/models/reservation.ts';
import { addDays } from '#domain/calendar.ts';
import { HORIZON_DAYS } from '#domain/limits.ts';
import { periodProblem } from '#domain/planning.ts';
import { isAffectedBy, isAllClosed, MAX_COMING_PERIODS, twinOf } from '#domain/time-off.ts';
import { instantOf, type Interval } from '#domain/time.ts';
import type { Shop } from '#main/desk/shop.ts';
import { type Draft, held, iso, NeedsServer, type Outcome } from './draft.ts';

function requireInFrame({ shop }: Draft, { from }: Interval): void {
  if (from >= instantOf(addDays(shop.firstDay, HORIZON_DAYS.max + 72))) throw new NeedsServer();
}

/** The appointments that time off would cover, in order. */
export function affectedBy({ visits }: Shop, period: Interval, now: number): Reservation[] {
  const [earliest, latest] = [iso(period.from), iso(period.to)];
  return Array.from(visits.values(), ({ reservation }) => reservation)
    .filter((visit) => visit.to > earliest && visit.from < latest && isAffectedBy(visit, period, now))
    .toSorted((a, b) => (a.from + a._id < b.from + b._id ? -1 : 1));
}

function insert(draft: Draft, { from, to }: Interval, note: string | null): Period {
  const period = { _id: draft.newId('timeOff'), from: iso(from), to: iso(to), note };
  draft.timeOff.push(period);
  draft.ties('creates', period._id);
  return period;
}

function remove(draft: Draft, id: string): void {
  draft.goneTimeOffIds.push(id);
  draft.ties('changes', id);
}

/** Turns the time that a visit has left into time off, unless it is over or is time off already. */
export function keepClosed(draft: Draft, interval: Interval): void {
  if (interval.to <= draft.now) return;
  requireInFrame(draft, interval);
  if (!isAllClosed(draft.shop.frame, interval)) insert(draft, interval, null);
}

function save(draft: Draft, form: NewPeriod): Period {
  const isComing = ({ to }: Period): boolean => Date.parse(to) > draft.now;
  const { timeOff, extraOpenings } = draft.shop.frame;
  const coming = timeOff.filter(isComing);
  const same = twinOf({ from: iso(form.from), to: iso(form.to) }, coming, extraOpenings.filter(isComing));
  if (same?.stands) {
    draft.ties('uses', same.twin._id);
    return same.twin;
  }
  if (coming.length + (same ? 0 : 1) > MAX_COMING_PERIODS) throw new Failure('tooManyItems');
  if (same) remove(draft, same.twin._id);
  return insert(draft, form, form.note ?? same?.twin.note ?? null);
}

export function addTimeOff(draft: Draft, form: NewPeriod): Outcome {
  const problem = periodProblem(form, draft.now);
  if (problem) throw invalid({ to: problem });
  requireInFrame(draft, form);
  const period = save(draft, form);
  // A visit that was to leave this time, and has not, makes it stale.
  draft.footprint.takes.push({ from: form.from, to: form.to });
  // Time off ends an unpaid hold by itself.
  const affected = affectedBy(draft.shop, form, draft.now).filter(({ state }) => state !== 'held');
  return { subject: { coveredIds: affected.map(({ _id }) => _id) }, answer: { ...period, affected } };
}

export function removeTimeOff(draft: Draft, id: string): Outcome {
  remove(draft, held(draft.shop.frame.timeOff.find(({ _id }) => _id === id))._id);
  return {};
}
