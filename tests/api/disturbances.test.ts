import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { DISTURBANCES } from '#server/db/migrations/013-disturbances.ts';
import { bookDirect, eventsOf, of, scan } from '#tests/support/bookings.ts';
import { mailIn } from '#tests/support/mailbox.ts';
import { type Movable, newMovable, NEXT_WEEK, OPTION } from '#tests/support/moves.ts';
import { DUOMO } from '#tests/support/people.ts';
import { at, later } from '#tests/support/times.ts';
import { refusalCode, useWorld } from '#tests/support/world.ts';

const world = useWorld();

// The visit is on Tuesday at 10:00.
const DEADLINE = at('10:00', '2027-02-08');
const LAST_MINUTE = at('09:59');

const paid = () => newMovable(world);
const refundOf = async ({ cancel }: Movable) => (await cancel()).refund?.amount;

const moveShop = ({ professional }: Movable, startinAddress = 'Via Dante 2, 20121 Milano') =>
  professional.api.call('PUT /professionaldatas/me', { body: { startinAddress, coordinates: DUOMO } });
const settlePlace = ({ professional, reservation }: Movable, decision: 'relocate' | 'keepAddress') =>
  professional.api.call('POST /old-address', { body: { decision, reservationIds: [reservation._id] } });
const fillOptions = ({ professional }: Movable) => Promise.all(NEXT_WEEK.map((from) => bookDirect(professional, from)));

const STEPS = {
  ask: (visit) => visit.ask(),
  withdrawRequest: (visit) => visit.withdrawRequest(),
  offer: (visit) => visit.offer(),
  offerOthers: (visit) => visit.offer(NEXT_WEEK.map((from) => later(from, 24 * 60))),
  decline: (visit) => visit.decline(),
  propose: (visit) => visit.propose(),
  withdrawProposal: (visit) => visit.withdrawProposal(),
  keep: (visit) => visit.keep(),
  take: (visit) => visit.take(),
  takeAnother: (visit) => visit.take(later(OPTION, 24 * 60)),
  fillOptions,
  moveShop: (visit) => moveShop(visit),
  moveBack: (visit) => moveShop(visit, visit.reservation.address),
  relocate: (visit) => settlePlace(visit, 'relocate'),
  keepAddress: (visit) => settlePlace(visit, 'keepAddress'),
} satisfies Record<string, (visit: Movable) => Promise<unknown>>;

type Step = keyof typeof STEPS;
type Story = [early: Step[], late: Step[], ...rest: unknown[]];

/** Plays each story on a visit of its own: the early steps a week ahead, the late ones a minute before the start. */
async function play(stories: Story[]) {
  const visits = await Promise.all(stories.map(paid));
  const act = (part: 0 | 1) =>
    Promise.all(
      visits.map(async (visit, index) => {
        for (const step of stories[index]![part]) await STEPS[step](visit);
      }),
    );
  await act(0);
  await world.catchUp();
  await world.setClock(LAST_MINUTE);
  await act(1);
  return visits;
}

/** What the migration makes of the notifications alone. */
async function afterUpgrade(visits: Movable[]) {
  const db = await world.app.db.startTransaction().execute();
  const read = () =>
    db
      .selectFrom('reservations')
      .select(['id', 'disturbances', 'answerBy', 'chooseBy'])
      .where(
        'id',
        'in',
        visits.map(({ reservation }) => reservation._id),
      )
      .execute();
  try {
    await sql`alter table reservations drop disturbances, drop answer_by, drop choose_by`.execute(db);
    await sql`drop index suspended_users`.execute(db);
    await sql.raw(DISTURBANCES).execute(db);
    const rows = await read();
    return visits.map(({ reservation }) => rows.find(({ id }) => id === reservation._id)!);
  } finally {
    await db.rollback().execute();
  }
}

it('decides who bears a visit that stays where it was, and finds the same at the upgrade', async () => {
  const UNKNOWN = 'not on record';
  // prettier-ignore
  const stories: [early: Step[], late: Step[], disturbances: string[], atUpgrade?: typeof UNKNOWN][] = [
    [['propose'],                                ['withdrawProposal'],                        ['proposal']],
    [['propose', 'withdrawProposal'],            ['ask', 'decline'],                          ['proposal']],
    [['propose', 'withdrawProposal', 'keep'],    [],                                          [], UNKNOWN],
    [['propose', 'withdrawProposal', 'keep'],    ['propose', 'withdrawProposal'],             ['proposal']],
    [['moveShop', 'relocate', 'propose'],        ['withdrawProposal', 'keep'],                ['shopMoved'], UNKNOWN],
    [['moveShop', 'relocate'],                   [],                                          ['shopMoved']],
    [['moveShop'],                               [],                                          ['shopMoved'], UNKNOWN],
    [['moveShop'],                               ['keepAddress'],                             ['shopMoved'], UNKNOWN],
    [['moveShop'],                               ['moveBack'],                                ['shopMoved'], UNKNOWN],
    [['moveShop', 'keepAddress'],                [],                                          []],
    [['moveShop', 'moveBack'],                   [],                                          []],
    [['ask'],                                    ['decline'],                                 ['unanswered']],
    [['ask'],                                    ['offer'],                                   ['unanswered']],
    [['ask'],                                    ['withdrawRequest'],                         ['unanswered']],
    [['ask', 'offer', 'fillOptions'],            ['decline'],                                 ['unanswered']],
    [['ask', 'decline'],                         [],                                          []],
    [['ask', 'withdrawRequest'],                 ['ask'],                                     []],
    [['ask', 'offer'],                           ['decline'],                                 []],
  ];
  const visits = await play(stories);
  const now = await Promise.all(visits.map(({ read }) => read()));
  expect(now.map(({ disturbances }) => disturbances)).toEqual(stories.map((story) => story[2]));

  const upgraded = await afterUpgrade(visits);
  const isOnRecord = (_: unknown, index: number) => stories[index]![3] !== UNKNOWN;
  expect(upgraded.filter(isOnRecord).map(({ disturbances }) => disturbances)).toEqual(
    stories.filter(isOnRecord).map((story) => story[2]),
  );

  await world.setClock(at('10:20'));
  const marks = visits.map(({ markNoShow }, index) =>
    stories[index]![2].length > 0 ? refusalCode(markNoShow()) : markNoShow().then(({ state }) => state),
  );
  expect(await Promise.all(marks)).toEqual(stories.map((story) => (story[2].length > 0 ? 'visitDisturbed' : 'noShow')));
});

it('refunds a cancellation by who disturbed the visit, and by when a new time was chosen', async () => {
  // prettier-ignore
  const stories: [early: Step[], late: Step[], refund: number][] = [
    [['propose'],                      ['withdrawProposal'],                  6000],
    [['propose'],                      ['withdrawProposal', 'keep'],          1800],
    [['moveShop', 'relocate'],         [],                                    6000],
    [['ask'],                          [],                                    6000],
    // From here on the visit has moved to next week.
    [['ask', 'offer'],                 ['take'],                              1800],
    [['propose'],                      ['take'],                              1800],
    [[],                               ['propose', 'take'],                   6000],
    [['ask'],                          ['offer', 'take'],                     6000],
    [['ask', 'offer', 'fillOptions'],  ['offerOthers', 'takeAnother'],        6000],
    [['moveShop', 'relocate'],         ['ask', 'offer', 'take'],              6000],
  ];
  const visits = await play(stories);
  expect(await Promise.all(visits.map(refundOf))).toEqual(stories.map((story) => story[2]));
});

describe('a request', () => {
  it('tells each side its deadline, which the upgrade finds too', async () => {
    const [asked, offered] = [await paid(), await paid()];
    expect(await asked.ask()).toMatchObject({ answerBy: DEADLINE, chooseBy: null });
    await offered.ask();
    expect(await offered.offer()).toMatchObject({ answerBy: null, chooseBy: DEADLINE });
    const when = 'prima di lunedì 8 febbraio alle 10:00';
    expect((await mailIn(world.url, asked.professional.email, /spostamento/)).html).toContain(`Rispondi ${when}`);
    expect((await mailIn(world.url, offered.customer.email, /nuovo orario/)).html).toContain(`Scegli ${when}`);
    expect(await afterUpgrade([asked, offered])).toMatchObject([
      { answerBy: new Date(DEADLINE), chooseBy: null, disturbances: [] },
      { answerBy: null, chooseBy: new Date(DEADLINE), disturbances: [] },
    ]);

    await world.setClock(later(DEADLINE, -1));
    expect((await asked.read()).disturbances).toEqual([]);
    expect((await offered.take()).freeCancellationLost).toBe(false);
    await world.setClock(DEADLINE);
    await world.catchUp();
    const missed = (events: string[]) => events.filter((event) => event.startsWith('moveUnanswered'));
    expect(missed(await eventsOf(asked.customer))).toEqual(['moveUnansweredToUser']);
    expect(missed(await eventsOf(asked.professional))).toEqual(['moveUnansweredToProfessional']);
  });

  it('left unanswered rules out cancelling for changes, and outlasts its own lapse', async () => {
    const visit = await paid();
    await visit.ask();
    await visit.offer();
    await visit.take();
    await visit.ask();
    await world.setClock(later(OPTION, -60));
    expect(await refusalCode(visit.cancelForChanges())).toBe('visitDisturbed');
    await world.setClock(OPTION);
    expect(await visit.read()).toMatchObject({ moveOutcome: 'lapsed', disturbances: ['unanswered'] });
  });

  it('wins back nothing for a customer who had lost the free cancellation, but a proposal does', async () => {
    const [visit] = (await play([[['ask', 'offer'], ['take']]])) as [Movable];
    expect((await visit.ask()).answerBy).toBeNull();
    await world.setClock(later(OPTION, -60));
    expect((await visit.decline()).disturbances).toEqual([]);
    const starts = NEXT_WEEK.map((from) => later(from, 7 * 24 * 60));
    await visit.propose(starts);
    expect(await visit.take(starts[0])).toMatchObject({ freeCancellationLost: false, disturbances: [] });
  });
});

describe('a withdrawn proposal', () => {
  it('asks the customer to confirm, once, and tells the professional', async () => {
    const visit = await paid();
    expect(await refusalCode(visit.keep())).toBe('nothingToConfirm');
    await visit.propose();
    expect(await refusalCode(visit.keep())).toBe('nothingToConfirm');
    await visit.withdrawProposal();
    expect((await mailIn(world.url, visit.customer.email, /^Confermi/)).html).toContain('Conferma o annulla');
    await visit.keep();
    expect(await refusalCode(visit.keep())).toBe('nothingToConfirm');
    expect(await eventsOf(visit.professional)).toEqual(['confirmationToProfessional', 'visitKept']);
  });

  it('pays the professional if the customer comes, and the customer if they stay home and say so', async () => {
    const story: Story = [['propose'], ['withdrawProposal']];
    const [came, stayed] = (await play([story, story])) as [Movable, Movable];
    await world.setClock(at('11:00'));
    expect((await scan(came.professional, came.reservation)).performedStatus).toBe('performed');
    const report = { ...of(stayed.reservation), body: { text: 'Mi aveva detto che non poteva' } };
    await stayed.customer.api.call('POST /reservations/:id/absenceReport', report);
    await world.setClock(at('11:00', '2027-02-12'));
    expect((await stayed.read()).refund).toMatchObject({ amount: 6000, status: 'Succeeded' });
  });
});
