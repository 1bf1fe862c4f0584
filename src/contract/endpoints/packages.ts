import { type } from 'arktype';
import { type Endpoints, PROFESSIONAL } from '#contract/endpoint.ts';
import { Cents, field, Id, Paging, wholeNumber } from '#contract/fields.ts';
import { Package } from '#contract/models/package.ts';
import { Reservation } from '#contract/models/reservation.ts';
import { checkPrice } from '#domain/money.ts';
import { PACKAGE_SESSIONS } from '#domain/packages.ts';
import { TILL_METHODS } from '#domain/till.ts';

const Method = type.enumerated(...TILL_METHODS);

const NewPackage = type({
  serviceId: Id,
  sessions: wholeNumber(PACKAGE_SESSIONS),
  /** Of the whole package. */
  price: field(type('number'), checkPrice),
  /** Without it nothing is taken now, and the price is owed. */
  'method?': type.enumerated(...TILL_METHODS, null),
  /** What is taken now, if not the whole price. */
  'amount?': Cents,
  /** It was paid outside this till: what is not taken now is waived, and so not owed. */
  'wasPaidBefore?': 'boolean',
  /** The client's unpaid bookings of this service, from today on, become its first sessions. */
  'coversBooked?': 'boolean',
});
export type NewPackage = typeof NewPackage.infer;

const PackageRefund = type({
  /** By default, all that are neither used nor booked. */
  'sessions?': wholeNumber(PACKAGE_SESSIONS),
  /** By default their share of the price, less what is still owed. Never more than was paid. The rest of their share comes off the debt. */
  'amount?': Cents,
  /** Needed if any money goes back. */
  'method?': Method,
  /** If `remaining` is no longer this: 409 `changedMeanwhile`. */
  'expectedRemaining?': 'number',
});
export type PackageRefund = typeof PackageRefund.infer;

const PackageFilter = Paging.merge({ 'only?': '"open" | "ending"' });
export type PackageFilter = typeof PackageFilter.infer;

export const packageEndpoints = {
  'POST /clients/:id/packages': {
    summary: 'Sell a client a number of sessions of one service, paid at the till in full, in part or later',
    access: PROFESSIONAL,
    body: NewPackage,
    response: Package,
    status: 201,
  },
  'GET /clients/:id/packages': {
    summary: "A client's packages, newest first",
    access: PROFESSIONAL,
    response: Package,
    list: true,
  },
  'GET /packages': {
    summary: "Every client's packages, those with the fewest sessions left first",
    access: PROFESSIONAL,
    query: PackageFilter,
    response: Package,
    list: true,
  },
  'GET /packages/:id': {
    summary: 'A package. Its sessions are `GET /reservations?packageId`',
    access: PROFESSIONAL,
    response: Package,
  },
  'DELETE /packages/:id': {
    summary: 'Undo a sale made by mistake. Its payments are voided, and its bookings go back to their own price',
    access: PROFESSIONAL,
  },
  'POST /packages/:id/refund': {
    summary: 'Take back unused sessions, and give back their money',
    access: PROFESSIONAL,
    body: PackageRefund,
    response: Package,
  },
  'DELETE /packages/:id/refund': {
    summary: 'Undo refunds entered by mistake: the sessions return to the package, and the money given back is voided',
    access: PROFESSIONAL,
    response: Package,
  },
  'PUT /reservations/:id/package': {
    summary: 'Make a booked or missed visit that is paid at the shop a session of a package',
    access: PROFESSIONAL,
    body: type({ packageId: Id }),
    response: Reservation,
  },
  'DELETE /reservations/:id/package': {
    summary: 'Give a booked, missed or cancelled session back to its package. The visit has its own price again',
    access: PROFESSIONAL,
    response: Reservation,
  },
} as const satisfies Endpoints;
