import { expect, test } from 'vitest';
import type { BodyOf } from '#contract/client.ts';
import { holdsWords } from '#domain/word-search.ts';
import { bookAndPay, bookDirect, of, reread } from '#tests/support/bookings.ts';
import { newCustomer, newProfessional, type Professional } from '#tests/support/people.ts';
import { at, later, WEDNESDAY } from '#tests/support/times.ts';
import { useWorld } from '#tests/support/world.ts';

const world = useWorld();

const PHONE = '+393471234567';
const WEEK = 7 * 24 * 60;

const namesFound = async ({ api }: Professional, q: string) =>
  (await api.call('GET /clients', { query: { q } })).map(({ name }) => name);

test('a client is found however the name is punctuated, in the list and among the appointments', async () => {
  const professional = await newProfessional(world);
  const names = ['Luca D’Angelo', 'Anna Rossi', 'Michele Nava', 'Elena De Luca-Però'];
  for (const [index, clientName] of names.entries())
    await bookDirect(professional, at('09:00', `2027-02-1${index}`), { clientName });

  for (const [q, name] of [
    ['dangelo', names[0]],
    ['d`angelo luca', names[0]],
    ['D Angelo', names[0]],
    ['Rossi, Anna', names[1]],
    ['rossi,anna', names[1]],
    ['Rossi A.', names[1]],
    ['elena', names[3]],
    ["deluca pero'", names[3]],
  ] as const) {
    expect(await namesFound(professional, q), q).toEqual([name]);
    expect(
      names.filter((each) => holdsWords(each, q)),
      q,
    ).toEqual([name]);
    const booked = await professional.api.call('GET /reservations', { query: { q } });
    expect(
      booked.map(({ buyer }) => buyer.firstName),
      q,
    ).toEqual([name]);
  }
});

test("an account's phone is lent until 7 days after the visit, and a typed one stays", async () => {
  const [professional, customer] = [await newProfessional(world), await newCustomer(world, { phoneNumber: PHONE })];
  const visit = await bookAndPay(customer, professional);
  const card = of({ _id: visit.clientId! });
  const read = () => professional.api.call('GET /clients/:id', card);

  await world.setClock(later(visit.to, WEEK));
  expect(await read()).toMatchObject({ phoneNumber: PHONE, phoneIsFromAccount: true });
  expect(await namesFound(professional, '347 123')).toEqual(['Prova Cliente']);
  await professional.api.call('PUT /clients/:id', { ...card, body: { ...(await read()), notes: 'Spalla' } });

  await world.setClock(later(visit.to, WEEK + 1));
  const direct = await bookDirect(professional, at('09:00', '2027-02-20'), { clientId: visit.clientId! });
  expect(direct.buyer.phoneNumber).toBeNull();
  expect(await read()).toMatchObject({ phoneNumber: null, phoneIsFromAccount: false });
  expect(await namesFound(professional, '347 123')).toEqual([]);

  await professional.api.call('PUT /clients/:id', { ...card, body: { phoneNumber: '02 1234 5678' } });
  expect(await read()).toMatchObject({ phoneNumber: '+390212345678', phoneIsFromAccount: false });
  expect((await reread(professional, direct)).buyer.phoneNumber).toBe('+390212345678');
});

test('deleting a client takes their details off every booking, for good, and the customer keeps their own', async () => {
  const [professional, customer] = [await newProfessional(world), await newCustomer(world, { phoneNumber: PHONE })];
  const home = {
    mode: 'home' as const,
    address: 'Via Segreta 7, Milano',
    coordinates: [9.191_234, 45.464_321],
    additionalInfo: 'Nota segreta',
  };
  const paid = await bookAndPay(customer, professional, at('09:00'), home);
  const dropped = await bookAndPay(customer, professional, at('11:00'), home);
  const clientId = paid.clientId!;
  const direct = await bookDirect(professional, at('09:00', WEDNESDAY), { ...home, clientId });
  const cancel = (
    { api }: typeof customer,
    booking: { _id: string },
    body: BodyOf<'POST /reservations/:id/cancellation'>,
  ) => api.call('POST /reservations/:id/cancellation', { ...of(booking), body });
  await cancel(customer, dropped, { cancellationReason: 'other', cancellationNote: 'Causa segreta' });
  await cancel(professional, direct, { cancellationReason: 'Ragione segreta' });
  await world.setClock(at('13:00'));

  const SECRETS = /segreta|3471234567|9\.191234/gi;
  const everythingShown = async () =>
    JSON.stringify([
      await professional.api.call('GET /reservations', { query: { 'to.$lte': at('00:00', '2027-02-11') } }),
      await professional.api.call('GET /agenda', { query: { firstDay: '2027-02-09', lastDay: '2027-02-10' } }),
      await professional.api.call('GET /sync'),
      await professional.api.call('GET /users/me/export'),
    ]);
  expect(new Set((await everythingShown()).match(SECRETS)).size).toBe(4);

  await professional.api.call('DELETE /clients/:id', of({ _id: clientId }));
  expect((await everythingShown()).match(SECRETS)).toBeNull();
  expect(await reread(professional, paid)).toMatchObject({
    buyer: { firstName: 'Prova' },
    total: 6000,
  });
  const stored = await world.app.db.selectFrom('reservations').selectAll().where('id', '=', direct._id).execute();
  expect(JSON.stringify(stored).match(SECRETS)).toBeNull();
  expect(await reread(customer, paid)).toMatchObject({ address: home.address, additionalInfo: home.additionalInfo });

  await bookAndPay(customer, professional, at('09:00', '2027-02-20'));
  expect(await everythingShown()).not.toMatch(/segreta/i);
});
