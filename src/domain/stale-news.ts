import type { NotificationEvent } from './notifications.ts';
import type { MoveOutcome, MoveState, RefundStatus, ReservationFacts, State } from './reservation.ts';

interface Present extends ReservationFacts {
  to: string;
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

const isIn =
  (state: State, holds: (reservation: Present) => boolean = () => true): Truth =>
  ({ reservation }) =>
    reservation.state === state && holds(reservation);

/** An appointment that its professional has said they cannot keep is not "waiting for you". */
const stands = ahead(({ moveState }) => moveState !== 'proposed');
const hasLapsed = isIn('confirmed', ({ moveOutcome }) => moveOutcome === 'lapsed');

const TRUTHS: Record<Exclude<NotificationEvent, 'slotFreed'>, Truth> = {
  confirmationToUser: stands,
  confirmationToProfessional: ahead(),
  cancellationToUser: forGood,
  cancellationToProfessional: forGood,
  moveRequest: moveIs('requested'),
  moveWithdrawn: moveIs('none'),
  moveOptions: moveIs('offered'),
  moveDeclined: ahead(({ moveOutcome }) => moveOutcome === 'declined'),
  moveProposal: moveIs('proposed'),
  moveProposalWithdrawn: stands,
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
  reminder: (check) => stands(check) && check.now < Date.parse(check.from),
  latePayment: forGood,
  refundSucceeded: ({ refundStatus }) => refundStatus === 'Succeeded',
  refundFailed: ({ refundStatus }) => refundStatus === 'Failed',
  visitValidated: isIn('performed'),
  confirmationRequest: isIn('confirmed'),
  visitConfirmed: isIn('performed'),
  noShow: isIn('noShow'),
  noShowWithdrawn: ({ reservation: { state } }) => state === 'confirmed' || state === 'performed',
  noShowContested: isIn('noShow', ({ contestedAt }) => contestedAt !== null),
  customerLeft: ahead(),
  reviewReceived: forGood,
  reviewReply: forGood,
};

/** A mail may wait for days, for the mail server or for its address to be confirmed. */
export const isStillTrue = (news: keyof typeof TRUTHS, check: Check): boolean => TRUTHS[news](check);
