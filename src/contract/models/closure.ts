import { type } from 'arktype';
import { CLOSED_KINDS } from '#domain/closure.ts';
import { MOVE_STATES } from '#domain/reservation.ts';

const Planned = type({
  _id: 'string',
  from: 'string',
  /** Empty for an unpaid hold. */
  buyer: { firstName: 'string', lastName: 'string', phoneNumber: 'string | null' },
  materializedService: { name: 'string' },
  moveState: type.enumerated(...MOVE_STATES),
  /** The three starts that would be offered, or none if three cannot be found. */
  options: 'string[]',
});

const ClosedBooking = Planned.merge({
  /**
   * `paid` gets the options, or is refunded if it has none. `proposed` has its options already. `held` ends.
   * `started` and `direct` are left as they are, for the professional to ring.
   */
  kind: type.enumerated(...CLOSED_KINDS),
  /** What refunding it gives back. */
  refund: 'number',
});
export type ClosedBooking = typeof ClosedBooking.infer;

export const ClosurePlan = type({
  /** Changes whenever anything else here does. */
  version: 'string',
  bookings: ClosedBooking.array(),
  /** Appointments at other times, whose customers were offered a start in the closed time. */
  offers: Planned.array(),
});
export type ClosurePlan = typeof ClosurePlan.infer;
