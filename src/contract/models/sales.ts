import { type } from 'arktype';
import { ROW_KINDS, SALE_LINES } from '#domain/sales.ts';

const Takings = type({ gross: 'number', commission: 'number', net: 'number' });
const Tally = Takings.merge({ count: 'number' });

export const Kpi = type({
  reservations: 'number',
  revenue: 'number',
  netRevenue: 'number',
  averageServiceCost: 'number',
  bestSeller: 'string | null',
  byDay: Tally.merge({ day: 'string' }).array(),
  byService: Tally.merge({ serviceId: 'string', name: 'string' }).array(),
  lines: {
    performed: Tally,
    lateCancellation: Tally,
    noShow: Tally,
    unvalidated: Tally,
    upcoming: Tally,
    direct: Tally,
    package: Tally,
    refunded: Tally,
  },
});

export const Sale = Takings.merge({
  reservationId: 'string',
  /** How the sale stands now. */
  line: type.enumerated(...SALE_LINES),
  /** By payment date a refund or a later correction is a row of its own. */
  kind: type.enumerated(...ROW_KINDS),
  from: 'string',
  /** The date of the row's money. For a direct booking marked done in its own month, its start. */
  paidAt: 'string',
  clientName: 'string',
  serviceId: 'string',
  serviceName: 'string',
  price: 'number',
  discountAmount: 'number',
  refundAmount: 'number',
  /** What the customer paid, less the refund. */
  paid: 'number',
  /** What the platform added for a coupon. With `paid` it makes `gross`. */
  couponFunded: 'number',
  retained: 'number',
  directTakings: 'number',
});
export type Sale = typeof Sale.infer;
