import { awaits, type CaseBrief, isOpen } from './cases.ts';
import { can } from './life-cycle.ts';
import type { NotificationEvent, RegisterEvent } from './notifications.ts';
import type { Disturbance, MoveOutcome, MoveState, RefundStatus, ReservationFacts, State } from './reservation.ts';

interface Present extends ReservationFacts {
  moveOutcome: MoveOutcome | null;
  needsNewOptions: boolean;
}

interface Check {
  reservation: Present;
  now: number;
  /** The start that the news speaks of. */
  from: string;
  /** Of the refund that it speaks of. */
  refundStatus?: RefundStatus;
}

type Truth = (check: Check) => boolean;

const forGood: Truth = () => true;

const ahead =
  (holds: (reservation: Present) => boolean = () => true): Truth =>
  ({ reservation, from, now }) =>
    reservation.state === 'confirmed' &&
    reservation.from === from &&
    now < Date.parse(reservation.to) &&
    holds(reservation);

const moveIs = (...states: MoveState[]): Truth => ahead(({ moveState }) => states.includes(moveState));

const isDisturbedBy = (cause: Disturbance): Truth => ahead(({ disturbances = [] }) => disturbances.includes(cause));
const isIn =
  (state: State, holds: (reservation: Present) => boolean = () => true): Truth =>
  ({ reservation }) =>
    reservation.state === state && holds(reservation);

/** An appointment that its professional has said they cannot keep is not "waiting for you". */
const stands = ahead(({ moveState }) => moveState !== 'proposed');
const hasLapsed = isIn('confirmed', ({ moveOutcome }) => moveOutcome === 'lapsed');

type CaseTruth = (itsCase: CaseBrief, now: number) => boolean;

/** These are written from their case, which may have no reservation. */
const CASE_TRUTHS = {
  absenceReported: isOpen,
  disputeToUser: isOpen,
  disputeToProfessional: isOpen,
  reviewReported: isOpen,
  profileReported: isOpen,
  caseReminder: (itsCase, now) => awaits('professional', itsCase, now),
  caseEscalated: isOpen,
  caseWordsToUser: isOpen,
  caseWordsToProfessional: isOpen,
  caseClosedToUser: (itsCase) => !isOpen(itsCase),
  caseClosedToProfessional: (itsCase) => !isOpen(itsCase),
} satisfies Partial<Record<NotificationEvent, CaseTruth>>;

export type ReservationNews = Exclude<NotificationEvent, RegisterEvent | 'slotFreed' | keyof typeof CASE_TRUTHS>;

const TRUTHS: Record<ReservationNews, Truth> = {
  confirmationToUser: stands,
  confirmationToProfessional: ahead(),
  cancellationToUser: forGood,
  cancellationToProfessional: forGood,
  moveRequest: moveIs('requested'),
  moveWithdrawn: moveIs('none'),
  moveOptions: moveIs('offered'),
  moveDeclined: ahead(({ moveOutcome }) => moveOutcome === 'declined'),
  moveProposal: moveIs('proposed'),
  moveProposalWithdrawn: (check) => stands(check) && isDisturbedBy('proposal')(check),
  visitKept: ahead(({ disturbances }) => !disturbances?.includes('proposal')),
  moveUnansweredToUser: isDisturbedBy('unanswered'),
  moveUnansweredToProfessional: moveIs('requested', 'offered'),
  moveAccepted: ahead(),
  moveConfirmed: stands,
  moveOptionsTaken: ahead(({ needsNewOptions }) => needsNewOptions),
  moveLapsingToUser: moveIs('requested', 'offered'),
  moveLapsingToProfessional: moveIs('requested', 'offered'),
  moveLapsedToUser: hasLapsed,
  moveLapsedToProfessional: hasLapsed,
  proposalLapsingToUser: moveIs('proposed'),
  proposalLapsingToProfessional: moveIs('proposed'),
  proposalLapsed: forGood,
  shopMoved: ({ reservation }) => reservation.hasOldAddress,
  addressChanged: ahead(),
  reminder: (check) => stands(check) && !isDisturbedBy('suspension')(check) && check.now < Date.parse(check.from),
  latePayment: forGood,
  refundGranted: forGood,
  debtMade: forGood,
  refundSucceeded: ({ refundStatus }) => refundStatus === 'Succeeded',
  refundFailed: ({ refundStatus }) => refundStatus === 'Failed',
  visitValidated: isIn('performed'),
  confirmationRequest: isIn('confirmed'),
  visitConfirmed: isIn('performed'),
  noShow: isIn('noShow'),
  noShowWithdrawn: ({ reservation: { state } }) => state === 'confirmed' || state === 'performed',
  noShowContested: isIn('noShow', ({ contestedAt }) => contestedAt !== null),
  visitCheckIn: ({ reservation, now }) => can('checkIn', reservation, now),
  customerLeft: ahead(),
  reviewReceived: forGood,
  reviewReply: forGood,
};

/** A mail may wait for days, for the mail server or for its address to be confirmed. */
export const isStillTrue = (news: keyof typeof TRUTHS, check: Check): boolean => TRUTHS[news](check);
