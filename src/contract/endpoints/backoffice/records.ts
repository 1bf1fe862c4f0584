import type { Endpoints } from '#contract/endpoint.ts';
import { Cents, Paging, requiredText, wholeNumber } from '#contract/fields.ts';
import { AccountRecord, FoundAccount, SuspensionForecast } from '#contract/models/backoffice/people.ts';
import { FoundReservation, ReservationRecord } from '#contract/models/backoffice/reservations.ts';
import { PRICE_CENTS, TEXT_LIMIT } from '#domain/limits.ts';
import { Reason } from './changes.ts';

/** A name, an e-mail or a phone; or any id, ours or Stripe's, alone or inside a link. */
const Search = Paging.merge({ q: requiredText(TEXT_LIMIT.address) });
/** `expectedRefundable` is what the screen showed. If it is no longer so, the answer is 409 and nothing is done. */
const Refunding = Reason.merge({ expectedRefundable: Cents });

export const recordEndpoints = {
  'GET /backoffice/accounts': {
    summary: "Find customers and professionals. A reservation's or a payment's id finds both its sides",
    access: 'admin',
    query: Search,
    response: FoundAccount,
    list: true,
  },
  'GET /backoffice/accounts/:id': { summary: 'One account', access: 'admin', response: AccountRecord },
  'GET /backoffice/accounts/:id/suspension': {
    summary: 'What suspending the account would do now',
    access: 'admin',
    response: SuspensionForecast,
  },
  'POST /backoffice/accounts/:id/suspension': {
    summary:
      "Suspend an account. A professional's paid visits ahead are cancelled, if their refunds still come to `expectedAmount`",
    access: 'admin',
    body: Reason.merge({ expectedAmount: Cents }),
  },
  'POST /backoffice/accounts/:id/reinstatement': { summary: 'End a suspension', access: 'admin', body: Reason },
  'GET /backoffice/reservations': {
    summary: "Find reservations made through Premura, the last to start first. An account's id finds all of its own",
    access: 'admin',
    query: Search,
    response: FoundReservation,
    list: true,
  },
  'GET /backoffice/reservations/:id': { summary: 'One reservation', access: 'admin', response: ReservationRecord },
  'POST /backoffice/reservations/:id/refunds': {
    summary: 'Refund part or all of what is left, and leave the reservation as it is',
    access: 'admin',
    body: Refunding.merge({ amount: wholeNumber({ min: 1, max: PRICE_CENTS.max }) }),
  },
  'POST /backoffice/reservations/:id/cancellation': {
    summary: 'Cancel a reservation and refund all that is left',
    access: 'admin',
    body: Refunding,
  },
} as const satisfies Endpoints;
