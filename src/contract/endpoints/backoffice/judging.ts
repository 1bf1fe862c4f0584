import { type } from 'arktype';
import type { Endpoints } from '#contract/endpoint.ts';
import { Cents, Id, optionalText, Paging, requiredText, wholeNumber } from '#contract/fields.ts';
import { RegistrationRecord } from '#contract/models/backoffice/people.ts';
import { CaseFile, DisputeEvidence, QueuedCase } from '#contract/models/case.ts';
import { DECISIONS } from '#domain/cases.ts';
import { PRICE_CENTS, TEXT_LIMIT } from '#domain/limits.ts';
import { CHECK_STATUSES } from '#domain/register/check.ts';
import { OptionalReason, Reason } from './changes.ts';

const Statement = type({ 'statement?': optionalText(TEXT_LIMIT.description) });
/** The `version` of the details that the screen showed. */
const Seen = OptionalReason.merge({ version: 'string' });
/** The professional reads `message`, and never `reason`. */
const Told = { message: requiredText(TEXT_LIMIT.notes) };

export const judgingEndpoints = {
  'GET /backoffice/cases': {
    summary: 'Cases: by default those that wait for the operator. `of` is the id of an account or of a reservation',
    access: 'admin',
    query: Paging.merge({ 'status?': '"waiting" | "open" | "closed" | "all"', 'of?': Id }),
    response: QueuedCase,
    list: true,
  },
  'GET /backoffice/cases/:id': { summary: 'One case, with both sides’ words', access: 'admin', response: CaseFile },
  'POST /backoffice/cases/:id/decision': {
    summary: 'Decide a case. Both sides read `reason`. A `refund` with no `amount` is of all that is left',
    access: 'admin',
    body: Reason.merge({
      decision: type.enumerated(...DECISIONS),
      'amount?': wholeNumber({ min: 1, max: PRICE_CENTS.max }),
      'expectedRefundable?': Cents,
    }),
  },
  'POST /backoffice/cases/:id/evidence': {
    summary: 'What an answer to this dispute would send. It changes nothing',
    access: 'admin',
    body: Statement,
    response: DisputeEvidence,
  },
  'POST /backoffice/cases/:id/answer': {
    summary: 'Answer a card dispute at Stripe',
    access: 'admin',
    body: OptionalReason.merge(Statement),
  },

  'GET /backoffice/registrations': {
    summary: 'Register entries: by default those that wait for a check, longest first',
    access: 'admin',
    query: Paging.merge({ 'status?': type.enumerated(...CHECK_STATUSES) }),
    response: RegistrationRecord,
    list: true,
  },
  'GET /backoffice/registrations/:id': {
    summary: "One professional's, by the id of their profile or of their account",
    access: 'admin',
    response: RegistrationRecord,
  },
  'POST /backoffice/registrations/:id/approval': { summary: 'Approve an entry', access: 'admin', body: Seen },
  'POST /backoffice/registrations/:id/refusal': { summary: 'Refuse an entry', access: 'admin', body: Seen.merge(Told) },
  'POST /backoffice/registrations/:id/withdrawal': {
    summary: 'Withdraw an approval',
    access: 'admin',
    body: OptionalReason.merge(Told),
  },
} as const satisfies Endpoints;
