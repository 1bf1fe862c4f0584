import { describe, expect, it } from 'vitest';
import { PAID_VISIT, rome } from '#tests/support/reservation-facts.ts';
import { can, LIFE_CYCLE, type LifeEvent, type Refusal, refusalOf } from './life-cycle.ts';
import type { MoveState, Origin, ReservationFacts, State } from './reservation.ts';

type Facts = Partial<ReservationFacts>;

// The visit starts on 02-09 at 10:00.
const BEFORE = '02-01 08:00';
const AFTER = '02-09 12:00';

const REQUESTED: Facts = { moveState: 'requested' };
const PROPOSED: Facts = { moveState: 'proposed' };
const GRANTED: Facts = { movingHistory: [{ kind: 'customerRequest' }] };

/** For the events that need more than a paid visit a week ahead: a moment and facts that no guard objects to. */
const SUITS: Partial<Record<LifeEvent, [when: string, facts?: Facts]>> = {
  pay: [BEFORE, { holdExpiresAt: rome('02-01 08:30') }],
  cancelForChanges: [BEFORE, { ...GRANTED, ...REQUESTED }],
  withdrawMove: [BEFORE, REQUESTED],
  answerMove: [BEFORE, REQUESTED],
  declineMove: [BEFORE, REQUESTED],
  withdrawProposal: [BEFORE, PROPOSED],
  keepVisit: [BEFORE, { disturbances: ['proposal'] }],
  renewOptions: [BEFORE, PROPOSED],
  missAnswer: [BEFORE, REQUESTED],
  acceptOption: [BEFORE, PROPOSED],
  loseOptions: [BEFORE, PROPOSED],
  regainOptions: [BEFORE, PROPOSED],
  warnOfLapse: [BEFORE, REQUESTED],
  lapseMove: [AFTER, REQUESTED],
  lapseProposal: [AFTER, PROPOSED],
  moveSelf: [BEFORE, { professional: { allowsSelfMove: true } }],
  relocate: [BEFORE, { hasOldAddress: true }],
  keepAddress: [BEFORE, { hasOldAddress: true }],
  validate: [AFTER],
  markDone: [AFTER, { origin: 'direct' }],
  askConfirmation: [AFTER],
  confirmVisit: [AFTER, { confirmationAskedAt: rome('02-09 11:00') }],
  markNoShow: [AFTER],
  moveDirect: [BEFORE, { origin: 'direct' }],
  amendDirect: [BEFORE, { origin: 'direct' }],
  reopenDirect: [AFTER, { origin: 'direct', state: 'performed' }],
  settle: [BEFORE, { state: 'held' }],
  expire: [BEFORE, { state: 'held' }],
  undoNoShow: [AFTER, { state: 'noShow' }],
  contestNoShow: [AFTER, { state: 'noShow' }],
  checkIn: ['02-10 09:00'],
  reportAbsence: [AFTER],
  upholdClaim: [AFTER],
  review: [AFTER, { state: 'performed' }],
};

/** The refusal, or `ok`, with all as suits the event but for what is given. */
function verdict(event: LifeEvent, facts: Facts, when?: string): Refusal | 'ok' {
  const [usually = BEFORE, suiting] = SUITS[event] ?? [];
  const [reservation, now] = [{ ...PAID_VISIT, ...suiting, ...facts }, Date.parse(rome(when ?? usually))];
  const refusal = refusalOf(event, reservation, now);
  expect(can(event, reservation, now)).toBe(refusal === null);
  return refusal ?? 'ok';
}

const ok = 'ok';
const no = 'notAllowed';
const unpaid = 'paymentToComplete';
const done = 'alreadyPerformed';
const absent = 'markedNoShow';
const gone = 'appointmentAlreadyDeleted';

const ONLINE: Origin[] = ['marketplace'];
const DIRECT: Origin[] = ['direct'];
const BOTH = [...ONLINE, ...DIRECT];
const COLUMNS: State[] = ['held', 'confirmed', 'performed', 'noShow', 'cancelled', 'expired'];

type Row = [actor: string, origins: Origin[], leadsTo: State | null, ...verdicts: (Refusal | 'ok')[]];

// prettier-ignore
const EXPECTED: Record<LifeEvent, Row> = {
  //                     who             on      leads to     held    confirmed       performed  noShow  cancelled  expired
  pay:                  ['user',         ONLINE, null,        ok,     'alreadyPaid',  done,      absent, gone,      'holdExpired'],
  settle:               ['system',       ONLINE, 'confirmed', ok,     no,             done,      absent, gone,      gone],
  expire:               ['system',       ONLINE, 'expired',   ok,     no,             done,      absent, gone,      gone],
  cancelAsCustomer:     ['user',         ONLINE, 'cancelled', ok,     ok,             done,      absent, gone,      gone],
  cancelAsProfessional: ['professional', BOTH,   'cancelled', ok,     ok,             done,      ok,     gone,      gone],
  cancelForChanges:     ['professional', ONLINE, 'cancelled', unpaid, ok,             done,      absent, gone,      gone],
  cancelAsOperator:     ['operator',     ONLINE, 'cancelled', ok,     ok,             ok,        ok,     ok,        gone],
  requestMove:          ['user',         ONLINE, null,        unpaid, ok,             done,      absent, gone,      gone],
  withdrawMove:         ['user',         ONLINE, null,        unpaid, ok,             done,      absent, gone,      gone],
  answerMove:           ['professional', ONLINE, null,        unpaid, ok,             done,      absent, gone,      gone],
  declineMove:          ['professional', ONLINE, null,        unpaid, ok,             done,      absent, gone,      gone],
  proposeMove:          ['professional', ONLINE, null,        unpaid, ok,             done,      absent, gone,      gone],
  withdrawProposal:     ['professional', ONLINE, null,        unpaid, ok,             done,      absent, gone,      gone],
  keepVisit:            ['user',         ONLINE, null,        unpaid, ok,             done,      absent, gone,      gone],
  proposeForClosure:    ['professional', ONLINE, null,        unpaid, ok,             done,      absent, gone,      gone],
  renewOptions:         ['professional', ONLINE, null,        unpaid, ok,             done,      absent, gone,      gone],
  missAnswer:           ['system',       ONLINE, null,        unpaid, ok,             done,      absent, gone,      gone],
  acceptOption:         ['user',         ONLINE, null,        unpaid, ok,             done,      absent, gone,      gone],
  loseOptions:          ['system',       ONLINE, null,        unpaid, ok,             done,      absent, gone,      gone],
  regainOptions:        ['system',       ONLINE, null,        unpaid, ok,             done,      absent, gone,      gone],
  warnOfLapse:          ['system',       ONLINE, null,        unpaid, ok,             done,      absent, gone,      gone],
  lapseMove:            ['system',       ONLINE, null,        unpaid, ok,             done,      absent, gone,      gone],
  lapseProposal:        ['system',       ONLINE, 'cancelled', unpaid, ok,             done,      absent, gone,      gone],
  moveSelf:             ['user',         ONLINE, null,        unpaid, ok,             done,      absent, gone,      gone],
  moveDirect:           ['professional', DIRECT, null,        unpaid, ok,             done,      absent, gone,      gone],
  amendDirect:          ['professional', DIRECT, null,        unpaid, ok,             ok,        absent, gone,      gone],
  reopenDirect:         ['professional', DIRECT, 'confirmed', unpaid, no,             ok,        ok,     gone,      gone],
  relocate:             ['professional', BOTH,   null,        unpaid, ok,             done,      absent, gone,      gone],
  keepAddress:          ['professional', BOTH,   null,        unpaid, ok,             done,      absent, gone,      gone],
  remind:               ['system',       ONLINE, null,        unpaid, ok,             done,      absent, gone,      gone],
  validate:             ['professional', ONLINE, 'performed', unpaid, ok,             done,      ok,     gone,      gone],
  markDone:             ['professional', DIRECT, 'performed', unpaid, ok,             done,      ok,     gone,      gone],
  askConfirmation:      ['professional', ONLINE, null,        unpaid, ok,             done,      absent, gone,      gone],
  confirmVisit:         ['user',         ONLINE, 'performed', unpaid, ok,             done,      absent, gone,      gone],
  markNoShow:           ['professional', BOTH,   'noShow',    unpaid, ok,             done,      absent, gone,      gone],
  undoNoShow:           ['professional', ONLINE, 'confirmed', unpaid, no,             done,      ok,     gone,      gone],
  contestNoShow:        ['user',         ONLINE, null,        unpaid, no,             done,      ok,     gone,      gone],
  checkIn:              ['system',       ONLINE, null,        unpaid, ok,             done,      absent, gone,      gone],
  reportAbsence:        ['user',         ONLINE, null,        unpaid, ok,             done,      ok,     gone,      gone],
  upholdClaim:          ['system',       ONLINE, 'cancelled', unpaid, ok,             ok,        ok,     gone,      gone],
  loseDispute:          ['system',       ONLINE, 'cancelled', unpaid, ok,             done,      absent, gone,      gone],
  review:               ['user',         ONLINE, null,        unpaid, 'notPerformed', ok,        absent, gone,      gone],
};

const EVENTS = Object.keys(EXPECTED) as LifeEvent[];

it.each(EVENTS)('%s: who may, from which states, and where it leads', (event) => {
  const [actor, origins, to, ...verdicts] = EXPECTED[event];
  expect(LIFE_CYCLE[event]).toMatchObject({ actor, to });
  for (const origin of BOTH) {
    const expected = origins.includes(origin) ? verdicts : COLUMNS.map(() => no);
    expect(
      COLUMNS.map((state) => verdict(event, { state, origin })),
      origin,
    ).toEqual(expected);
  }
});

describe('the clock', () => {
  const UNTIL_THE_START: LifeEvent[] = [
    'cancelAsCustomer',
    'cancelForChanges',
    'requestMove',
    'withdrawMove',
    'answerMove',
    'declineMove',
    'proposeMove',
    'withdrawProposal',
    'keepVisit',
    'proposeForClosure',
    'renewOptions',
    'missAnswer',
    'acceptOption',
    'loseOptions',
    'regainOptions',
    'warnOfLapse',
    'relocate',
    'keepAddress',
    'remind',
    'loseDispute',
  ];
  it.each(UNTIL_THE_START)('%s ends at the start', (event) => {
    expect([verdict(event, {}, '02-09 09:59'), verdict(event, {}, '02-09 10:00')]).toEqual([ok, 'alreadyStarted']);
  });

  it.each(['lapseMove', 'lapseProposal', 'askConfirmation', 'markNoShow'] as const)(
    '%s begins at the start',
    (event) => {
      expect([verdict(event, {}, '02-09 09:59'), verdict(event, {}, '02-09 10:00')]).toEqual(['notStartedYet', ok]);
    },
  );

  const SUMMER: Facts = { from: rome('07-06 00:30') };
  // The clocks go forward on 03-28, so these hours and days are not those of the wall.
  const BEFORE_THE_CHANGE: Facts = { from: rome('03-24 10:00') };
  const AFTER_THE_CHANGE: Facts = { from: rome('03-28 10:00') };

  // prettier-ignore
  it.each<[LifeEvent, Facts, string, string, string, string]>([
    ['pay',             { state: 'held' },   '02-01 08:29', ok,                   '02-01 08:30', 'holdExpired'],
    ['moveSelf',        {},                  '02-08 09:59', ok,                   '02-08 10:00', 'selfMoveClosed'],
    ['moveSelf',        AFTER_THE_CHANGE,    '03-27 08:59', ok,                   '03-27 09:00', 'selfMoveClosed'],
    ['moveSelf',        {},                  '02-09 09:59', 'selfMoveClosed',     '02-09 10:00', 'alreadyStarted'],
    ['validate',        {},                  '02-08 23:59', 'tooEarlyToValidate', '02-09 00:00', ok],
    ['validate',        SUMMER,              '07-05 23:59', 'tooEarlyToValidate', '07-06 00:00', ok],
    ['validate',        {},                  '02-16 10:00', ok,                   '02-16 10:01', 'tooLateToValidate'],
    ['validate',        { state: 'noShow' }, '02-16 10:00', ok,                   '02-16 10:01', 'tooLateToValidate'],
    ['validate',        BEFORE_THE_CHANGE,   '03-31 11:00', ok,                   '03-31 11:01', 'tooLateToValidate'],
    ['markDone',        {},                  '02-08 23:59', 'tooEarlyToValidate', '02-09 00:00', ok],
    ['askConfirmation', {},                  '02-16 10:00', ok,                   '02-16 10:01', 'tooLateToValidate'],
    ['markNoShow',      {},                  '02-16 10:00', ok,                   '02-16 10:01', 'tooLateToValidate'],
    ['markNoShow',      { origin: 'direct' },'02-09 09:59', 'notStartedYet',      '02-09 10:00', ok],
  ])('%s %j at %s is %s, and at %s is %s', (event, facts, last, until, first, since) => {
    expect([verdict(event, facts, last), verdict(event, facts, first)]).toEqual([until, since]);
  });

  it.each<[LifeEvent, Facts]>([
    ['settle', {}],
    ['expire', {}],
    ['cancelAsCustomer', { state: 'held' }],
    ['cancelAsProfessional', {}],
    ['cancelAsOperator', {}],
    ['moveDirect', {}],
    ['amendDirect', {}],
    ['reopenDirect', {}],
    ['markDone', {}],
    ['markNoShow', { origin: 'direct' }],
    ['confirmVisit', {}],
    ['undoNoShow', {}],
    ['contestNoShow', {}],
    ['review', {}],
  ])('%s %j has no deadline', (event, facts) => {
    expect(verdict(event, facts, '12-31 10:00')).toBe(ok);
  });
});

describe('an open move', () => {
  const MOVES: MoveState[] = ['none', 'requested', 'offered', 'proposed'];
  const [none, open, settled] = ['noOpenMove', 'moveAlreadyRequested', 'nothingToConfirm'];
  // prettier-ignore
  it.each<[LifeEvent, ...string[]]>([
    //                       none                      requested  offered  proposed
    ['requestMove',          ok,                       open,      open,    open],
    ['proposeMove',          ok,                       open,      open,    open],
    ['moveSelf',             ok,                       ok,        open,    open],
    ['withdrawMove',         none,                     ok,        ok,      none],
    ['declineMove',          none,                     ok,        ok,      none],
    ['lapseMove',            none,                     ok,        ok,      none],
    ['withdrawProposal',     none,                     none,      none,    ok],
    ['keepVisit',            ok,                       settled,   settled, settled],
    ['proposeForClosure',    ok,                       ok,        ok,      ok],
    ['renewOptions',         none,                     none,      ok,      ok],
    ['missAnswer',           none,                     ok,        ok,      none],
    ['lapseProposal',        none,                     none,      none,    ok],
    ['acceptOption',         none,                     none,      ok,      ok],
    ['loseOptions',          none,                     none,      ok,      ok],
    ['regainOptions',        none,                     none,      ok,      ok],
    ['warnOfLapse',          none,                     ok,        ok,      ok],
    ['answerMove',           'moveOptionsYetSelected', ok,        ok,      ok],
    ['cancelForChanges',     'notEnoughChanges',       ok,        ok,      'notEnoughChanges'],
    ['cancelAsCustomer',     ok,                       ok,        ok,      ok],
    ['cancelAsProfessional', ok,                       ok,        ok,      ok],
    ['validate',             ok,                       ok,        ok,      ok],
  ])('%s', (event, ...verdicts) => {
    expect(MOVES.map((moveState) => verdict(event, { moveState }))).toEqual(verdicts);
  });
});

const options = (...free: boolean[]): Facts => ({
  moveState: 'offered',
  movingOptions: free.map((isFree) => ({ isFree })),
});

it.each<[LifeEvent, string, Facts, Refusal | 'ok']>([
  ['answerMove', 'while one option is free', options(false, false, true), 'moveOptionsYetSelected'],
  ['answerMove', 'once all three are gone', options(false, false, false), ok],
  ['cancelForChanges', 'at a first request', { movingHistory: [] }, 'notEnoughChanges'],
  [
    'cancelForChanges',
    "after the professional's move",
    { movingHistory: [{ kind: 'professional' }] },
    'notEnoughChanges',
  ],
  ['cancelForChanges', 'after a move made alone', { movingHistory: [{ kind: 'customerSelf' }] }, 'notEnoughChanges'],
  [
    'cancelForChanges',
    'after a granted move among others',
    { movingHistory: [{ kind: 'customerRequest' }, { kind: 'professional' }] },
    ok,
  ],
  ['requestMove', 'after a granted move', GRANTED, ok],
  ['cancelForChanges', 'once the shop has moved', { disturbances: ['shopMoved'] }, 'visitDisturbed'],
  ['markNoShow', 'after a withdrawn proposal', { disturbances: ['proposal'] }, 'visitDisturbed'],
  ['validate', 'after a withdrawn proposal', { disturbances: ['proposal'] }, ok],
  ['keepVisit', 'with no withdrawn proposal', { disturbances: ['unanswered'] }, 'nothingToConfirm'],
  [
    'moveSelf',
    'where the professional does not allow it',
    { professional: { allowsSelfMove: false } },
    'selfMoveClosed',
  ],
  ['pay', 'with no deadline', { state: 'held', holdExpiresAt: null }, 'holdExpired'],
  ['relocate', 'when the shop has not moved', { hasOldAddress: false }, no],
  ['keepAddress', 'when the shop has not moved', { hasOldAddress: false }, no],
  ['askConfirmation', 'a second time', { confirmationAskedAt: rome('02-09 11:00') }, 'alreadyAsked'],
  ['confirmVisit', 'unasked', { confirmationAskedAt: null }, no],
  ['contestNoShow', 'a second time', { contestedAt: rome('02-09 11:00') }, 'alreadyAsked'],
  ['review', 'a second time', { reviewId: 'a'.repeat(24) }, 'reviewAlreadyLeft'],
])('%s %s', (event, _, facts, expected) => {
  expect(verdict(event, facts)).toBe(expected);
});

it('a visit booked online and paid at the shop is closed at the till, and has no event about card money', () => {
  const atShop: Facts = { origin: 'marketplace', paysAtShop: true };
  const differing = EVENTS.filter((event) => verdict(event, atShop) !== verdict(event, { origin: 'marketplace' }));
  expect(differing.filter((event) => verdict(event, atShop) === ok)).toEqual(['reopenDirect', 'markDone']);
  expect(differing.filter((event) => verdict(event, atShop) !== ok).join(' ')).toBe(
    'pay cancelForChanges validate askConfirmation confirmVisit contestNoShow checkIn reportAbsence upholdClaim loseDispute review',
  );
  expect(verdict('reopenDirect', { ...atShop, state: 'noShow' })).toBe(no);
  expect(verdict('cancelAsOperator', { ...atShop, state: 'performed' })).toBe(no);
});
