import { isDisturbed, isShortNotice } from './cancellation.ts';
import { checkInAt, claimOf, isOpen } from './cases.ts';
import { reportDeadline } from './release.ts';
import type { Actor, MoveState, Origin, ReservationFacts, State } from './reservation.ts';
import { isPaidAtShop } from './till.ts';
import { DAY, dayOf, instantOf } from './time.ts';

export const VALIDATION_DAYS = 7;

export type Refusal =
  | 'notAllowed'
  | 'paymentToComplete'
  | 'alreadyPaid'
  | 'alreadyPerformed'
  | 'markedNoShow'
  | 'appointmentAlreadyDeleted'
  | 'holdExpired'
  | 'alreadyStarted'
  | 'notStartedYet'
  | 'tooEarlyToValidate'
  | 'tooLateToValidate'
  | 'moveAlreadyRequested'
  | 'moveOptionsYetSelected'
  | 'noOpenMove'
  | 'selfMoveClosed'
  | 'notEnoughChanges'
  | 'visitDisturbed'
  | 'nothingToConfirm'
  | 'alreadyAsked'
  | 'notEndedYet'
  | 'tooLateToReport'
  | 'alreadyRefunded'
  | 'caseOpen'
  | 'caseClosed'
  | 'notPerformed'
  | 'reviewAlreadyLeft';

/** All that most guards read. An entry of the agenda holds this much, so it can be asked about their events. */
export type Outline = Pick<ReservationFacts, 'state' | 'origin' | 'paysAtShop' | 'from' | 'moveState'>;

type Guard<Facts = Outline> = (reservation: Facts, now: number) => Refusal | null;

const guard =
  <Facts = Outline>(refusal: Refusal, holds: (reservation: NoInfer<Facts>, now: number) => boolean): Guard<Facts> =>
  (reservation, now) =>
    holds(reservation, now) ? null : refusal;
const detailGuard = guard<ReservationFacts>;

const moveIs = (refusal: Refusal, ...states: MoveState[]): Guard =>
  guard(refusal, ({ moveState }) => states.includes(moveState));

/** A move that the customer asked for has been granted: one more request lets the professional cancel at 30%. */
export const hasGrantedMove = ({ movingHistory }: Pick<ReservationFacts, 'movingHistory'>): boolean =>
  movingHistory.some(({ kind }) => kind === 'customerRequest');

export const hasFreeOption = ({ movingOptions }: Pick<ReservationFacts, 'movingOptions'>): boolean =>
  movingOptions.some(({ isFree }) => isFree);

const holdIsRunning = detailGuard('holdExpired', ({ holdExpiresAt }, now) => now < Date.parse(holdExpiresAt ?? ''));
const notStarted = guard('alreadyStarted', ({ state, from }, now) => state === 'held' || now < Date.parse(from));
const started = guard('notStartedYet', ({ from }, now) => now >= Date.parse(from));
const dayHasCome = guard('tooEarlyToValidate', ({ from }, now) => now >= instantOf(dayOf(Date.parse(from))));
const isRecent = guard('tooLateToValidate', ({ from }, now) => now <= Date.parse(from) + VALIDATION_DAYS * DAY);
const mayStillBeAbsent: Guard = (reservation, now) => (isPaidAtShop(reservation) ? null : isRecent(reservation, now));
/** Its customer was told of the mark, and `undoNoShow` tells them that it is withdrawn. */
const notMissedOnline = guard('notAllowed', ({ state, paysAtShop }) => !paysAtShop || state !== 'noShow');
/** What became of a visit paid at the shop is in the professional's till, which the operator does not touch. */
const notClosedAtShop = guard('notAllowed', ({ state, paysAtShop }) => !paysAtShop || state === 'confirmed');
const shopHasMoved = detailGuard('notAllowed', ({ hasOldAddress }) => hasOldAddress);
const moveIsOpen = moveIs('noOpenMove', 'requested', 'offered', 'proposed');
const optionsAreOut = moveIs('noOpenMove', 'offered', 'proposed');
const noOpenMove = moveIs('moveAlreadyRequested', 'none');
const requestIsOpen = moveIs('noOpenMove', 'requested', 'offered');
const optionsAreWanted = detailGuard(
  'moveOptionsYetSelected',
  (reservation) => reservation.moveState !== 'none' && !hasFreeOption(reservation),
);
const selfMoveIsOpen = detailGuard(
  'selfMoveClosed',
  ({ professional, from }, now) => professional.allowsSelfMove && !isShortNotice(from, now),
);
const asksYetAgain = detailGuard(
  'notEnoughChanges',
  (reservation, now) => hasGrantedMove(reservation) && requestIsOpen(reservation, now) === null,
);
const undisturbed = detailGuard('visitDisturbed', (reservation) => !isDisturbed(reservation));
const proposalWasWithdrawn = detailGuard(
  'nothingToConfirm',
  ({ moveState, disturbances = [] }) => moveState === 'none' && disturbances.includes('proposal'),
);
const notAskedYet = detailGuard('alreadyAsked', ({ confirmationAskedAt }) => confirmationAskedAt === null);
const wasAsked = detailGuard(
  'notAllowed',
  (reservation, now) =>
    reservation.confirmationAskedAt !== null || claimOf(reservation) !== undefined || now >= checkInAt(reservation),
);
const isDayAfter = detailGuard('notEndedYet', (reservation, now) => now >= checkInAt(reservation));
const ended = detailGuard('notEndedYet', ({ to }, now) => now >= Date.parse(to));
const mayStillReport = detailGuard('tooLateToReport', (reservation, now) => now < reportDeadline(reservation));
const notRefunded = detailGuard('alreadyRefunded', ({ total, refund }) => (refund?.amount ?? 0) < total);
const noOpenCase = detailGuard('caseOpen', ({ cases }) => !cases?.some(isOpen));
/** A second claim would start the 72 hours again until the professional missed one, and a later mark could not be contested. */
const noClaim: Guard<Outline & Pick<ReservationFacts, 'cases'>> = (reservation) => {
  const claim = claimOf(reservation);
  if (!claim) return null;
  return isOpen(claim) ? 'caseOpen' : 'caseClosed';
};
const notContested = detailGuard('alreadyAsked', ({ contestedAt }) => contestedAt === null);
const wasPerformed = guard('notPerformed', ({ state }) => state === 'performed');
const notReviewed = detailGuard('reviewAlreadyLeft', ({ reviewId }) => reviewId === null);

interface Transition<Facts = Outline> {
  /** `system`: the payment provider and the clock. */
  actor: Actor | 'system';
  /** `till`: paid at the shop, wherever it was booked. `card`: booked and paid online. */
  origin: Origin | 'till' | 'card' | 'any';
  from: State[];
  /** Null: the state stays. */
  to: State | null;
  guards: Guard<Facts>[];
}

const row = <Facts extends Outline = Outline>(
  actor: Transition['actor'],
  origin: Transition['origin'],
  from: State[],
  to: State | null,
  ...guards: Guard<Facts>[]
): Transition<Facts> => ({ actor, origin, from, to, guards });

/** The whole life of a reservation. The server checks every change against it, and screens derive their buttons. */
// prettier-ignore
export const LIFE_CYCLE = {
  pay:                  row('user',         'card',        ['held'],                        null,        holdIsRunning),
  settle:               row('system',       'marketplace', ['held'],                        'confirmed'),
  expire:               row('system',       'marketplace', ['held'],                        'expired'),

  cancelAsCustomer:     row('user',         'marketplace', ['held', 'confirmed'],           'cancelled', notStarted),
  cancelAsProfessional: row('professional', 'any',         ['held', 'confirmed', 'noShow'], 'cancelled'),
  cancelForChanges:     row('professional', 'card',        ['confirmed'],                   'cancelled', notStarted, asksYetAgain, undisturbed),
  cancelAsOperator:     row('operator',     'marketplace', ['held', 'confirmed', 'noShow', 'performed', 'cancelled'], 'cancelled', notClosedAtShop),

  requestMove:          row('user',         'marketplace', ['confirmed'],                   null,        notStarted, noOpenMove),
  withdrawMove:         row('user',         'marketplace', ['confirmed'],                   null,        notStarted, requestIsOpen),
  answerMove:           row('professional', 'marketplace', ['confirmed'],                   null,        notStarted, optionsAreWanted),
  declineMove:          row('professional', 'marketplace', ['confirmed'],                   null,        notStarted, requestIsOpen),
  proposeMove:          row('professional', 'marketplace', ['confirmed'],                   null,        notStarted, noOpenMove),
  withdrawProposal:     row('professional', 'marketplace', ['confirmed'],                   null,        notStarted, moveIs('noOpenMove', 'proposed')),
  keepVisit:            row('user',         'marketplace', ['confirmed'],                   null,        notStarted, proposalWasWithdrawn),
  proposeForClosure:    row('professional', 'marketplace', ['confirmed'],                   null,        notStarted),
  renewOptions:         row('professional', 'marketplace', ['confirmed'],                   null,        notStarted, optionsAreOut),
  missAnswer:           row('system',       'marketplace', ['confirmed'],                   null,        notStarted, requestIsOpen),
  acceptOption:         row('user',         'marketplace', ['confirmed'],                   null,        notStarted, optionsAreOut),
  loseOptions:          row('system',       'marketplace', ['confirmed'],                   null,        notStarted, optionsAreOut),
  regainOptions:        row('system',       'marketplace', ['confirmed'],                   null,        notStarted, optionsAreOut),
  warnOfLapse:          row('system',       'marketplace', ['confirmed'],                   null,        notStarted, moveIsOpen),
  lapseMove:            row('system',       'marketplace', ['confirmed'],                   null,        started, requestIsOpen),
  lapseProposal:        row('system',       'marketplace', ['confirmed'],                   'cancelled', started, moveIs('noOpenMove', 'proposed')),
  moveSelf:             row('user',         'marketplace', ['confirmed'],                   null,        notStarted, moveIs('moveAlreadyRequested', 'none', 'requested'), selfMoveIsOpen),
  moveDirect:           row('professional', 'direct',      ['confirmed'],                   null),
  amendDirect:          row('professional', 'direct',      ['confirmed', 'performed'],      null),
  reopenDirect:         row('professional', 'till',        ['performed', 'noShow'],         'confirmed', notMissedOnline),

  relocate:             row('professional', 'any',         ['confirmed'],                   null,        notStarted, shopHasMoved),
  keepAddress:          row('professional', 'any',         ['confirmed'],                   null,        notStarted, shopHasMoved),
  remind:               row('system',       'marketplace', ['confirmed'],                   null,        notStarted),
  validate:             row('professional', 'card',        ['confirmed', 'noShow'],         'performed', dayHasCome, isRecent),
  markDone:             row('professional', 'till',        ['confirmed', 'noShow'],         'performed', dayHasCome),
  askConfirmation:      row('professional', 'card',        ['confirmed'],                   null,        started, isRecent, notAskedYet, noClaim),
  confirmVisit:         row('user',         'card',        ['confirmed'],                   'performed', wasAsked),
  markNoShow:           row('professional', 'any',         ['confirmed'],                   'noShow',    started, mayStillBeAbsent, noClaim, undisturbed),
  undoNoShow:           row('professional', 'marketplace', ['noShow'],                      'confirmed'),
  contestNoShow:        row('user',         'card',        ['noShow'],                      null,        notContested, noClaim, notRefunded),
  checkIn:              row('system',       'card',        ['confirmed'],                   null,        isDayAfter, mayStillReport, noOpenCase, noClaim, notRefunded),
  reportAbsence:        row('user',         'card',        ['confirmed', 'noShow'],         null,        noClaim, ended, mayStillReport, notRefunded),
  upholdClaim:          row('system',       'card',        ['confirmed', 'noShow', 'performed'], 'cancelled'),
  loseDispute:          row('system',       'card',        ['confirmed'],                   'cancelled', notStarted),
  review:               row('user',         'card',        ['confirmed', 'performed'],      null,        wasPerformed, notReviewed),
};

export type LifeEvent = keyof typeof LIFE_CYCLE;

/** What the guards of each event read. */
type FactsFor = { [Event in LifeEvent]: Parameters<(typeof LIFE_CYCLE)[Event]['guards'][number]>[0] };
const TRANSITIONS: { [Event in LifeEvent]: Transition<FactsFor[Event]> } = LIFE_CYCLE;

/** Why an event cannot start from this state. */
const REFUSAL_IN: Record<State, Refusal> = {
  held: 'paymentToComplete',
  confirmed: 'notAllowed',
  performed: 'alreadyPerformed',
  noShow: 'markedNoShow',
  cancelled: 'appointmentAlreadyDeleted',
  expired: 'appointmentAlreadyDeleted',
};

/** Null when the event may happen now. */
export function refusalOf<Event extends LifeEvent>(
  event: Event,
  reservation: FactsFor[Event],
  now: number,
): Refusal | null {
  const { origin, from, guards } = TRANSITIONS[event];
  const { state } = reservation;
  if (!['any', reservation.origin, isPaidAtShop(reservation) ? 'till' : 'card'].includes(origin)) return 'notAllowed';
  if (event === 'pay' && state === 'confirmed') return 'alreadyPaid';
  if (event === 'pay' && state === 'expired') return 'holdExpired';
  if (!from.includes(state)) return REFUSAL_IN[state];
  return guards.map((check) => check(reservation, now)).find((refusal) => refusal !== null) ?? null;
}

export const can = <Event extends LifeEvent>(event: Event, reservation: FactsFor[Event], now: number): boolean =>
  refusalOf(event, reservation, now) === null;
