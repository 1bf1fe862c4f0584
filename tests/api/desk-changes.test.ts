import { hash, randomBytes } from 'node:crypto';
import { expect, it } from 'vitest';
import type { BodyOf } from '#contract/client.ts';
import type { DeskRoute } from '#contract/desk/changes.ts';
import { seenIn } from '#contract/desk/seen.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import { idsOfChange, newChangeKey } from '#domain/desk-ids.ts';
import { bookAndPay, bookDirect, hold, of, reread } from '#tests/support/bookings.ts';
import { BUYER, setUpInvoices } from '#tests/support/invoices.ts';
import { newCustomer, newEmail, newProfessional, type Professional } from '#tests/support/people.ts';
import { at, later, TUESDAY, WEDNESDAY } from '#tests/support/times.ts';
import { START, useWorld } from '#tests/support/world.ts';

const world = useWorld();

type Made = Partial<Omit<BodyOf<'PUT /desk-changes/:id'>, 'madeAt'>> & { madeAt?: string; on?: Reservation };

/** A change as a desktop holds it. `on` is the visit as the desktop then showed it. */
function changeBy({ api, userId }: Professional, route: DeskRoute, { madeAt, on, body = {}, ...rest }: Made = {}) {
  const key = newChangeKey(Date.now(), randomBytes(6).toString('hex'));
  const change = {
    route,
    body,
    id: route.includes('performed-services') ? on?.performedServiceId : on?._id,
    madeAt: madeAt ? Date.parse(madeAt) : world.app.clock.now(),
    seen: seenIn({ reservation: on }, { route, body }),
    ...rest,
  };
  const send = () => api.call('PUT /desk-changes/:id', { params: { id: key }, body: change });
  const outcome = () => send().then((sent) => (sent.outcome === 'refused' ? sent.refusal.code : sent.outcome));
  return { key, newId: idsOfChange(hash, userId, key), send, outcome };
}

const booking = ({ serviceId }: Professional, time: string, more = {}) => ({
  body: { serviceId, from: at(time), mode: 'store', clientName: 'Anna Neri', ...more },
  seen: { price: 6000, duration: 60 },
});

it('carries a change out once, under the ids that the desktop shows, and only a refused one may come again', async () => {
  const [professional, other] = [await newProfessional(world), await newProfessional(world)];
  const { api } = professional;
  const first = changeBy(professional, 'POST /reservations/direct', booking(professional, '10:00'));
  const outcomes = await Promise.all([first.send(), first.send(), first.send()]);
  expect(outcomes.map(({ outcome }) => outcome)).toEqual(['done', 'done', 'done']);
  expect(await api.call('GET /reservations', { query: {} })).toMatchObject([
    { _id: first.newId('reservation'), clientId: first.newId('client') },
  ]);

  const second = changeBy(professional, 'POST /reservations/direct', booking(professional, '10:30'));
  expect(await second.outcome()).toBe('overlappingReservation');
  const keys = [first.key, second.key];
  expect(await api.call('POST /desk-changes/missing', { body: { keys } })).toEqual({ keys: [second.key] });
  expect(await other.api.call('POST /desk-changes/missing', { body: { keys } })).toEqual({ keys });
  expect(await changeBy(professional, 'POST /clients', { follows: second.key }).outcome()).toBe('gap');

  const visit = await reread(professional, { _id: first.newId('reservation') });
  expect(await changeBy(other, 'POST /reservations/:id/cancellation', { on: visit }).outcome()).toBe('notFound');
  await api.call('POST /reservations/:id/cancellation', { ...of(visit), body: {} });
  const renamed = { [second.newId('client')]: first.newId('client') };
  expect(await second.send()).toMatchObject({ outcome: 'done', renamed });
  expect(await second.send()).toEqual({ outcome: 'done', renamed });
  expect(await changeBy(professional, 'POST /clients', { body: { name: ' ' } }).send()).toMatchObject({
    refusal: { status: 400, fields: { name: expect.any(String) } },
  });
});

it('refuses what has gone stale, and agrees with what was done elsewhere', async () => {
  const professional = await newProfessional(world);
  const { api, serviceId } = professional;
  const customer = await newCustomer(world);
  const on = await bookDirect(professional, at('09:00'));
  const move = (time: string) =>
    changeBy(professional, 'PUT /reservations/:id/dates', { on, body: { from: at(time) } });
  expect([await move('15:00').outcome(), await move('15:00').outcome()]).toEqual(['done', 'done']);
  expect(await move('16:00').outcome()).toBe('changedMeanwhile');
  const undo = (predatesRestore: boolean) =>
    changeBy(professional, 'DELETE /time-off/:id', { id: on._id, predatesRestore }).outcome();
  expect([await undo(false), await undo(true)]).toEqual(['done', 'notFound']);

  const moved = await reread(professional, on);
  const pay = () =>
    changeBy(professional, 'POST /reservations/:id/payments', { on: moved, body: { method: 'cash', amount: 2000 } });
  expect([await pay().outcome(), await pay().outcome()]).toEqual(['done', 'changedMeanwhile']);
  expect((await reread(professional, on)).till).toEqual({ paid: 2000, owed: 4000 });

  await bookAndPay(customer, professional, at('09:00', WEDNESDAY));
  await hold(customer, professional, at('11:00', WEDNESDAY));
  const block = (from: string, to: string) =>
    changeBy(professional, 'POST /time-off', {
      body: { from: at(from, WEDNESDAY), to: at(to, WEDNESDAY) },
      seen: { coveredIds: [] },
    }).outcome();
  expect([await block('09:00', '10:00'), await block('11:00', '12:00')]).toEqual(['changedMeanwhile', 'done']);

  await api.call('PUT /services/:id', { params: { id: serviceId }, body: { price: 7000 } });
  const dearer = changeBy(professional, 'POST /reservations/direct', booking(professional, '18:00'));
  expect(await dearer.outcome()).toBe('changedMeanwhile');

  const person = { name: 'Ugo Verdi', phoneNumber: '333 1234567' };
  const known = await api.call('POST /clients', { body: { ...person, notes: 'Schiena' } });
  const add = (more: object) => changeBy(professional, 'POST /clients', { body: { ...person, ...more } });
  const same = add({ email: 'ugo@example.com', birthDate: '1/2/1980' });
  expect(await same.send()).toEqual({ outcome: 'done', renamed: { [same.newId('client')]: known._id } });
  expect(await add({ notes: 'Spalla' }).outcome()).toBe('clientExists');
  expect(await api.call('GET /clients/:id', of(known))).toMatchObject({
    email: 'ugo@example.com',
    birthDate: '1980-02-01',
    notes: 'Schiena',
  });
});

it("dates a change when it was made, but never ahead, in a closed month's books or against a customer", async () => {
  const professional = await newProfessional(world);
  const { api, serviceId } = professional;
  const customer = await newCustomer(world);
  const scanned = await bookAndPay(customer, professional, at('09:00'));
  const missed = await bookAndPay(customer, professional, at('11:00'));
  const on = await bookDirect(professional, at('15:00'));
  const { _id: packageId } = await api.call('POST /clients/:id/packages', {
    params: { id: on.clientId! },
    body: { serviceId, sessions: 5, price: 25_000, method: 'cash' },
  });
  const session = await bookDirect(professional, at('15:00', '2027-02-12'), { packageId });
  const takenOn = async (day: string) => (await api.call('GET /till', { query: { day } })).total;
  async function pay(madeAt: string) {
    const made = { on: await reread(professional, on), body: { method: 'cash', amount: 1000 }, madeAt };
    expect(await changeBy(professional, 'POST /reservations/:id/payments', made).outcome()).toBe('done');
  }

  await world.setClock(at('09:00', '2027-02-18'));
  const madeAt = at('12:00');
  await pay(madeAt);
  await pay(at('12:00', '2027-02-25'));
  expect([await takenOn(TUESDAY), await takenOn('2027-02-18')]).toEqual([1000, 1000]);

  const late = (route: DeskRoute, made: Made) => changeBy(professional, route, { madeAt, ...made }).outcome();
  expect(await late('POST /scans', { body: { code: scanned.qrCode } })).toBe('done');
  expect(await late('POST /reservations/:id/noShow', { on: missed })).toBe('tooLateToValidate');
  expect(await late('POST /reservations/:id/cancellation', { on: session, body: { usesSession: true } })).toBe('done');
  expect(await api.call('GET /packages/:id', { params: { id: packageId } })).toMatchObject({ used: 0 });
  expect(await late('POST /clients/:id/visit-notes', { id: on.clientId!, body: { text: 'Meglio' } })).toBe('done');
  const notes = await api.call('GET /clients/:id/visit-notes', { params: { id: on.clientId! }, query: {} });
  expect(notes).toMatchObject([{ day: TUESDAY }]);

  await world.setClock(at('09:00', '2027-03-02'));
  await pay(madeAt);
  expect([await takenOn(TUESDAY), await takenOn('2027-03-02')]).toEqual([1000, 1000]);
});

it('holds back the invoice and the mail of a change that waited, since the next may undo it', async () => {
  const professional = await newProfessional(world);
  const { api } = professional;
  await setUpInvoices(professional, { isAutomatic: true });
  const client = await api.call('POST /clients', { body: { name: 'Ugo Verdi', email: newEmail(), ...BUYER } });
  await api.call('PUT /clients/:id/mail', { ...of(client), body: { isOn: true } });
  await world.setClock(later(START, 60));
  const book = changeBy(professional, 'POST /reservations/direct', {
    ...booking(professional, '10:00', { clientId: client._id }),
    madeAt: START,
  });
  await book.send();
  async function invoicesAfterPaying(made: Made) {
    const payment = { id: book.newId('reservation'), body: { method: 'pos', amount: 3000 }, ...made };
    expect(await changeBy(professional, 'POST /reservations/:id/payments', payment).outcome()).toBe('done');
    await world.catchUp();
    return (await api.call('GET /invoices', { query: {} })).length;
  }
  expect(await invoicesAfterPaying({ madeAt: START })).toBe(0);
  const mailed = world.app.db.selectFrom('mailedClients').select('dueAt').where('clientId', '=', client._id);
  expect(await mailed.execute()).toEqual([{ dueAt: new Date(later(START, 61)) }]);
  expect(await invoicesAfterPaying({})).toBeGreaterThan(0);
});
