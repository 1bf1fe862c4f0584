import type { Api } from '#contract/api.ts';
import { listAudit } from '#server/features/operator/audit.ts';
import { readFigures } from '#server/features/operator/figures.ts';
import { pageOf } from '#server/features/operator/input.ts';
import { dropMail, listOutbox, retryMail } from '#server/features/operator/mail.ts';
import { listTroubledRefunds } from '#server/features/operator/money-troubles.ts';
import { dated, eachOf } from '#server/features/operator/presenting.ts';
import { countQueue, listQueue } from '#server/features/operator/queue.ts';
import { closeFailedRefund, retryFailedRefund } from '#server/features/operator/refunds.ts';
import { closeContactRequest, listWaitingRequests } from '#server/features/operator/requests.ts';
import { closeDebt, listDebts, listFailedTransfers, retryTransfer } from '#server/features/operator/transfers.ts';
import type { Handlers } from '#server/http/handler.ts';
import { act } from './acting.ts';

export const workHandlers = {
  'GET /backoffice/queue': ({ app, query }) => listQueue(app, query),
  'GET /backoffice/queue/counts': ({ app }) => countQueue(app),

  'GET /backoffice/refunds': ({ app, query }) => listTroubledRefunds(app, query),
  'POST /backoffice/refunds/:id/retry': (call) => act(call, retryFailedRefund),
  'POST /backoffice/refunds/:id/closure': (call) => act(call, closeFailedRefund),

  'GET /backoffice/transfers': async ({ app, query }) =>
    eachOf(pageOf(await listFailedTransfers(app), query), (transfer) => {
      const { id, createdAt, amount, failure, failureCause, reservationId, userId, professional } = transfer;
      return dated({
        id,
        createdAt,
        amount,
        failure,
        failureCause,
        reservationId,
        accountId: userId,
        name: professional,
      });
    }),
  'POST /backoffice/transfers/:id/retry': (call) => act(call, retryTransfer),
  'GET /backoffice/debts': async ({ app, query }) =>
    eachOf(pageOf(await listDebts(app), query), ({ userId, professional, owed, createdAt }) =>
      dated({ id: userId, name: professional, owed, createdAt }),
    ),
  'POST /backoffice/debts/:id/closure': (call) => act(call, closeDebt, call.body.expectedOwed),

  'GET /backoffice/mail': async ({ app, query }) =>
    eachOf(await listOutbox(app, { ...query, onlyFailed: true }), dated),
  'POST /backoffice/mail/retry': (call) => act({ ...call, params: { id: 'all' } }, retryMail),
  'POST /backoffice/mail/:id/retry': (call) => act(call, retryMail),
  'POST /backoffice/mail/:id/closure': (call) => act(call, dropMail),

  'GET /backoffice/contact-requests': async ({ app, query }) =>
    eachOf(await listWaitingRequests(app, query), ({ userId, ...request }) => ({
      ...dated(request),
      accountId: userId,
    })),
  'POST /backoffice/contact-requests/:id/closure': (call) => act(call, closeContactRequest),

  'GET /backoffice/figures': ({ app, query }) => readFigures(app, query.month),
  'GET /backoffice/audit': async ({ app, query }) =>
    eachOf(await listAudit(app, { ...query, subject: query.subject ?? undefined }), ({ at, command, ...entry }) => {
      const { reason = null, ...details } = entry.details as { reason?: string };
      return { ...entry, at: at.toISOString(), action: command, reason, details };
    }),
} satisfies Partial<Handlers<Api>>;
