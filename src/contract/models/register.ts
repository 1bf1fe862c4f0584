import { type } from 'arktype';
import { CHECK_STATUSES } from '#domain/register/check.ts';
import { ORDERS } from '#domain/register/orders.ts';

export const Order = type.enumerated(...ORDERS);

/** An entry in a professional register. `area` is the order's province or region. */
export const Registration = type({ order: Order, area: 'string', number: 'string' });

/** How a professional's own check stands. */
export const RegisterCheck = type({
  /** Null: it is asked for no longer, and the badge stays. */
  requiredBy: '"category" | "title" | null',
  status: type.enumerated(...CHECK_STATUSES),
  /** What they gave. */
  given: Registration.or('null'),
  /** The operator's words, when it is `refused` or `withdrawn`. */
  reason: 'string | null',
  /** They were listed before it was asked for, and stay so until then. */
  listedUntil: 'string | null',
  /** It keeps them out of search and from being booked. Never in sandbox mode. */
  hidesProfile: 'boolean',
});
export type RegisterCheck = typeof RegisterCheck.infer;
