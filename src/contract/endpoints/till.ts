import { type } from 'arktype';
import { type Endpoints, PROFESSIONAL } from '#contract/endpoint.ts';
import { Day, Id, Paging, wholeNumber } from '#contract/fields.ts';
import { Bill, OpenBills, TillDay } from '#contract/models/till.ts';
import { TILL_METHODS } from '#domain/till.ts';

const Money = type({ method: type.enumerated(...TILL_METHODS), amount: wholeNumber({ min: 1, max: 100_000_000 }) });
export type Money = typeof Money.infer;

const BillFilter = Paging.merge({ 'clientId?': Id });
export type BillFilter = typeof BillFilter.infer;

const onBill = { access: PROFESSIONAL, response: Bill } as const;

export const tillEndpoints = {
  'POST /reservations/:id/payments': {
    summary: 'Take money at the till for a visit, before or after it, up to what is owed',
    ...onBill,
    body: Money,
    status: 201,
  },
  'POST /packages/:id/payments': {
    summary: 'Take money at the till for a package, up to what is owed',
    ...onBill,
    body: Money,
    status: 201,
  },
  'GET /bills': {
    summary: 'Done visits and packages that are not paid in full, and money still to give back, oldest first',
    access: PROFESSIONAL,
    query: BillFilter,
    response: OpenBills,
  },
  'GET /bills/:id': { summary: "A visit's or a package's account at the till, by that one's id", ...onBill },
  'POST /bills/:id/refunds': {
    summary: 'Give back money that was taken at the till',
    ...onBill,
    body: Money,
    status: 201,
  },
  'POST /bills/:id/waiver': {
    summary: 'Close the account as it stands: let go of what is owed, or keep what was to be given back',
    ...onBill,
  },
  'DELETE /bills/:id/waiver': { summary: 'Take the waiver back', ...onBill },
  'PUT /till-payments/:id': {
    summary: 'Correct a payment or a refund. It is voided, and entered again under its date with a new id',
    ...onBill,
    body: Money,
  },
  'DELETE /till-payments/:id': { summary: 'Void a payment or a refund that was entered by mistake', ...onBill },
  'GET /till': {
    summary: "A day's takings at the till by method, with each entry. Today's, without `day`",
    access: PROFESSIONAL,
    query: type({ 'day?': Day }),
    response: TillDay,
  },
} as const satisfies Endpoints;
