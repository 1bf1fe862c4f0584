import { type } from 'arktype';
import { type Endpoints, PROFESSIONAL } from '#contract/endpoint.ts';
import { Instant } from '#contract/fields.ts';
import { Activity, BusinessFigures, Kpi, Sale } from '#contract/models/sales.ts';

/** Half-open, a year at most, by the appointment's start or by the day it was paid. */
export const SalesPeriod = type({ from: Instant, to: Instant, 'by?': '"appointment" | "payment"' });
export type SalesPeriod = typeof SalesPeriod.infer;

const ListedSales = SalesPeriod.merge({ 'only?': '"online"' });
export type ListedSales = typeof ListedSales.infer;

export const salesEndpoints = {
  'GET /professionaldatas/:userId/kpi': {
    summary: 'Figures of the paid, performed services of a period, and a line for each other kind of takings',
    access: PROFESSIONAL,
    query: SalesPeriod,
    response: Kpi,
  },
  'GET /sales': {
    summary:
      'Every sale of a period, of every line, oldest first and not paged. By payment, a refund is a negative row',
    access: PROFESSIONAL,
    query: ListedSales,
    response: Sale,
    list: true,
  },
  'GET /sales/figures': {
    summary: 'The totals of those rows by method, day, service and line, with visits, clients and occupancy',
    access: PROFESSIONAL,
    query: ListedSales,
    response: BusinessFigures,
  },
  'GET /sales/activity': {
    summary: 'The visits, clients and occupancy alone, for a caller that has the rows and sums them itself',
    access: PROFESSIONAL,
    query: SalesPeriod.omit('by'),
    response: Activity,
  },
  'GET /sales/services': {
    summary: 'The services that sales can be filtered by: those on offer, then the deleted ones that were ever booked',
    access: PROFESSIONAL,
    response: type({ _id: 'string', name: 'string', isDeleted: 'boolean' }),
    list: true,
  },
} as const satisfies Endpoints;
