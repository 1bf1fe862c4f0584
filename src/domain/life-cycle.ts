import { isShortNotice } from './cancellation.ts';
import type { Actor, MoveState, Origin, ReservationFacts, State } from './reservation.ts';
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
  | 'alreadyAsked'
  | 'notPerformed'
  | 'reviewAlreadyLeft';

type Guard = (reservation: ReservationFacts, now: number) => Refusal | null;

const guard =
  (refusal: Refusal, holds: (reservation: ReservationFacts, now: number) => boolean): Guard =>
  (reservation, now) =>
    holds(reservation, now) ? null : refusal;

const moveIs = (refusal: Refusal, ...states: MoveState[]): Guard =>
  guard(refusal, ({ moveState }) => states.includes(moveState));

/** A move that the customer asked for has been granted: one more request lets the professional cancel at 30%. */
export const hasGrantedMove = ({ movingHistory }: Pick<ReservationFacts, 'movingHistory'>): boolean =>
  movingHistory.some(({ kind }) => kind === 'customerRequest');

const holdIsRunning = guard('holdExpired', ({ holdExpiresAt }, now) => now < Date.parse(holdExpiresAt ?? ''));
const notStarted = guard('alreadyStarted', ({ state, from }, now) => state === 'held' || now < Date.parse(from));
const started = guard('notStartedYet', ({ from }, now) => now >= Date.parse(from));
const dayHasCome = guard('tooEarlyToValidate', ({ from }, now) => now >= instantOf(dayOf(Date.parse(from))));
const isRecent = guard('tooLateToValidate', ({ from }, now) => now <= Date.parse(from) + VALIDATION_DAYS * DAY);
const mayStillBeAbsent: Guard = (reservation, now) =>
  reservation.origin === 'direct' ? null : isRecent(reservation, now);
const shopHasMoved = guard('notAllowed', ({ hasOldAddress }) => hasOldAddress);
const moveIsOpen = moveIs('noOpenMove', 'requested', 'offered', 'proposed');
const optionsAreOut = moveIs('noOpenMove', 'offered', 'proposed');
const noOpenMove = moveIs('moveAlreadyRequested', 'none');
const requestIsOpen = moveIs('noOpenMove', 'requested', 'offered');
const optionsAreWanted = guard(
  'moveOptionsYetSelected',
  ({ moveState, movingOptions }) => moveState !== 'none' && !movingOptions.some(({ isFree }) => isFree),
);
const selfMoveIsOpen = guard(
  'selfMoveClosed',
  ({ professional, from }, now) => professional.allowsSelfMove && !isShortNotice(from, now),
);
const asksYetAgain = guard(
  'notEnoughChanges',
  (reservation, now) => hasGrantedMove(reservation) && requestIsOpen(reservation, now) === null,
);
const notAskedYet = guard('alreadyAsked', ({ confirmationAskedAt }) => confirmationAskedAt === null);
const wasAsked = guard('notAllowed', ({ confirmationAskedAt }) => confirmationAskedAt !== null);
const notContested = guard('alreadyAsked', ({ contestedAt }) => contestedAt === null);
const wasPerformed = guard('notPerformed', ({ state }) => state === 'performed');
const notReviewed = guard('reviewAlreadyLeft', ({ reviewId }) => reviewId === null);

interface Transition {
  /** `system`: the payment provider and the clock. */
  actor: Actor | 'system';
  origin: Origin | 'any';
  from: State[];
  /** Null: the state stays. */
  to: State | null;
  guards: Guard[];
}

const row = (
  ...[actor, origin, from, to, ...guards]: [
    Transition['actor'],
    Transition['origin'],
    State[],
    State | null,
    ...Guard[],
  ]
): Transition => ({
  actor,
  origin,
  from,
  to,
  guards,
});

/** The whole life of a reservation. The server checks every change against it, and screens derive their buttons. */
// prettier-ignore
export const LIFE_CYCLE = {
  pay:                  row('user',         'marketplace', ['held'],                        null,        holdIsRunning),
  settle:               row('system',       'marketplace', ['held'],                        'confirmed'),
  expire:               row('system',       'marketplace', ['held'],                        'expired'),

  cancelAsCustomer:     row('user',         'marketplace', ['held', 'confirmed'],           'cancelled', notStarted),
  cancelAsProfessional: row('professional', 'any',         ['held', 'confirmed', 'noShow'], 'cancelled'),
  cancelForChanges:     row('professional', 'marketplace', ['confirmed'],                   'cancelled', notStarted, asksYetAgain),
  cancelAsOperator:     row('operator',     'marketplace', ['held', 'confirmed', 'noShow', 'performed', 'cancelled'], 'cancelled'),

  requestMove:          row('user',         'marketplace', ['confirmed'],                   null,        notStarted, noOpenMove),
  withdrawMove:         row('user',         'marketplace', ['confirmed'],                   null,        notStarted, requestIsOpen),
  offerOptions:         row('professional', 'marketplace', ['confirmed'],                   null,        notStarted, optionsAreWanted),
  declineMove:          row('professional', 'marketplace', ['confirmed'],                   null,        notStarted, requestIsOpen),
  proposeMove:          row('professional', 'marketplace', ['confirmed'],                   null,        notStarted, noOpenMove),
  withdrawProposal:     row('professional', 'marketplace', ['confirmed'],                   null,        notStarted, moveIs('noOpenMove', 'proposed')),
  acceptOption:         row('user',         'marketplace', ['confirmed'],                   null,        notStarted, optionsAreOut),
  loseOptions:          row('system',       'marketplace', ['confirmed'],                   null,        notStarted, optionsAreOut),
  regainOptions:        row('system',       'marketplace', ['confirmed'],                   null,        notStarted, optionsAreOut),
  warnOfLapse:          row('system',       'marketplace', ['confirmed'],                   null,        notStarted, moveIsOpen),
  lapseMove:            row('system',       'marketplace', ['confirmed'],                   null,        started, requestIsOpen),
  lapseProposal:        row('system',       'marketplace', ['confirmed'],                   'cancelled', started, moveIs('noOpenMove', 'proposed')),
  moveSelf:             row('user',         'marketplace', ['confirmed'],                   null,        notStarted, moveIs('moveAlreadyRequested', 'none', 'requested'), selfMoveIsOpen),
  moveDirect:           row('professional', 'direct',      ['confirmed'],                   null),
  amendDirect:          row('professional', 'direct',      ['confirmed', 'performed'],      null),
  reopenDirect:         row('professional', 'direct',      ['performed', 'noShow'],         'confirmed'),

  relocate:             row('professional', 'any',         ['confirmed'],                   null,        notStarted, shopHasMoved),
  keepAddress:          row('professional', 'any',         ['confirmed'],                   null,        notStarted, shopHasMoved),
  remind:               row('system',       'marketplace', ['confirmed'],                   null,        notStarted),
  validate:             row('professional', 'marketplace', ['confirmed', 'noShow'],         'performed', dayHasCome, isRecent),
  markDone:             row('professional', 'direct',      ['confirmed', 'noShow'],         'performed', dayHasCome),
  askConfirmation:      row('professional', 'marketplace', ['confirmed'],                   null,        started, isRecent, notAskedYet),
  confirmVisit:         row('user',         'marketplace', ['confirmed'],                   'performed', wasAsked),
  markNoShow:           row('professional', 'any',         ['confirmed'],                   'noShow',    started, mayStillBeAbsent),
  undoNoShow:           row('professional', 'marketplace', ['noShow'],                      'confirmed'),
  contestNoShow:        row('user',         'marketplace', ['noShow'],                      null,        notContested),
  review:               row('user',         'marketplace', ['confirmed', 'performed'],      null,        wasPerformed, notReviewed),
} satisfies Record<string, Transition>;

export type LifeEvent = keyof typeof LIFE_CYCLE;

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
export function refusalOf(event: LifeEvent, reservation: ReservationFacts, now: number): Refusal | null {
  const { origin, from, guards } = LIFE_CYCLE[event];
  const { state } = reservation;
  if (origin !== 'any' && origin !== reservation.origin) return 'notAllowed';
  if (event === 'pay' && state === 'confirmed') return 'alreadyPaid';
  if (event === 'pay' && state === 'expired') return 'holdExpired';
  if (!from.includes(state)) return REFUSAL_IN[state];
  return guards.map((check) => check(reservation, now)).find((refusal) => refusal !== null) ?? null;
}

export const can = (event: LifeEvent, reservation: ReservationFacts, now: number): boolean =>
  refusalOf(event, reservation, now) === null;
