import { expect, test } from 'vitest';
import { DESK_ROUTES } from '#contract/desk/changes.ts';
import type { Reservation, ValidatedVisit } from '#contract/models/reservation.ts';
import type { Bill } from '#contract/models/till.ts';
import { Dice } from '#server/sandbox/demo/dice.ts';
import { bookAndPay, hold, of } from '#tests/support/bookings.ts';
import { addService, hours, manyCustomers, newProfessional } from '#tests/support/people.ts';
import { IS_THOROUGH } from '#tests/support/thorough.ts';
import { at, later, WEDNESDAY } from '#tests/support/times.ts';
import { useWorld } from '#tests/support/world.ts';
import { openTwin, type Request } from './twin.ts';
import { wishAt } from './wishes.ts';

// A longer search: DESK_SEED=7 DESK_STEPS=3000 npm test -- desk-rules
const SEED = process.env.DESK_SEED ?? '1';
const STEPS = Number(process.env.DESK_STEPS ?? (IS_THOROUGH ? 600 : 60));
const STEPS_BETWEEN_SYNCS = 20;

const world = useWorld();

const cash = (amount: number) => ({ method: 'cash', amount });
const span = (from: string, minutes: number) => ({ from: Date.parse(from), to: Date.parse(later(from, minutes)) });
const done = ({ performedServiceId }: Reservation, more = {}): Request => [
  'PUT /performed-services/:id',
  performedServiceId,
  { performedStatus: 'performed', ...more },
];

/** Two packages, one partly given back, and online bookings of each kind on `day`. */
async function openShop(day: string) {
  const professional = await newProfessional(world, { schedule: { days: hours('09:00', '19:00') } });
  const { api, serviceId } = professional;
  await addService(professional, { name: 'Massaggio', price: 4000, homePrice: 5000, duration: 30 });
  const ugo = await api.call('POST /clients', { body: { name: 'Ugo Via', phoneNumber: '333 1234567' } });
  const sell = (id: string, sessions: number) =>
    api.call('POST /clients/:id/packages', {
      params: { id },
      body: { serviceId, sessions, price: 20_000, method: 'pos', amount: 9000 },
    });
  const sold = await sell(ugo._id, 5);
  await api.call('POST /bills/:id/waiver', of(sold));
  await api.call('POST /packages/:id/refund', { ...of(sold), body: { sessions: 1, method: 'cash' } });

  const [payer, regular] = await manyCustomers(world, 2);
  await world.app.db
    .updateTable('users')
    .set({ phoneNumber: '+393400000001' })
    .where('id', '=', payer!.userId)
    .execute();
  const linkKey = (await api.call('PUT /own-link', { body: { allowsPayAtShop: true } })).url.split('?invito=')[1];
  const paid = await bookAndPay(payer!, professional, at('09:00', day));
  const missed = await bookAndPay(payer!, professional, at('10:15', day));
  const atShop = await hold(regular!, professional, at('11:30', day), { paysAtShop: true, linkKey });
  await sell(atShop.clientId!, 3);
  return { professional, ugo, sold, paid, missed, atShop, twin: await openTwin(world, professional) };
}

test('a morning at the desk is judged as the server judges it, and leaves the same records', async () => {
  const { professional, ugo, sold, paid, missed, atShop, twin } = await openShop('2027-02-09');
  const { accepted, refusal, verdictIn } = twin;
  await world.setClock(at('12:07'));
  await twin.sync();
  const booking = (from: string, more = {}): Request => [
    'POST /reservations/direct',
    undefined,
    { serviceId: professional.serviceId, from, mode: 'store', ...more },
  ];

  // A typed name is pinned, and a booking only uses its client.
  const typed = accepted<Reservation>(...booking(at('07:00'), { clientName: ' VIA, ugo' }));
  const early = typed.answer;
  expect(typed.body).toMatchObject({ clientId: ugo._id });
  expect(typed.body).not.toHaveProperty('clientName');
  expect(typed.footprint).toEqual({
    creates: [early._id],
    changes: [],
    uses: [ugo._id],
    frees: [],
    takes: [span(at('07:00'), 60)],
  });
  const { answer: zoe, footprint } = accepted<Reservation>(...booking(at('08:00'), { clientName: 'Zoe D’Alì' }));
  expect(footprint.creates).toEqual([zoe.clientId, zoe._id]);
  expect(accepted(...booking(at('06:00'), { clientName: "d'ali zoe" })).body.clientId).toBe(zoe.clientId);
  expect(refusal(...booking(at('09:30'), { clientId: ugo._id }))).toBe('overlappingReservation');
  expect(refusal(...booking('domani', { weeks: 99 }))).toBe('invalidInput');

  // A session ties its package only when it takes or returns a place. Its siblings are renumbered, and tie nothing.
  const series = accepted<Reservation>(...booking(at('15:00'), { packageId: sold._id, weeks: 3 }));
  expect(series.footprint.changes).toEqual([sold._id]);
  const moved = accepted<Reservation>('PUT /reservations/:id/dates', series.answer._id, {
    from: at('15:00', '2027-02-17'),
  });
  expect(moved.answer.package).toMatchObject({ number: 2, of: 4 });
  expect(moved.footprint).toMatchObject({ changes: [series.answer._id], frees: [span(at('15:00'), 60)] });
  expect(accepted(...done(early, { paidWith: 'package', packageId: sold._id })).footprint.changes).toEqual([
    early._id,
    sold._id,
  ]);
  expect(refusal(...booking(at('17:00'), { packageId: sold._id }))).toBe('packageExhausted');
  accepted('POST /reservations/:id/reopening', early._id);
  accepted('POST /reservations/:id/seriesCancellation', series.footprint.creates[1]);
  accepted('DELETE /bills/:id/waiver', sold._id);
  accepted('POST /packages/:id/payments', sold._id, cash(1000));

  accepted(...done(zoe));
  accepted('PUT /reservations/:id/direct', zoe._id, { price: 5000 });
  accepted(...done(zoe, { paidWith: 'cash', amount: 2000 }));
  const [, second] = accepted<Bill>('POST /reservations/:id/payments', zoe._id, cash(1000)).answer.payments;
  accepted('PUT /till-payments/:id', second!._id, { method: 'pos', amount: 1000 });
  expect(refusal('DELETE /till-payments/:id', second!._id)).toBe('paymentVoided');
  const [wrong] = accepted<Bill>('POST /bills/:id/waiver', zoe._id).answer.payments;
  accepted('DELETE /till-payments/:id', wrong!._id);
  accepted('POST /bills/:id/refunds', zoe._id, cash(500));

  // An edit says what was seen, of what it changes.
  expect(accepted('PUT /clients/:id', ugo._id, { name: 'Ugo Viale', phoneNumber: '3331234567' }).body).toEqual({
    name: 'Ugo Viale',
    expected: { name: 'Ugo Via' },
  });
  expect(refusal('PUT /clients/:id', ugo._id, { name: 'Ugo', expected: { name: 'Ugo Via' } })).toBe('changedMeanwhile');
  expect(refusal('POST /clients', undefined, { name: 'viale ugo', phoneNumber: '333-1234567' })).toBe('clientExists');
  for (const phoneNumber of ['347 1112233', null]) accepted('PUT /clients/:id', paid.clientId!, { phoneNumber });
  const { answer: eva } = accepted('POST /clients', undefined, { name: 'Eva Sole', birthDate: '12 mar 80' });
  const { answer: note } = accepted('POST /clients/:id/visit-notes', eva._id, { text: 'Meglio' });
  expect(accepted('PUT /visit-notes/:id', note._id, { text: 'Peggio' }).body.expected).toEqual({ text: 'Meglio' });
  accepted('DELETE /visit-notes/:id', note._id);

  const { answer: ahead } = accepted(...booking(at('10:00', WEDNESDAY), { clientId: eva._id }));
  const closed = accepted('POST /time-off', undefined, { from: at('09:00', WEDNESDAY), to: at('12:00', WEDNESDAY) });
  expect(closed.subject).toEqual({ coveredIds: [ahead._id] });
  accepted('DELETE /time-off/:id', closed.answer._id);
  expect(accepted('POST /reservations/:id/cancellation', ahead._id, { blockTime: true }).edits.timeOff).toHaveLength(1);

  const scan = (code?: string): Request => ['POST /scans', undefined, { code }];
  const unchecked = { verdict: 'accepted', subject: {}, edits: {} };
  for (const code of [paid.shortCode, `premura:${'a'.repeat(24)}:${'b'.repeat(32)}`]) {
    expect(verdictIn({}, ...scan(code))).toEqual({
      ...unchecked,
      body: expect.anything(),
      footprint: expect.anything(),
    });
  }
  expect(refusal(...scan(`premura:${paid.performedServiceId}:${'b'.repeat(32)}`))).toBe('codeWrong');
  expect(refusal(...done(paid, { code: missed.qrCode }))).toBe('codeWrong');
  expect(refusal(...done(paid))).toBe('invalidInput');
  expect(verdictIn({ isAgendaOnly: true }, ...scan(paid.qrCode))).toMatchObject({
    answer: { alreadyValidated: false },
  });
  accepted(...scan(paid.qrCode));
  const again = accepted<ValidatedVisit>(...scan(paid.qrCode));
  expect([again.answer.alreadyValidated, again.edits, Object.values(again.footprint).flat()]).toEqual([true, {}, []]);
  expect(accepted<ValidatedVisit>(...scan(atShop.qrCode)).answer.isToCollect).toBe(true);
  expect(accepted('POST /reservations/:id/noShow', missed._id).footprint.frees).toEqual([span(missed.from, 60)]);
  accepted('DELETE /reservations/:id/noShow', missed._id);

  const beyondTheCopy = [
    verdictIn({}, 'POST /reservations/:id/cancellation', missed._id, { cancellationReason: 'Influenza' }),
    verdictIn({}, 'PUT /reservations/:id/dates', missed._id, { from: at('18:00') }),
    verdictIn({}, ...booking(at('10:00', '2026-11-02'), { clientId: ugo._id })),
    verdictIn({}, 'POST /reservations/:id/noShow', 'a'.repeat(24)),
    verdictIn({ keepsNotes: false }, 'PUT /clients/:id', ugo._id, { notes: 'Spalla' }),
    verdictIn({ keepsNotes: false }, 'PUT /reservations/:id/direct', early._id, { additionalInfo: '' }),
    verdictIn({ isAgendaOnly: true }, 'POST /reservations/:id/noShow', missed._id),
  ];
  expect(beyondTheCopy).toEqual(beyondTheCopy.map(() => ({ verdict: 'needsServer' })));
  expect(DESK_ROUTES.filter((route) => !twin.tried.has(`${route} accepted`))).toEqual([]);

  // The network comes back later.
  await world.setClock(at('12:55'));
  await twin.compare();
});

test('so is random work, across the end of a month', async () => {
  const { professional, paid, missed, atShop, twin } = await openShop('2027-02-27');
  const dice = new Dice(SEED);
  const codes = [paid, missed, atShop].map(({ qrCode }) => qrCode!);
  const rounds = Math.ceil(STEPS / STEPS_BETWEEN_SYNCS);
  for (let round = 0; round < rounds; round++) {
    await world.setClock(later(at('12:07', '2027-02-27'), 15 * Math.round((round / rounds) * 4 * 72)));
    if (dice.percent(20)) {
      const from = later(at('09:00', '2027-03-03'), 60 * dice.between(0, 8));
      await professional.api.call('POST /extra-openings', { body: { from, to: later(from, 120) } });
    }
    await twin.sync();
    const wishes = Array.from({ length: STEPS_BETWEEN_SYNCS }, () => {
      const wish = wishAt({ shop: twin.shop, dice, codes, now: world.app.clock.now() });
      twin.make(...wish);
      return JSON.stringify(wish);
    });
    await twin.compare(wishes.join('\n'));
  }
}, 3_600_000);
