import type { NewPeriod } from '#contract/endpoints/planning.ts';
import { Failure, invalid } from '#contract/failure.ts';
import type { Period } from '#contract/models/reservation.ts';
import { startsReaching } from '#domain/agenda-calendar.ts';
import { periodProblem } from '#domain/planning.ts';
import { isAffectedBy, isAllClosed, MAX_COMING_PERIODS, twinOf } from '#domain/time-off.ts';
import { type Interval, isoOf } from '#domain/time.ts';
import { entryOf } from '#main/desk/reads/agenda.ts';
import { startingIn } from '#main/desk/visits.ts';
import { type Draft, held, type Outcome } from './draft.ts';

function insert(draft: Draft, { from, to }: Interval, note: string | null): Period {
  const period = { _id: draft.newId('timeOff'), from: isoOf(from), to: isoOf(to), note };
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
  if (!isAllClosed(draft.shop.frame, interval)) insert(draft, interval, null);
}

function save(draft: Draft, form: NewPeriod): Period {
  const isComing = ({ to }: Period): boolean => Date.parse(to) > draft.now;
  const { timeOff, extraOpenings } = draft.shop.frame;
  const coming = timeOff.filter(isComing);
  const same = twinOf({ from: isoOf(form.from), to: isoOf(form.to) }, coming, extraOpenings.filter(isComing));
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
  const period = save(draft, form);
  // A visit that was to leave this time, and has not, makes it stale.
  draft.footprint.takes.push({ from: form.from, to: form.to });
  const near = startingIn(draft.shop, startsReaching(form));
  // Time off ends an unpaid hold by itself.
  const covered = near.filter((visit) => visit.state !== 'held' && isAffectedBy(visit, form, draft.now));
  const affected = covered.map(entryOf);
  return { subject: { coveredIds: affected.map(({ _id }) => _id) }, answer: { ...period, affected } };
}

export function removeTimeOff(draft: Draft, id: string): Outcome {
  remove(draft, held(draft.shop.frame.timeOff.find(({ _id }) => _id === id))._id);
  return {};
}
