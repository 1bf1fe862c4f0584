import { DAY } from './time.ts';

/** How long after a visit each side keeps the other's phone. */
export const PHONE_DAYS = 7;

/** What one side may see of a reservation. Its time, service and amounts are open to both. */
export interface Sight {
  /** Who booked, their home and their words. */
  customer: boolean;
  /** The other side's phone. */
  phone: boolean;
  /** The proof of visit. */
  code: boolean;
}

interface Seen {
  /** Paid for while it was held, or written in by the professional. */
  wasConfirmed: boolean;
  to: number;
}

export function sightOf(role: 'user' | 'professional', { wasConfirmed, to }: Seen, now: number): Sight {
  return {
    customer: role === 'user' || wasConfirmed,
    phone: wasConfirmed && now <= to + PHONE_DAYS * DAY,
    code: role === 'user',
  };
}
