import { DAY } from './time.ts';

/** How long after a visit each side keeps the other's phone. */
export const PHONE_DAYS = 7;

/** What one side may see of a reservation. Its time, service and amounts are open to both. */
export interface Sight {
  /** Who booked. */
  customer: boolean;
  /** Their home, and what was written to them or by them. */
  details: boolean;
  /** The other side's phone. */
  phone: boolean;
  /** The proof of visit. */
  code: boolean;
}

interface Seen {
  /** Paid for while it was held, or written in by the professional. */
  wasConfirmed: boolean;
  /** The professional has deleted the client. */
  clientErased: boolean;
  to: number;
}

export function sightOf(role: 'user' | 'professional', { wasConfirmed, clientErased, to }: Seen, now: number): Sight {
  const isErased = role === 'professional' && clientErased;
  return {
    customer: role === 'user' || wasConfirmed,
    details: role === 'user' || (wasConfirmed && !isErased),
    phone: wasConfirmed && !isErased && now <= to + PHONE_DAYS * DAY,
    code: role === 'user',
  };
}
