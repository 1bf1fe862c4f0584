import { ANSWER_HOURS } from './limits.ts';
import { DAY, dayNumberAt, HOUR, instantOn } from './time.ts';

/** `absence` is the professional's and `noShow` the customer's, contested. Both are claims: they ask for the money back. */
export const CASE_KINDS = ['absence', 'noShow', 'dispute', 'review', 'profile'] as const;
export type CaseKind = (typeof CASE_KINDS)[number];

export const CASE_STATUSES = [
  'awaitingProfessional',
  'awaitingCustomer',
  'awaitingOperator',
  'awaitingBank',
  'closed',
] as const;
export type CaseStatus = (typeof CASE_STATUSES)[number];

/**
 * The first three refund everything: by the professional's word, by their silence, by the operator's decision.
 * `settled`: the visit was cancelled or refunded some other way meanwhile.
 */
export const CASE_OUTCOMES = [
  'agreed',
  'unanswered',
  'refunded',
  'partlyRefunded',
  'rejected',
  'withdrawn',
  'confirmed',
  'settled',
  'disputeWon',
  'disputeLost',
  'reviewHidden',
  'suspended',
] as const;
export type CaseOutcome = (typeof CASE_OUTCOMES)[number];

export const DECISIONS = ['refund', 'reject', 'hideReview', 'suspend'] as const;
export type Decision = (typeof DECISIONS)[number];

export type Side = 'user' | 'professional';

/** What a reservation carries of each of its cases. */
export interface CaseBrief {
  _id: string;
  kind: CaseKind;
  status: CaseStatus;
  /** Of whoever it waits for. Null once it is closed. */
  deadline: string | null;
  outcome: CaseOutcome | null;
}

interface Rules {
  /** Who opens it, and may withdraw it. The bank opens a dispute. */
  opener: Side | null;
  /** Who is asked for their side. */
  respondent: Side;
  /** What the operator can decide. */
  decisions: Decision[];
}

// prettier-ignore
export const CASE_RULES: Record<CaseKind, Rules> = {
  absence: { opener: 'user',         respondent: 'professional', decisions: ['refund', 'reject'] },
  noShow:  { opener: 'user',         respondent: 'professional', decisions: ['refund', 'reject'] },
  dispute: { opener: null,           respondent: 'professional', decisions: [] },
  review:  { opener: 'professional', respondent: 'user',         decisions: ['hideReview', 'reject'] },
  profile: { opener: 'user',         respondent: 'professional', decisions: ['suspend', 'reject'] },
};

export const AWAITING: Record<Side, CaseStatus> = { user: 'awaitingCustomer', professional: 'awaitingProfessional' };

export const isClaim = ({ kind }: Pick<CaseBrief, 'kind'>): boolean => kind === 'absence' || kind === 'noShow';

export const isOpen = ({ status }: Pick<CaseBrief, 'status'>): boolean => status !== 'closed';

/** A visit has one claim at most, whatever became of it. */
export const claimOf = ({ cases }: { cases?: readonly CaseBrief[] }): CaseBrief | undefined => cases?.find(isClaim);

/** An answer counts strictly before the deadline. */
export const awaits = (side: Side, { status, deadline }: CaseBrief, now: number): boolean =>
  status === AWAITING[side] && now < Date.parse(deadline ?? '');

/** The operator needs time to answer the bank after the professional has had their say. */
const BEFORE_THE_BANK = 2 * DAY;

export const answerDeadline = (now: number, bankDeadline = Infinity): number =>
  Math.min(now + ANSWER_HOURS * HOUR, bankDeadline - BEFORE_THE_BANK);

const MORNING = 9 * 60;

/** When the customer is asked how an unvalidated visit went: the morning after. */
export const checkInAt = ({ from, to }: { from: string; to: string }): number =>
  Math.max(instantOn(dayNumberAt(Date.parse(from)) + 1, MORNING), Date.parse(to));
