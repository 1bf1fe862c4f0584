import type { ReactNode } from 'react';
import type { Reservation } from '#contract/models/reservation.ts';
import { GRID_MINUTES, HOUR, MINUTE } from '#domain/time.ts';
import { ReservationCard } from '#renderer/entities/reservation/reservation-card.tsx';
import { formatTime } from '#renderer/ui/format.ts';
import styles from './appointments.module.css';

const STEP = GRID_MINUTES * MINUTE;

/** The day in quarters of an hour, from the first appointment to the last. An appointment stands for those it covers. */
export function DayTimeline({ reservations }: { reservations: Reservation[] }): ReactNode {
  const spans = reservations.map((reservation) => ({
    reservation,
    from: Date.parse(reservation.from),
    to: Date.parse(reservation.to),
  }));
  const first = Math.min(...spans.map(({ from }) => from));
  const last = Math.max(...spans.map(({ to }) => to));
  // The last one may end off the quarter hour.
  const steps = Array.from({ length: Math.ceil((last - first) / STEP) + 1 }, (_, index) =>
    Math.min(first + index * STEP, last),
  );

  return (
    <ol className={styles.timeline}>
      {steps.map((step) => {
        const starting = spans.filter(({ from }) => from === step);
        if (starting.length > 0) {
          return (
            <li key={step}>
              <strong>{formatTime(step)}</strong>
              <div>
                {starting.map(({ reservation }) => (
                  <ReservationCard key={reservation._id} reservation={reservation} withoutDate />
                ))}
              </div>
            </li>
          );
        }
        if (spans.some(({ from, to }) => from < step && step < to)) return null;
        const isLabelled = step % HOUR === 0 || step === last;
        return (
          <li key={step} aria-hidden className={styles.free} data-labelled={isLabelled}>
            <span>{isLabelled && formatTime(step)}</span>
          </li>
        );
      })}
    </ol>
  );
}
