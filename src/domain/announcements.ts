import type { LifeEvent } from './life-cycle.ts';
import type { NotificationEvent } from './notifications.ts';
import type { MoveState, Origin } from './reservation.ts';

/** What happens in a case. A claim is opened by an event of the life cycle. */
export type CaseOccasion =
  | 'disputeOpened'
  | 'reviewReported'
  | 'profileReported'
  | 'answerDue'
  | 'claimDenied'
  | 'customerWrote'
  | 'professionalWrote'
  | 'caseClosed';

/** Besides the events of the life cycle: what happens around a reservation, or to a free time. */
export type Occasion =
  | LifeEvent
  | CaseOccasion
  | 'strayPayment'
  | 'refundMade'
  | 'refundFailed'
  | 'refundByOperator'
  | 'debtMade'
  | 'replyToReview'
  | 'shopMoved'
  | 'customerLeft'
  | 'timeFreed';

/** A mail may carry the `calendar` entry and the `qr` code. */
export type Channel = 'app' | 'mail' | 'calendar' | 'qr';

/** The reservation as the occasion leaves it. */
interface Subject {
  origin: Origin;
  wasConfirmed: boolean;
  moveState: MoveState;
}

export interface Telling {
  to: 'user' | 'professional';
  news: NotificationEvent;
  by: Channel[];
  when: (subject: Subject) => boolean;
}

/** Silence is a decision too, and has its reason. */
export type Audience = [Telling, ...Telling[]] | { nobody: string };

const IN_APP: Channel[] = ['app'];
const LETTER: Channel[] = ['app', 'mail'];
const CALENDAR: Channel[] = ['app', 'mail', 'calendar'];
const TICKET: Channel[] = ['app', 'mail', 'calendar', 'qr'];
const REMINDER: Channel[] = ['app', 'mail', 'qr'];
/** For one's own doing, which is no news, though the entry that we sent must leave the calendar. */
const CALENDAR_ALONE: Channel[] = ['mail', 'calendar'];

type Condition = Telling['when'];

const always: Condition = () => true;
const online: Condition = ({ origin }) => origin === 'marketplace';
const paid: Condition = (subject) => online(subject) && subject.wasConfirmed;
const proposed: Condition = ({ moveState }) => moveState === 'proposed';
const asked: Condition = (subject) => !proposed(subject);

const telling =
  (to: Telling['to']) =>
  (news: NotificationEvent, by: Channel[], when = online): Telling => ({ to, news, by, when });
const customer = telling('user');
const professional = telling('professional');

const CANCELLED_BY_PROFESSIONAL: Audience = [
  customer('cancellationToUser', CALENDAR),
  professional('cancellationToProfessional', CALENDAR_ALONE, paid),
];
const OPTIONS_SENT: Audience = [customer('moveOptions', LETTER, asked), customer('moveProposal', LETTER, proposed)];
const MOVED: Audience = [professional('moveAccepted', CALENDAR), customer('moveConfirmed', TICKET)];
const OWN_RECORD: Audience = {
  nobody: 'A direct booking has no account to tell. A client who is mailed hears of it by `noticesDue`',
};

/** Who is told of what, and how. */
// prettier-ignore
export const ANNOUNCEMENTS: Record<Occasion, Audience> = {
  pay:                  { nobody: 'The customer is on the card page, and nothing is booked yet' },
  settle:               [customer('confirmationToUser', TICKET), professional('confirmationToProfessional', CALENDAR)],
  expire:               { nobody: 'The customer left it unpaid, and the professional never knew whose it was' },
  cancelAsCustomer:     [customer('cancellationToUser', CALENDAR, paid), professional('cancellationToProfessional', CALENDAR, paid)],
  cancelAsProfessional: CANCELLED_BY_PROFESSIONAL,
  cancelForChanges:     CANCELLED_BY_PROFESSIONAL,
  cancelAsOperator:     [customer('cancellationToUser', CALENDAR), professional('cancellationToProfessional', CALENDAR, paid)],

  requestMove:          [professional('moveRequest', LETTER)],
  withdrawMove:         [professional('moveWithdrawn', IN_APP)],
  answerMove:           OPTIONS_SENT,
  declineMove:          [customer('moveDeclined', LETTER)],
  proposeMove:          [customer('moveProposal', LETTER)],
  withdrawProposal:     [customer('moveProposalWithdrawn', LETTER)],
  keepVisit:            [professional('visitKept', LETTER)],
  proposeForClosure:    [customer('moveProposal', LETTER)],
  renewOptions:         OPTIONS_SENT,
  missAnswer:           [customer('moveUnansweredToUser', LETTER), professional('moveUnansweredToProfessional', LETTER)],
  acceptOption:         MOVED,
  moveSelf:             MOVED,
  loseOptions:          [professional('moveOptionsTaken', LETTER)],
  regainOptions:        { nobody: 'The customer has these times already, and the professional has nothing to do' },
  warnOfLapse:          [customer('moveLapsingToUser', LETTER, asked), professional('moveLapsingToProfessional', LETTER, asked),
                         customer('proposalLapsingToUser', LETTER, proposed), professional('proposalLapsingToProfessional', IN_APP, proposed)],
  lapseMove:            [customer('moveLapsedToUser', LETTER), professional('moveLapsedToProfessional', LETTER)],
  lapseProposal:        [customer('cancellationToUser', CALENDAR), professional('proposalLapsed', CALENDAR)],

  shopMoved:            [professional('shopMoved', LETTER, always)],
  relocate:             [customer('addressChanged', TICKET)],
  keepAddress:          { nobody: 'The visit stays where it was booked' },
  remind:               [customer('reminder', REMINDER)],

  validate:             [customer('visitValidated', IN_APP)],
  askConfirmation:      [customer('confirmationRequest', LETTER)],
  confirmVisit:         [customer('visitValidated', IN_APP), professional('visitConfirmed', IN_APP)],
  markNoShow:           [customer('noShow', LETTER)],
  undoNoShow:           [customer('noShowWithdrawn', LETTER)],
  contestNoShow:        [professional('noShowContested', LETTER)],
  checkIn:              [customer('visitCheckIn', LETTER)],
  reportAbsence:        [professional('absenceReported', LETTER)],
  upholdClaim:          { nobody: 'Its case closes with it, and that tells both' },
  loseDispute:          [customer('cancellationToUser', CALENDAR), professional('cancellationToProfessional', CALENDAR)],
  review:               [professional('reviewReceived', IN_APP)],
  replyToReview:        [customer('reviewReply', IN_APP)],

  moveDirect:           OWN_RECORD,
  amendDirect:          OWN_RECORD,
  reopenDirect:         OWN_RECORD,
  markDone:             OWN_RECORD,
  customerLeft:         [professional('customerLeft', LETTER, always)],

  disputeOpened:        [customer('disputeToUser', LETTER), professional('disputeToProfessional', LETTER)],
  reviewReported:       [customer('reviewReported', LETTER)],
  profileReported:      [professional('profileReported', LETTER)],
  answerDue:            [professional('caseReminder', LETTER)],
  claimDenied:          [customer('caseEscalated', LETTER)],
  customerWrote:        [professional('caseWordsToProfessional', IN_APP)],
  professionalWrote:    [customer('caseWordsToUser', IN_APP)],
  caseClosed:           [customer('caseClosedToUser', LETTER), professional('caseClosedToProfessional', LETTER)],

  strayPayment:         [customer('latePayment', LETTER)],
  refundMade:           [customer('refundSucceeded', LETTER)],
  refundFailed:         [customer('refundFailed', LETTER)],
  refundByOperator:     [professional('refundGranted', LETTER, paid)],
  debtMade:             [professional('debtMade', LETTER)],
  timeFreed:            [customer('slotFreed', LETTER)],
};

export function tellingsOf(occasion: Occasion): Telling[] {
  const audience = ANNOUNCEMENTS[occasion];
  return 'nobody' in audience ? [] : audience;
}
