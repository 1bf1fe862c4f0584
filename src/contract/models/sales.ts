import { type } from 'arktype';
import { ROW_KINDS, SALE_LINES } from '#domain/sales.ts';

const Takings = type({ gross: 'number', commission: 'number', net: 'number' });
const Tally = Takings.merge({ count: 'number' });

const Lines = type({
  performed: Tally,
  lateCancellation: Tally,
  noShow: Tally,
  unvalidated: Tally,
  upcoming: Tally,
  direct: Tally,
  package: Tally,
  refunded: Tally,
});

/** Of the gross. `card` is online, with its coupons; `shop` was taken at the shop with no word of how. */
const ByMethod = type({ card: 'number', cash: 'number', pos: 'number', transfer: 'number', shop: 'number' });

export const Kpi = type({
  reservations: 'number',
  revenue: 'number',
  netRevenue: 'number',
  averageServiceCost: 'number',
  bestSeller: 'string | null',
  byDay: Tally.merge({ day: 'string' }).array(),
  byService: Tally.merge({ serviceId: 'string', name: 'string' }).array(),
  lines: Lines,
});

export const Sale = Takings.merge({
  /** One of these two is null. */
  reservationId: 'string | null',
  packageId: 'string | null',
  clientId: 'string',
  /** How the sale stands now. */
  line: type.enumerated(...SALE_LINES),
  /** By payment date a refund or a later correction is a row of its own. */
  kind: type.enumerated(...ROW_KINDS),
  /** The visit's start, or when the package was sold. */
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
  byMethod: ByMethod,
});
export type Sale = typeof Sale.infer;

/** All visits count, however they were booked and paid. */
export const Activity = type({
  visits: 'number',
  noShows: 'number',
  /** Of those who had a visit in the period: whether it was their first. */
  newClients: 'number',
  returningClients: 'number',
  /** From the day of the first appointment ever, and in a period that is running up to the end of today. */
  bookedMinutes: 'number',
  openMinutes: 'number',
});
export type Activity = typeof Activity.infer;

export const BusinessFigures = type({
  takings: Takings.merge({
    byMethod: ByMethod,
    byDay: type({ day: 'string', gross: 'number' }).array(),
    byService: type({ serviceId: 'string', name: 'string', gross: 'number' }).array(),
    lines: Lines,
  }),
  activity: Activity,
});
export type BusinessFigures = typeof BusinessFigures.infer;
