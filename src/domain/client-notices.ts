import { HOUR, type Interval } from './time.ts';

/** Two hours before free cancellation ends. */
export const REMINDER_NOTICE: number = 26 * HOUR;

/** An appointment as a client is told of it. `place` is the shop's address, and empty for a home visit. */
export interface Appointment extends Interval {
  id: string;
  place: string;
}

export interface Told extends Appointment {
  isReminded: boolean;
}

export interface Notice extends Appointment {
  kind: 'booked' | 'changed' | 'cancelled' | 'reminder';
  /** The start that the client had, if it is another. */
  was?: number;
}

export const isNear = ({ from }: Appointment, now: number): boolean => now >= from - REMINDER_NOTICE;

function noticeOf(appointment: Appointment, told: Told | undefined, now: number): Notice[] {
  if (!told) return [{ ...appointment, kind: 'booked' }];
  if (told.from !== appointment.from) return [{ ...appointment, kind: 'changed', was: told.from }];
  if (told.to !== appointment.to || told.place !== appointment.place) return [{ ...appointment, kind: 'changed' }];
  return isNear(appointment, now) && !told.isReminded ? [{ ...appointment, kind: 'reminder' }] : [];
}

/** What a client does not know yet, by start. A change that was undone before they heard of it makes none. */
export function noticesDue(ahead: readonly Appointment[], told: readonly Told[], now: number): Notice[] {
  const gone = told.filter(({ id, from }) => from > now && !ahead.some((each) => each.id === id));
  return [
    ...ahead.flatMap((each) =>
      noticeOf(
        each,
        told.find(({ id }) => id === each.id),
        now,
      ),
    ),
    ...gone.map(({ id, from, to, place }): Notice => ({ id, from, to, place, kind: 'cancelled' })),
  ].toSorted((a, b) => a.from - b.from);
}

export function nextReminderAt(ahead: readonly Appointment[], now: number): number | null {
  const times = ahead.filter((each) => !isNear(each, now)).map(({ from }) => from - REMINDER_NOTICE);
  return times.length > 0 ? Math.min(...times) : null;
}
