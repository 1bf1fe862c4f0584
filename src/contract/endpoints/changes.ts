import { type } from 'arktype';
import { CUSTOMER, type Endpoints, LOGGED_IN, PROFESSIONAL } from '#contract/endpoint.ts';
import { Cents, Day, Id, Instant, Month, optionalText } from '#contract/fields.ts';
import { Reservation, Slot } from '#contract/models/reservation.ts';
import { TEXT_LIMIT } from '#domain/limits.ts';

const Words = optionalText(TEXT_LIMIT.notes);
const MoveOptions = type({ movingOptions: type({ from: Instant }).array().atMostLength(10), 'message?': Words });

const Proposal = MoveOptions.merge({
  /** The present time becomes time off once the appointment has left it. */
  'blockTime?': 'boolean',
});

const Cancellation = type({
  /** A customer's reason key, or a professional's message. Not needed to release a hold or once the professional has disturbed it. */
  'cancellationReason?': Words,
  'cancellationNote?': Words,
  /** If less than this is due by now, nothing is cancelled. */
  'expectedRefund?': Cents,
  /** For a professional: the time becomes time off, and does not go back on sale. */
  'blockTime?': 'boolean',
  /** For a professional: the client called off a package's session, which is used if 24 hours or less were left. */
  'usesSession?': 'boolean',
});
export type Cancellation = typeof Cancellation.infer;

export const changeEndpoints = {
  'POST /reservations/:id/cancellation': {
    summary: 'Cancel, or release a hold. Any refund starts at once',
    access: LOGGED_IN,
    body: Cancellation,
    response: Reservation,
  },
  'POST /reservations/:id/cancellationForChanges': {
    summary: 'Cancel with a 30% refund when a customer who was granted one move asks for another',
    access: PROFESSIONAL,
    response: Reservation,
  },
  'POST /reservations/:id/moveRequest': { summary: 'Ask for another time', access: CUSTOMER, response: Reservation },
  'DELETE /reservations/:id/moveRequest': { summary: 'Withdraw the request', access: CUSTOMER, response: Reservation },
  'POST /reservations/:id/setMoveOptions': {
    summary: 'Answer a request with exactly three free starts',
    access: PROFESSIONAL,
    body: MoveOptions,
    response: Reservation,
  },
  'POST /reservations/:id/moveRefusal': {
    summary: 'Decline a request; the appointment stays',
    access: PROFESSIONAL,
    body: type({ 'message?': Words }),
    response: Reservation,
  },
  'POST /reservations/:id/moveProposal': {
    summary:
      'Offer three other starts instead of cancelling. A customer who declines, or never answers, gets 100% back',
    access: PROFESSIONAL,
    body: Proposal,
    response: Reservation,
  },
  'DELETE /reservations/:id/moveProposal': {
    summary: 'Withdraw the proposal. The customer keeps the full refund unless they confirm the visit',
    access: PROFESSIONAL,
    response: Reservation,
  },
  'POST /reservations/:id/attendance': {
    summary: 'Confirm the visit after a proposal was withdrawn, which brings back the ordinary terms',
    access: CUSTOMER,
    response: Reservation,
  },
  'PUT /reservations/:id/dates': {
    summary:
      'Move: a customer takes an offered start, or any free one where the professional allows it; a professional moves a direct booking',
    access: LOGGED_IN,
    body: type({ from: Instant }),
    response: Reservation,
  },
  'GET /reservations/:id/move/day/:day': {
    summary: 'The starts of a day to which this reservation could move',
    access: LOGGED_IN,
    params: type({ id: Id, day: Day }),
    response: Slot,
    list: true,
  },
  'GET /reservations/:id/move/month/:month': {
    summary: 'The days of a month to which this reservation could move',
    access: LOGGED_IN,
    params: type({ id: Id, month: Month }),
    response: type('string'),
    list: true,
  },
  'GET /old-address': {
    summary: 'The coming appointments that were booked at the shop before it moved or closed',
    access: PROFESSIONAL,
    response: Reservation,
    list: true,
  },
  'POST /old-address': {
    summary: "Take them to the shop's present address, which tells the customers, or keep them where they were booked",
    access: PROFESSIONAL,
    body: type({ reservationIds: Id.array().atMostLength(1000), decision: '"relocate" | "keepAddress"' }),
  },
} as const satisfies Endpoints;
