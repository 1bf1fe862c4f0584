import type { ReservationFacts } from '#domain/reservation.ts';
import { at } from './times.ts';

/** For the tables of pure rules: €60.00, paid, on Tuesday 9 February 2027 at 10:00, with nothing else going on. */
export const PAID_VISIT: ReservationFacts = {
  state: 'confirmed',
  origin: 'marketplace',
  from: at('10:00'),
  to: at('11:00'),
  total: 6000,
  refund: null,
  holdExpiresAt: null,
  moveState: 'none',
  movingOptions: [],
  movingHistory: [],
  freeCancellationLost: false,
  hasOldAddress: false,
  disturbances: [],
  confirmationAskedAt: null,
  contestedAt: null,
  reviewId: null,
  professional: { allowsSelfMove: false },
};

/** `02-09 10:00`, in Rome in 2027. */
export const rome = (when: string) => at(when.slice(6), `2027-${when.slice(0, 5)}`);
