import { type Disturbance, DISTURBANCES } from '#domain/reservation.ts';
import type { ReservationRow } from './rows.ts';

export const isAnswerOverdue = ({ answerBy }: ReservationRow, now: number): boolean =>
  answerBy !== null && answerBy.getTime() <= now;

/** Those on record and those whose cause still stands, so that the terms never wait for a sweep. */
export function disturbancesOf(row: ReservationRow, now: number): Disturbance[] {
  if (row.origin === 'direct' || row.state !== 'confirmed') return [];
  const stands: Record<Disturbance, boolean> = {
    proposal: row.moveState === 'proposed',
    shopMoved: row.hasOldAddress,
    unanswered: isAnswerOverdue(row, now),
    suspension: !row.professionalIsActive && now < row.startsAt.getTime(),
  };
  return DISTURBANCES.filter((cause) => stands[cause] || row.disturbances.includes(cause));
}
