import Sqlite from 'better-sqlite3';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { Reservation } from '#contract/models/reservation.ts';
import { MIGRATIONS } from '#main/cache/migrations.ts';
import { seal } from '#main/cache/seal.ts';
import type { Shop } from '#main/desk/shop.ts';
import { bookAndPay, bookDirect, hold, of } from '#tests/support/bookings.ts';
import { type Copy, openCopy } from '#tests/support/desk-copy.ts';
import { movable, OPTION } from '#tests/support/moves.ts';
import { addService, newCustomer, newProfessional, type Professional } from '#tests/support/people.ts';
import { at, TUESDAY, WEDNESDAY } from '#tests/support/times.ts';
import { useWorld } from '#tests/support/world.ts';

const world = useWorld();

const FEBRUARY = `from=${at('00:00', '2027-02-01')}&to=${at('00:00', '2027-03-01')}`;
const WEEK = '/agenda?firstDay=2027-02-08&lastDay=2027-02-14';
const CLOSED = `from=${at('08:00')}&to=${at('20:00', WEDNESDAY)}`;
const SEARCHES = ['', 'deluca', 'NICCOLO d’angelo', 'rossi, anna', 'example.com', '333 12', '0039 347', '%', 'nessuno'];

/** Whatever the screens can ask about the things that a shop holds. */
function readsOf({ profile, visits, clients, firstDay, till }: Shop, today: string): string[] {
  const fit = `/agenda/fit?from=${at('10:00', today)}&duration=60`;
  const since = `/reservations?from.$gte=${at('00:00', firstDay)}`;
  const always = `/config /professionaldatas/me /billing-profile /time-off /extra-openings /till
    /clients?only=upcoming /clients?only=noShows /clients?page=2&limit=2 /clients?page=99
    /packages /packages?only=open /packages?only=ending /bills /bills?page=2&limit=1`;
  return [
    ...always.split(/\s+/),
    `/services?professionalId=${profile._id}`,
    `/agenda?firstDay=${firstDay}&lastDay=${till.firstDay}`,
    `/agenda?firstDay=${today}&lastDay=${today}`,
    `/reservations/days?month=${today.slice(0, 7)}`,
    `/time-off/affected?${CLOSED}`,
    `/till?day=${till.firstDay}`,
    `${fit}&mode=store&weeks=20`,
    `${fit}&mode=home&near=9.25,45.5&sessions=30&weekDays=tue&weekDays=wed`,
    ...['', '&sort=-from&page=2&limit=3', '&q=anna', '&q=figlio', '&q=massaggio'].map((more) => since + more),
    ...['performedStatus=cancelled', 'isPayed=true', 'price.$lte=5000'].map((is) => `${since}&performedService.${is}`),
    ...SEARCHES.map((q) => `/clients?q=${encodeURIComponent(q)}`),
    ...[...visits.values()].flatMap(({ reservation: { _id }, bill }) => [
      `/reservations/${_id}`,
      ...(bill ? [`/bills/${_id}`] : []),
    ]),
    ...[...clients].flatMap(([id, { packages }]) => [
      ...['', '/visit-notes', '/packages'].map((part) => `/clients/${id}${part}`),
      `/bills?clientId=${id}`,
      ...packages.flatMap(({ bill: { _id } }) => [`/packages/${_id}`, `/bills/${_id}`]),
    ]),
  ];
}

const plain = async (response: Response | undefined) =>
  response && { status: response.status, count: response.headers.get('odin-count'), body: await response.json() };

async function expectSameAnswers({ token }: Professional, copy: Copy, paths: string[]) {
  for (const path of paths) {
    const real = await fetch(`${world.url}/api${path}`, { headers: { authorization: `Bearer ${token}` } });
    expect.soft(await plain(copy.read(path, world.app.clock.now())), path).toEqual(await plain(real));
  }
}

/** But for what reads work out anew, a copy that followed each change is the same as one just made. */
async function expectInStep(professional: Professional, copy: Copy, step: string) {
  const kept = ({ visits, clients, till, frame, services, packagesOfDeleted }: Shop) =>
    JSON.parse(
      JSON.stringify(
        { visits: Object.fromEntries(visits), clients: [...clients], till, frame, services, packagesOfDeleted },
        (name, value: unknown) => (name === 'isFree' || name === 'nextVisitAt' ? undefined : value),
      ),
    ) as unknown;
  const before = copy.startOvers;
  expect(kept(await copy.pull()), step).toEqual(kept(await openCopy(professional.api).pull()));
  expect(copy.startOvers, step).toBe(before);
}

test('a copy follows every change, and answers as the server does', async () => {
  const professional = await newProfessional(world, { schedule: { travelMode: 'car', closesOnHolidays: true } });
  const { api, serviceId } = professional;
  const anna = await newCustomer(world, { firstName: 'Anna', lastName: 'Rossi' });
  const copy = openCopy(api);
  await copy.pull();
  async function step<Result>(name: string, change: Promise<Result>) {
    const result = await change;
    await expectInStep(professional, copy, name);
    return result;
  }
  const cash = (amount: number) => ({ method: 'cash', amount }) as const;
  const done = ({ performedServiceId: id }: Reservation, paidWith: 'pos' | 'later' | 'package') =>
    api.call('PUT /performed-services/:id', { params: { id }, body: { performedStatus: 'performed', paidWith } });
  const addClient = (name: string, more = {}) => api.call('POST /clients', { body: { name, ...more } });

  const massage = await step('service', addService(professional, { name: 'Massaggio', price: 4000, duration: 30 }));
  const luca = await addClient('Niccolò De Luca D’Angelo', { phoneNumber: '333 1234567', notes: 'Spalla' });
  const [twin, leaver] = [await addClient('niccolo de luca', { email: 'n@example.com' }), await addClient('Ugo Via')];
  const file = new File(['Nome,Telefono\nÉlena Bianchi,3479998877\nZoe Neri,\n'], 'clienti.csv');
  await step('import', api.call('POST /clients/import', { file, body: {} }));
  await step('note', api.call('POST /clients/:id/visit-notes', { ...of(twin), body: { text: 'Meglio' } }));
  const sell = (client: { _id: string }, sessions: number) =>
    api.call('POST /clients/:id/packages', { ...of(client), body: { serviceId, sessions, price: 15_000 } });
  const [sold, left] = await step('sale', Promise.all([sell(luca, 3), sell(leaver, 2)]));
  await step('instalment', api.call('POST /packages/:id/payments', { ...of(sold), body: cash(5000) }));
  const session = await step(
    'series',
    bookDirect(professional, at('08:00'), { clientId: luca._id, weeks: 2, packageId: sold._id }),
  );
  const short = (time: string, clientId: string) =>
    bookDirect(professional, at(time), { clientId, serviceId: massage._id });
  const [debt, missed, deposit] = [
    await short('14:00', twin._id),
    await short('15:00', twin._id),
    await short('16:00', luca._id),
  ];
  const paid = await short('17:00', luca._id);
  await short('18:00', luca._id);
  await step('deposit', api.call('POST /reservations/:id/payments', { ...of(deposit), body: cash(1000) }));
  await step('cancellation', api.call('POST /reservations/:id/cancellation', { ...of(deposit), body: {} }));

  await anna.api.call('PUT /userDatas/me', { body: { phoneNumber: '347 1112233' } });
  const online = await step('online', movable(anna, professional));
  await online.ask();
  await step('offer', online.offer());
  await step('option taken', bookDirect(professional, OPTION));
  const son = await anna.api.call('POST /relatives', { body: { firstName: 'Leo', lastName: 'Figlio' } });
  const home = { mode: 'home', address: 'Via Padova 1, Milano' } as const;
  await step(
    'relative',
    bookAndPay(anna, professional, at('09:00', WEDNESDAY), {
      ...home,
      coordinates: [9.22, 45.49],
      relativeId: son._id,
    }),
  );
  const refunded = await movable(anna, professional, at('09:00', '2027-02-12'));
  await step(
    'refund',
    refunded.cancel().then(() => world.catchUp()),
  );
  await step('hold', hold(anna, professional, at('12:00')));
  await step('rename', anna.api.call('PUT /userDatas/me', { body: { lastName: 'Rossi Verdi' } }));
  await step('phone', anna.api.call('PUT /userDatas/me', { body: { phoneNumber: '347 4445566' } }));
  await step(
    'their son',
    anna.api.call('PUT /relatives/:id', { ...of(son), body: { firstName: 'Leo', lastName: 'Figlio Verdi' } }),
  );
  await step('time off', api.call('POST /time-off', { body: { from: at('09:30'), to: at('15:00', WEDNESDAY) } }));
  await api.call('POST /extra-openings', { body: { from: at('13:00'), to: at('15:00') } });
  await api.call('POST /packages/:id/refund', { ...of(left), body: {} });
  await step('erasure', api.call('DELETE /clients/:id', of(leaver)));

  const moving = `/agenda/fit?from=${at('14:00')}&duration=30&mode=store&movingId=${debt._id}`;
  const plans = [CLOSED, `from=${OPTION}&to=${at('13:00', '2027-02-17')}`].map((period) => `/time-off/plan?${period}`);
  const lists = [`/reservations?packageId=${sold._id}`, `/reservations?clientId=${luca._id}&sort=-from`];
  const more = [WEEK, moving, `/reservations/${session._id}/series`, `/packages/${left._id}`, ...lists];
  await expectSameAnswers(professional, copy, [...readsOf(copy.cache.shop()!, '2027-02-01'), ...more, ...plans]);

  await world.setClock(at('15:30'));
  await copy.pull();
  await step('session done', done(session, 'package'));
  await step('debt', done(debt, 'later'));
  await step('no-show', api.call('POST /reservations/:id/noShow', of(missed)));
  await step('done', done(paid, 'pos'));
  const [payment] = (await api.call('GET /bills/:id', of(paid))).payments;
  await step('correction', api.call('PUT /till-payments/:id', { ...of(payment!), body: cash(3000) }));
  await step('waiver', api.call('POST /bills/:id/waiver', of(paid)));
  await step('merge', api.call('POST /clients/:id/merge', { ...of(luca), body: { clientId: twin._id } }));
  await copy.refreshReports();
  const reports = ['/sales?', '/sales/figures?'].flatMap((path) =>
    ['&by=payment', '&by=appointment&only=online', ''].map((basis) => path + FEBRUARY + basis),
  );
  reports.push(`/sales/activity?${FEBRUARY}`);
  copy.restart();
  await expectSameAnswers(professional, copy, [...readsOf(copy.cache.shop()!, TUESDAY), ...more, ...reports]);

  // Time alone passes, with no sync: visits end, and a lent phone goes back.
  await world.setClock(at('12:00', '2027-02-18'));
  await expectSameAnswers(professional, copy, ['/clients', '/clients?q=347', `/till?day=${TUESDAY}`, '/time-off']);

  // Long after, what is still open is held, and no more.
  await world.setClock(at('12:00', '2027-04-20'));
  const late = await copy.pull();
  expect([debt, deposit, session, paid].map(({ _id }) => late.visits.has(_id))).toEqual([true, true, true, false]);
  await step('old debt', api.call('POST /reservations/:id/payments', { ...of(debt), body: cash(4000) }));
  await expectSameAnswers(professional, copy, [...readsOf(copy.cache.shop()!, '2027-04-20'), lists[0]!]);
  const unheld = [
    WEEK,
    `/till?day=${TUESDAY}`,
    '/reservations',
    `/reservations/${paid._id}`,
    '/invoices',
    '/till?day=x',
  ];
  expect(unheld.filter((path) => copy.read(path))).toEqual([]);
});

test('reports are asked for again only after a change, and at once only for the user', async () => {
  const professional = await newProfessional(world);
  const copy = openCopy(professional.api);
  const first = await copy.pull(7);
  expect([await copy.refreshReports(), await copy.pull(8), await copy.refreshReports(true)]).toEqual([
    true,
    { ...first, reports: expect.anything() },
    false,
  ]);
  const madeAt = copy.cache.now();
  await world.setClock(at('10:00', '2027-02-01'));
  await bookDirect(professional, at('09:00'));
  await copy.pull(9);
  expect([await copy.refreshReports(), copy.cache.reportsAt()]).toEqual([false, madeAt]);
  expect([await copy.refreshReports(true), copy.cache.reportsAt()]).toEqual([true, world.app.clock.now()]);
  copy.restart();
  expect([copy.cache.includes(), await copy.refreshReports(true)]).toEqual([9, false]);
});

test('with no keyring nothing written about a person is kept, and it all comes once there is one', async () => {
  const professional = await newProfessional(world);
  const { api } = professional;
  const [secret, fiscalCode] = ['Riservato', 'RSSMRA80A01H501U'];
  const client = await api.call('POST /clients', { body: { name: 'Giuseppe Verdi', notes: secret, fiscalCode } });
  await api.call('POST /clients/:id/visit-notes', { ...of(client), body: { text: secret } });
  const visit = await bookDirect(professional, at('09:00'), { clientId: client._id, additionalInfo: secret });
  await api.call('POST /reservations/:id/cancellation', { ...of(visit), body: { cancellationReason: secret } });
  await api.call('POST /time-off', { body: { from: at('11:00'), to: at('12:00'), note: secret } });
  const copy = openCopy(api, { keepsNotes: false });
  const asText = (shop: Shop) => JSON.stringify([shop, [...shop.visits], [...shop.clients]]);

  await copy.pull();
  copy.restart({ keepsNotes: true });
  expect(asText(copy.cache.shop()!)).not.toMatch(new RegExp(`${secret}|${fiscalCode}`));
  expect(copy.read(`/clients/${client._id}/visit-notes`)).toBeUndefined();
  expect(asText(await copy.pull())).toContain(fiscalCode);
});

test('the cache of the first release shows its agenda offline, and nothing that it lacks', async () => {
  const professional = await newProfessional(world);
  const { api } = professional;
  const visit = await bookDirect(professional, at('09:00'));
  const copy = openCopy(api);
  const { cursor, firstDay, clockStandsStill, now, frame, reservations } = await api.call('GET /sync');
  const sync = { cursor, firstDay, clockStandsStill, now: Date.parse(now), deviceNow: Date.now() };
  const facts = {
    sync,
    frame,
    config: await api.call('GET /config'),
    profile: await api.call('GET /professionaldatas/me'),
  };
  mkdirSync(copy.folder);
  const db = new Sqlite(join(copy.folder, 'agenda.sqlite')).exec(`${MIGRATIONS[0]} pragma user_version = 1`);
  for (const [name, value] of Object.entries(facts))
    db.prepare('insert into facts values (?, ?)').run(name, seal(copy.key, value));
  db.prepare('insert into reservations values (?, ?, 0, ?)').run(
    visit._id,
    visit.performedServiceId,
    seal(copy.key, reservations[0]),
  );
  db.close();

  await expectSameAnswers(professional, copy, [WEEK, `/reservations/${visit._id}`, '/config', '/professionaldatas/me']);
  const lacking = ['/clients', '/bills', '/till', '/packages', `/services?professionalId=${professional.id}`];
  expect(lacking.filter((path) => copy.read(path))).toEqual([]);
  await copy.pull();
  await expectSameAnswers(professional, copy, lacking);
});
