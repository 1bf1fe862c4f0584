import { type } from 'arktype';
import type { Endpoints } from '#contract/endpoint.ts';
import { Cents, Month, optionalLine, Paging } from '#contract/fields.ts';
import { Figures } from '#contract/models/backoffice/figures.ts';
import {
  AuditEntry,
  ContactRequest,
  Debt,
  FailedMail,
  FailedTransfer,
  OpenRefund,
  QueueItem,
  QueueKind,
} from '#contract/models/backoffice/work.ts';
import { TEXT_LIMIT } from '#domain/limits.ts';
import { OptionalReason, Reason } from './changes.ts';

export const workEndpoints = {
  'GET /backoffice/queue': {
    summary: 'What needs a person, most urgent first',
    access: 'admin',
    query: Paging.merge({ 'kind?': QueueKind }),
    response: QueueItem,
    list: true,
  },
  'GET /backoffice/queue/counts': {
    summary: 'How many of each kind wait, in the order of the queue',
    access: 'admin',
    response: type({ kind: QueueKind, count: 'number' }),
    list: true,
  },
  'GET /backoffice/refunds': {
    summary: 'Refunds that have failed, then those under way, oldest first',
    access: 'admin',
    query: Paging,
    response: OpenRefund,
    list: true,
  },
  'POST /backoffice/refunds/:id/retry': {
    summary: 'Send a failed refund to Stripe again',
    access: 'admin',
    body: OptionalReason,
  },
  'POST /backoffice/refunds/:id/closure': {
    summary: 'Record that the customer had a failed refund some other way. It moves no money',
    access: 'admin',
    body: Reason,
  },
  'GET /backoffice/transfers': {
    summary: 'Transfers that Stripe has refused, oldest first. Each is tried again daily',
    access: 'admin',
    query: Paging,
    response: FailedTransfer,
    list: true,
  },
  'POST /backoffice/transfers/:id/retry': {
    summary: 'Try a refused transfer again now',
    access: 'admin',
    body: OptionalReason,
  },
  'GET /backoffice/debts': {
    summary: 'What professionals owe',
    access: 'admin',
    query: Paging,
    response: Debt,
    list: true,
  },
  'POST /backoffice/debts/:id/closure': {
    summary: "Record that an account's debt, if it is still `expectedOwed`, was paid some other way or is let off",
    access: 'admin',
    body: Reason.merge({ expectedOwed: Cents }),
  },
  'GET /backoffice/mail': {
    summary: 'Mail that could not be delivered, oldest first',
    access: 'admin',
    query: Paging,
    response: FailedMail,
    list: true,
  },
  'POST /backoffice/mail/retry': { summary: 'Send all failed mail again', access: 'admin', body: OptionalReason },
  'POST /backoffice/mail/:id/retry': { summary: 'Send a failed mail again', access: 'admin', body: OptionalReason },
  'POST /backoffice/mail/:id/closure': { summary: 'Give up on a mail', access: 'admin', body: Reason },
  'GET /backoffice/contact-requests': {
    summary: 'Messages to the operator that wait for an answer, oldest first',
    access: 'admin',
    query: Paging,
    response: ContactRequest,
    list: true,
  },
  'POST /backoffice/contact-requests/:id/closure': {
    summary: 'Record that a message has been dealt with',
    access: 'admin',
    body: OptionalReason,
  },
  'GET /backoffice/figures': {
    summary: "A month's card money, from the ledger. Without `month`, the present one",
    access: 'admin',
    query: type({ 'month?': Month }),
    response: Figures,
  },
  'GET /backoffice/audit': {
    summary: 'Changes made here or with the command, latest first: all, or those to one thing',
    access: 'admin',
    query: Paging.merge({ 'subject?': optionalLine(TEXT_LIMIT.name) }),
    response: AuditEntry,
    list: true,
  },
} as const satisfies Endpoints;
