import type { Reservation } from '#contract/models/reservation.ts';
import { later } from '#tests/support/times.ts';
import { DAY } from './stage.ts';

// When a professional is paid, stated anew from what the API shows of a visit.

export const LONGEST_HOLD = 80 * DAY;

const latest = (instants: string[]) => instants.toSorted().at(-1)!;

/** Seven days after the start, or three after the no-show was marked if that is later. */
export const weekIsOverAt = ({ from, noShowAt }: Reservation) =>
  latest([later(from, 7 * DAY), ...(noShowAt ? [later(noShowAt, 3 * DAY)] : [])]);

const openCases = ({ cases = [] }: Reservation) => cases.flatMap(({ _id, status }) => (status === 'closed' ? [] : _id));

/**
 * Why the share could be sent at some moment between these views of a visit, if it could. Given one view and one
 * instant, why it must have been.
 */
export function groundForPaying(views: Reservation[], paidAt: string, instants: string[]) {
  const now = latest(instants);
  const wasHeldThroughout = views.map(openCases).reduce((some, others) => some.filter((id) => others.includes(id)));
  if (wasHeldThroughout.length === 0) {
    if (views.some(({ state }) => state === 'performed')) return 'validation';
    if (views.some(({ state }) => state === 'cancelled')) return 'cancellation';
    const over = views.find((view) => weekIsOverAt(view) <= now);
    if (over) return over.state === 'noShow' ? 'no-show' : '7 days';
  }
  return later(paidAt, LONGEST_HOLD) <= now ? '80 days' : undefined;
}
