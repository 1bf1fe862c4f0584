import { type } from 'arktype';
import { CUSTOMER, type Endpoints, PROFESSIONAL } from '#contract/endpoint.ts';
import { Id, Paging, requiredText, wholeNumber } from '#contract/fields.ts';
import { Review } from '#contract/models/professional.ts';
import { Reservation, ValidatedVisit } from '#contract/models/reservation.ts';
import { PRICE_CENTS, STARS, TEXT_LIMIT } from '#domain/limits.ts';
import { PAID_WITH } from '#domain/till.ts';

const Validation = type({
  performedStatus: '"performed"',
  'code?': 'string',
  /** How the rest was paid at the shop. Without it, a visit with no payment counts as paid in full, by no stated method. */
  'paidWith?': type.enumerated(...PAID_WITH),
  /** With `cash`, `pos` or `transfer`, when only a part is paid. */
  'amount?': wholeNumber({ min: 1, max: PRICE_CENTS.max }),
  /** Goes with `package`. */
  'packageId?': Id,
});
export type Validation = Omit<typeof Validation.infer, 'performedStatus'>;

export const visitEndpoints = {
  'PUT /performed-services/:id': {
    summary: "Validate a visit with the QR code's text or the short code. One paid at the shop needs no code",
    access: PROFESSIONAL,
    body: Validation,
    response: ValidatedVisit,
  },
  'POST /scans': {
    summary: 'Validate whichever visit a QR text or short code belongs to',
    access: PROFESSIONAL,
    body: type({ code: 'string' }),
    response: ValidatedVisit,
  },
  'POST /reservations/:id/confirmationRequest': {
    summary: 'Ask a customer who could not show the code to confirm the visit later',
    access: PROFESSIONAL,
    response: Reservation,
  },
  'POST /reservations/:id/confirmation': {
    summary: 'Confirm that the visit took place, once asked or from the day after. The professional is then paid',
    access: CUSTOMER,
    response: Reservation,
  },
  'POST /reservations/:id/noShow': {
    summary: 'Mark that the customer did not come. The money stays',
    access: PROFESSIONAL,
    response: Reservation,
  },
  'DELETE /reservations/:id/noShow': {
    summary: "Take back a customer's no-show. A direct booking is reopened instead",
    access: PROFESSIONAL,
    response: Reservation,
  },
  'GET /reviews': {
    summary: "A professional's reviews, newest first, or the review of one performed service",
    access: 'anyone',
    query: Paging.merge({ 'professionalId?': Id, 'performedServiceId?': Id }),
    response: Review,
    list: true,
  },
  'POST /reviews': {
    summary: 'Review a performed service, once',
    access: CUSTOMER,
    body: type({ performedServiceId: Id, rating: wholeNumber(STARS), review: requiredText(TEXT_LIMIT.description) }),
    response: Review,
    status: 201,
  },
  'PUT /reviews/:id': {
    summary: 'Reply to a review, once',
    access: PROFESSIONAL,
    body: type({ reply: requiredText(TEXT_LIMIT.description) }),
    response: Review,
  },
} as const satisfies Endpoints;
