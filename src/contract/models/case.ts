import { type } from 'arktype';
import { CASE_KINDS, CASE_OUTCOMES, CASE_STATUSES, DECISIONS } from '#domain/cases.ts';
import { STATES } from '#domain/reservation.ts';

export const CaseBrief = type({
  _id: 'string',
  kind: type.enumerated(...CASE_KINDS),
  status: type.enumerated(...CASE_STATUSES),
  /** Of whoever it waits for. Null once it is closed. */
  deadline: 'string | null',
  outcome: type.enumerated(...CASE_OUTCOMES, null),
});

export const ListedCase = CaseBrief.merge({
  createdAt: 'string',
  closedAt: 'string | null',
  /** Null for the professional whose profile was reported: they never learn by whom. */
  customerName: 'string | null',
  professionalId: 'string',
  professionalName: 'string',
  /** Null for a reported profile. `refunded` is all that has been given back or is on its way, for whatever reason. */
  visit: type({
    _id: 'string',
    from: 'string',
    to: 'string',
    state: type.enumerated(...STATES),
    total: 'number',
    refunded: 'number',
    /** The professional had disturbed it, so the customer owed nothing for staying home: only a visit that took place is paid. */
    wasDisturbed: 'boolean',
  }).or('null'),
});
export type ListedCase = typeof ListedCase.infer;

export const CaseStory = ListedCase.merge({
  /** Oldest first. `text` is null where it was erased, or was written for the operator alone. */
  statements: type({ by: '"user" | "professional" | "operator"', at: 'string', text: 'string | null' }).array(),
  /** From our records, oldest first, worded in the reader's language. It holds no name, note or service. */
  timeline: type({ at: 'string', event: 'string', text: 'string' }).array(),
  /** Once closed: the outcome in a sentence, the operator's reason if they decided, and what the case refunded. */
  verdict: type({ text: 'string', reason: 'string | null', refunded: 'number' }).or('null'),
  review: type({ _id: 'string', rating: 'number', review: 'string', reply: 'string | null', isHidden: 'boolean' }).or(
    'null',
  ),
  /** `reason` is the bank's, in words. */
  dispute: type({ amount: 'number', reason: 'string', answeredAt: 'string | null' }).or('null'),
});

export type CaseStory = typeof CaseStory.infer;

/** As one of its two sides sees it. */
export const Case = CaseStory.merge({
  canWrite: 'boolean',
  canAgree: 'boolean',
  canWithdraw: 'boolean',
  /** For the professional who can agree: their share of what would be refunded. */
  costOfAgreeing: 'number | null',
});
export type Case = typeof Case.infer;

export const QueuedCase = ListedCase.merge({
  /** Nothing will close it unless the operator acts. */
  needsOperator: 'boolean',
  isOverdue: 'boolean',
});
export type QueuedCase = typeof QueuedCase.infer;

const Party = type({
  userId: 'string',
  email: 'string',
  isSuspended: 'boolean',
  /** Their other cases, and how many of those went against them. */
  otherCases: 'number',
  lostCases: 'number',
});

/** As the operator sees it. */
export const CaseFile = CaseStory.merge(QueuedCase).merge({
  customer: Party,
  professional: Party,
  /** What can be decided now, and the most that `refund` can give. */
  decisions: type.enumerated(...DECISIONS).array(),
  refundable: 'number',
  canAnswerDispute: 'boolean',
  /** The other cases of the same visit. */
  related: CaseBrief.array(),
});
export type CaseFile = typeof CaseFile.infer;

/** All that Stripe is sent in answer to a dispute. */
export const DisputeEvidence = type({
  customerName: 'string',
  customerEmail: 'string',
  serviceDate: 'string',
  description: 'string',
  timeline: 'string',
});
export type DisputeEvidence = typeof DisputeEvidence.infer;

/** Why an account cannot be deleted yet, besides appointments ahead and refunds under way. */
export const Obstacle = type({
  /** `reportableVisit`: a customer can still report that the professional did not come. */
  kind: '"case" | "heldMoney" | "debt" | "reportableVisit"',
  case: CaseBrief.or('null'),
  amount: 'number | null',
  /** A case's next deadline, the last day on which money is held or a report can come. A debt has none. */
  until: 'string | null',
});
export type Obstacle = typeof Obstacle.infer;
