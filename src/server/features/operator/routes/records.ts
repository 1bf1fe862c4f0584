import type { Api } from '#contract/api.ts';
import { findAccounts, readAccount } from '#server/features/operator/find-accounts.ts';
import { findReservations } from '#server/features/operator/find-reservations.ts';
import { dated, eachOf } from '#server/features/operator/presenting.ts';
import { refundReservation } from '#server/features/operator/refunds.ts';
import { readReservationRecord } from '#server/features/operator/reservation-record.ts';
import { cancelReservation } from '#server/features/operator/reservations.ts';
import { previewSuspension, reinstateAccount, suspendAccount } from '#server/features/operator/suspension.ts';
import type { Handlers } from '#server/http/handler.ts';
import { act } from './acting.ts';

export const recordHandlers = {
  'GET /backoffice/accounts': async ({ app, query: { q, ...listing } }) =>
    eachOf(await findAccounts(app, { text: q, ...listing }), dated),
  'GET /backoffice/accounts/:id': ({ app, params }) => readAccount(app, params.id),
  'GET /backoffice/accounts/:id/suspension': async ({ app, params }) => {
    const { id: _, ...forecast } = await previewSuspension(app, params.id);
    return forecast;
  },
  'POST /backoffice/accounts/:id/suspension': (call) => act(call, suspendAccount, call.body.expectedAmount),
  'POST /backoffice/accounts/:id/reinstatement': (call) => act(call, reinstateAccount),

  'GET /backoffice/reservations': ({ app, query: { q, ...listing } }) => findReservations(app, { text: q, ...listing }),
  'GET /backoffice/reservations/:id': ({ app, params, locale }) => readReservationRecord(app, params.id, locale),
  'POST /backoffice/reservations/:id/refunds': (call) => act(call, refundReservation, call.body),
  'POST /backoffice/reservations/:id/cancellation': (call) =>
    act(call, cancelReservation, call.body.expectedRefundable),
} satisfies Partial<Handlers<Api>>;
