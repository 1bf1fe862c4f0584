import type { Reservation } from '#contract/models/reservation.ts';

/** What the customer paid, less every refund that has been ordered. */
export const stillPaid = ({ total, refund }: Pick<Reservation, 'total' | 'refund'>): number =>
  total - (refund?.amount ?? 0);
