import { sql } from 'kysely';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { DAY } from '#domain/time.ts';
import { connect } from '#server/db/connect.ts';
import { migrateWithin } from '#server/db/migrate.ts';
import type { Tables } from '#server/db/tables.ts';
import { openSession } from '#server/features/accounts/sessions.ts';
import { addCategory, setCategoryRegulated } from '#server/features/operator/catalogue.ts';
import { refuseRegistration, withdrawRegistration } from '#server/features/operator/registrations.ts';
import { followDueChecks } from '#server/features/practice/register/follow.ts';
import { LIVE_SETTINGS } from '#tests/api/operating/live-settings.ts';
import { startMailServer } from '#tests/api/operating/mail-server.ts';
import { bookDirect, eventsOf, freeStarts, hold } from '#tests/support/bookings.ts';
import { freshDatabase, type TestDatabase } from '#tests/support/database.ts';
import { addService, hours, manyCustomers, type Professional, registerProfessional } from '#tests/support/people.ts';
import { at, TUESDAY } from '#tests/support/times.ts';
import { openWorld, refusalCode, START, type World } from '#tests/support/world.ts';
import { approve, checkOf, edit, give, inSearch, OPERATOR, versionOf } from './steps.ts';

const RELEASED_FORMAT = 8;
const id = (digit: number) => String(digit).repeat(24);
const [PHYSIOTHERAPY, MASSAGE, RENAMED] = [id(1), id(2), id(3)];
/** Listed; not yet payable; listed in another category under a reserved title; and one who is neither. */
const [LISTED, UNPAYABLE, CLAIMING, MASSEUR] = [id(4), id(5), id(6), id(7)];

/** A live installation as the release left it. */
const RELEASED = `
insert into installation (mode) values ('test');
insert into categories values ('${PHYSIOTHERAPY}', 'Fisioterapia', 'Physiotherapy', 'physiotherapy'),
  ('${MASSAGE}', 'Massaggi', 'Massage', 'massage'), ('${RENAMED}', 'Coaching', 'Coaching', 'psychology');
create temporary table people (id, category_id, profession, is_payable) on commit drop as values
  ('${LISTED}', '${PHYSIOTHERAPY}', 'Terapista', true), ('${UNPAYABLE}', '${PHYSIOTHERAPY}', 'Terapista', false),
  ('${CLAIMING}', '${MASSAGE}', 'Fisioterapista', true), ('${MASSEUR}', '${MASSAGE}', 'Massaggiatore', true);
insert into users (id, role, email, password_hash, first_name, last_name, created_at, email_confirmed_at)
  select id, 'professional', id || '@example.com', '', 'Prova', 'Storica', now(), now() from people;
insert into professionals (id, user_id, category_id, profession, payments_enabled, from_price, days, address, city, lng, lat, located_at)
  select id, id, category_id, profession, is_payable, 6000, '${JSON.stringify(hours('09:00', '13:00'))}', 'Via Po 1', 'Torino', 7.7, 45.07, now()
  from people;
insert into commissions (id, category_id, name, value) values ('${id(8)}', '${MASSAGE}', 'Standard', 15);
insert into services (id, professional_id, commission_id, name, description, price, duration)
  select id, id, '${id(8)}', 'Seduta', '', 6000, 60 from people;`;

let database: TestDatabase, smtp: Awaited<ReturnType<typeof startMailServer>>, world: World;
let started: { from: number; to: number };
let now: number;

// Nobody here has a Stripe account or pays, so Stripe is never called.
beforeAll(async () => {
  [database, smtp] = await Promise.all([freshDatabase(), startMailServer()]);
  const connection = await connect<Tables>(database.location);
  await connection.db.transaction().execute(async (tx) => {
    await migrateWithin(tx, RELEASED_FORMAT);
    await sql.raw(RELEASED).execute(tx);
  });
  await connection.close();

  const from = Date.now();
  world = await openWorld({ ...LIVE_SETTINGS, SMTP_URL: smtp.url, RATE_LIMIT: 'on' }, database);
  await vi.waitFor(() => expect(smtp.mails).toHaveLength(2), { timeout: 30_000 });
  started = { from, to: Date.now() };
});
afterAll(async () => {
  await world.close();
  await Promise.all([database.dispose(), smtp.close()]);
});

/** A live server has no clock to set. */
function stopClock() {
  now = Date.parse(START);
  const clock = vi.spyOn(world.app.clock, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
}

async function passDays(days: number) {
  now += days * DAY;
  await followDueChecks(world.app);
  const waiting = world.app.db.selectFrom('mails').select('kind').where('isHeldBack', '=', false);
  await world.app.jobs.drain();
  await expect.poll(() => waiting.execute(), { timeout: 30_000 }).toEqual([]);
}

const mailsTo = (email: string) =>
  smtp.mails.filter(({ recipients }) => recipients.includes(email)).map(({ mail }) => mail);

/** With hours, a service and payments: only the check can keep them out of search. */
async function setUp(categoryId: string): Promise<Professional> {
  const professional = await registerProfessional(world, { categoryId, profession: 'Terapista' });
  const body = { days: hours('09:00', '13:00') };
  await professional.api.call('PUT /schedulations/:id', { params: { id: professional.id }, body });
  const { _id: serviceId } = await addService(professional);
  await world.app.db
    .updateTable('professionals')
    .set({ paymentsEnabled: true })
    .where('id', '=', professional.id)
    .execute();
  return { ...professional, serviceId };
}

const newCategory = async (name: string) => (await addCategory(world.app, OPERATOR, { name })).id;
const mark = (categoryId: string, isRegulated = true) =>
  setCategoryRegulated(world.app, OPERATOR, categoryId, isRegulated);
const isListed = async (professional: Professional) => (await inSearch(world, professional)) !== undefined;
const inDays = (days: number) => new Date(now + days * DAY).toISOString();

test('the upgrade marks the starter health professions, and gives those listed 30 days from the first start', async () => {
  const categories = await world.visitor.call('GET /categories');
  expect(categories.filter(({ isRegulated }) => isRegulated).map(({ _id }) => _id)).toEqual([PHYSIOTHERAPY]);
  const own = async (userId: string) =>
    world.apiWith(await openSession(world.app.db, userId)).call('GET /professionaldatas/me');

  for (const userId of [LISTED, CLAIMING]) {
    const { isBookable, registerCheck } = await own(userId);
    expect([isBookable, registerCheck?.status]).toEqual([true, 'missing']);
    expect(Date.parse(registerCheck!.listedUntil!) - 30 * DAY).toSatisfy(
      (at) => at >= started.from && at <= started.to,
    );
    expect(mailsTo(`${userId}@example.com`)[0]?.subject).toBe("Indica la tua iscrizione all'albo");
  }
  await vi.waitFor(async () => expect((await own(UNPAYABLE)).registerCheck).toMatchObject({ hidesProfile: true }));
  expect(await own(MASSEUR)).toMatchObject({ isBookable: true, registerCheck: null });
});

test('a newcomer cannot be found, booked or waited for until approved, and books directly all along', async () => {
  stopClock();
  const professional = await setUp(PHYSIOTHERAPY);
  const [customer] = await manyCustomers(world, 1);
  const { serviceId } = professional;
  const wait = () => customer!.api.call('POST /waiting-list', { body: { serviceId, mode: 'store', day: TUESDAY } });
  async function expectHidden() {
    expect(await isListed(professional)).toBe(false);
    const atHome = await world.visitor.call('GET /professional-datas', { query: { near: '9.19,45.46' } });
    expect(atHome.map(({ _id }) => _id)).not.toContain(professional.id);
    expect(await freeStarts(world, professional)).toEqual([]);
    expect(await refusalCode(hold(customer!, professional))).toBe('professionalUnavailable');
    expect(await refusalCode(wait())).toBe('professionalUnavailable');
    expect(await checkOf(professional)).toMatchObject({ hidesProfile: true, listedUntil: null });
  }

  await expectHidden();
  await bookDirect(professional, at('12:00'));
  await give(professional);
  await expectHidden();
  await approve(world, professional);
  expect(await inSearch(world, professional)).toMatchObject({ registration: { area: 'Milano' } });
  expect(await freeStarts(world, professional)).toContain(at('10:00'));
  await wait();
  await passDays(0);

  await edit(professional, { lastName: 'Altra' });
  await expectHidden();
  await edit(professional, { lastName: 'Professionista' });
  expect(await isListed(professional)).toBe(true);
  await withdrawRegistration(world.app, OPERATOR, professional.id, 'Radiata');
  await expectHidden();
  await passDays(0);
  expect((await eventsOf(professional)).toSorted()).toEqual([
    'registerApproved',
    'registerHidden',
    'registerWithdrawn',
  ]);
  expect(mailsTo(professional.email).find(({ subject }) => subject?.includes('ritirato'))?.text).toMatch(
    /non compari nelle ricerche.*Motivo: Radiata/s,
  );
});

test('those listed have 30 days, with a notice and a reminder to whoever has to act', async () => {
  stopClock();
  const category = await newCategory('Logopedia');
  const [idle, waiting, approved] = [await setUp(category), await setUp(category), await setUp(category)];
  await mark(category);
  const listedUntil = inDays(30);
  const newcomer = await setUp(category);
  expect(await isListed(newcomer)).toBe(false);
  await passDays(1);
  expect(mailsTo(idle.email).at(-1)?.text).toContain('entro mercoledì 3 marzo alle 08:00');

  for (const each of [waiting, approved]) await give(each);
  await approve(world, approved);
  const version = await versionOf(world, waiting);
  await refuseRegistration(world.app, OPERATOR, waiting.id, { version, message: 'Manca una cifra' });
  expect(await checkOf(waiting)).toMatchObject({ status: 'refused', listedUntil, hidesProfile: false });
  await give(waiting);

  await passDays(22 - 1 / DAY);
  expect(await eventsOf(idle)).toEqual(['registerNeeded']);
  await passDays(1 / DAY);
  await passDays(1);
  expect((await eventsOf(idle)).toSorted()).toEqual(['registerNeeded', 'registerReminder']);
  expect(await eventsOf(waiting)).not.toContain('registerReminder');
  const reminders = mailsTo(world.app.settings.mail.operatorEmail).filter(({ subject }) => subject?.includes('ancora'));
  expect(reminders.map(({ text }) => text)).toEqual([expect.stringContaining(waiting.id)]);

  await passDays(6 - 1 / DAY);
  expect(await Promise.all([idle, waiting, approved].map(isListed))).toEqual([true, true, true]);
  await passDays(1 / DAY);
  expect(await Promise.all([idle, waiting, approved].map(isListed))).toEqual([false, false, true]);
  expect(mailsTo(idle.email).at(-1)?.subject).toBe('Non compari più nelle ricerche');
  expect(await eventsOf(newcomer)).toEqual([]);
});

test('neither leaving the category and returning, nor unmarking and marking it, renews the days', async () => {
  stopClock();
  const category = await newCategory('Ortottica');
  const [veteran, outsider] = [await setUp(category), await setUp(MASSAGE)];
  await mark(category);
  const listedUntil = inDays(30);
  await passDays(10);

  await edit(veteran, { categoryId: PHYSIOTHERAPY });
  expect(await isListed(veteran)).toBe(false);
  await edit(veteran, { categoryId: MASSAGE });
  expect(await isListed(veteran)).toBe(true);
  expect((await edit(veteran, { categoryId: category })).registerCheck).toMatchObject({ listedUntil });
  await edit(outsider, { categoryId: category });
  expect(await isListed(outsider)).toBe(false);
  await mark(category);
  expect(await checkOf(veteran)).toMatchObject({ listedUntil });

  await mark(category, false);
  expect([await checkOf(outsider), await isListed(outsider)]).toEqual([null, true]);
  await passDays(5);
  await mark(category);
  expect([await checkOf(veteran), await isListed(outsider)]).toMatchObject([{ listedUntil }, false]);
  await passDays(15);
  expect(await isListed(veteran)).toBe(false);

  // Half a year on, marking it is news again.
  await mark(category, false);
  await passDays(180);
  await mark(category);
  expect(await checkOf(veteran)).toMatchObject({ listedUntil: inDays(30), hidesProfile: false });
  await give(veteran);
  await approve(world, veteran);
  await withdrawRegistration(world.app, OPERATOR, veteran.id, 'Approvata per errore');
  expect(await isListed(veteran)).toBe(false);
});

test('a reserved title hides its bearer in any category, until it is dropped', async () => {
  const professional = await setUp(MASSAGE);
  await edit(professional, { profession: 'Fisioterapista' });
  expect(await isListed(professional)).toBe(false);
  await edit(professional, { profession: 'Massaggiatore' });
  expect(await isListed(professional)).toBe(true);
});
