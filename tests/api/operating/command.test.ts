import { sql } from 'kysely';
import { afterAll, beforeAll, expect, inject, onTestFinished, test, vi } from 'vitest';
import { listenForOrders } from '#server/cli/control-socket.ts';
import { runOrder } from '#server/cli/dispatch.ts';
import { hostInServer } from '#server/cli/host.ts';
import { payOutRefund } from '#server/features/billing/refunds/pay-out.ts';
import { unfinishedJobs } from '#server/jobs/queue.ts';
import type { RunningServer } from '#server/server.ts';
import {
  bookAndPay,
  cardPageOf,
  eventsOf,
  freeTimes,
  hold,
  of,
  paymentsFor,
  reread,
  scan,
} from '#tests/support/bookings.ts';
import { freshDatabase } from '#tests/support/database.ts';
import { operate } from '#tests/support/operator.ts';
import { addService, DUOMO, logIn, newCustomer, newProfessional, registerProfessional } from '#tests/support/people.ts';
import { submitHostedPage } from '#tests/support/stripe-control.ts';
import { at } from '#tests/support/times.ts';
import { refusalCode, useWorld } from '#tests/support/world.ts';
import { commandLine, SANDBOX } from './command-line.ts';
import { startMailServer } from './mail-server.ts';

const smtp = await startMailServer();
const world = useWorld({ SMTP_URL: smtp.url, LOG_LEVEL: 'silent' });
let premura: ReturnType<typeof commandLine>;

// As in production: on PostgreSQL the command opens the database itself, and on PGlite it goes through the server's socket.
beforeAll(async () => {
  const { env, location } = world.database;
  premura = commandLine({ ...env, SMTP_URL: smtp.url, PUBLIC_URL: world.url });
  if (!('dataDir' in location)) return undefined;
  const host = hostInServer({ app: world.app, connection: {} } as RunningServer, SANDBOX);
  const socket = await listenForOrders(location.dataDir, (order, progress) => runOrder(order, host, progress));
  return () => socket[Symbol.asyncDispose]();
});
afterAll(() => smtp.close());

const pair = () => Promise.all([newCustomer(world), newProfessional(world)]);
const error = (words: string) => ({ error: expect.stringContaining(words) });

async function differencesOf({ _id }: { _id: string }, ...flags: string[]) {
  const { differences } = await premura('reconcile', ...flags);
  return (differences as { reservationId: string; kind: string; ours: number; stripe: number }[])
    .filter(({ reservationId }) => reservationId === _id)
    .map(({ kind, ours, stripe }) => [kind, ours, stripe]);
}

test('the catalogue is edited by name, reaches the API, and each change is audited', async () => {
  const { id: categoryId } = await premura('categories', 'add', ' Logopedia ', '--english', 'Speech therapy');
  expect(await premura('categories', 'add', 'LOGOPEDIA')).toEqual(error('taken'));
  expect(await premura('categories', 'edit', 'logopedia', '--icon', 'rocket')).toEqual(error('one of: physiotherapy'));
  expect(await premura('categories', 'edit', 'logopedia')).toEqual(error('Say what to change'));
  await premura('categories', 'edit', 'speech therapy', '--icon', 'Nursing');
  const tag = await premura('tags', 'add', 'Logopedia', 'Balbuzie');
  await premura('tags', 'edit', tag.id, '--english', 'Stammering');
  expect(await premura('commissions', 'add', 'Logopedia', 'Base', '51')).toEqual(error('50'));
  const commission = await premura('commissions', 'add', 'Logopedia', 'Base', '12%');

  const english = world.apiWith('', { 'accept-language': 'en' });
  expect(await english.call('GET /categories/:id', { params: { id: categoryId } })).toMatchObject({
    name: 'Speech therapy',
    icon: 'nursing',
    commission: 12,
  });
  expect(await english.call('GET /tags', { query: { categoryId } })).toMatchObject([{ name: 'Stammering' }]);

  const [customer, professional] = [await newCustomer(world), await newProfessional(world, { form: { categoryId } })];
  const before = await hold(customer, professional, at('09:00'));
  await premura('commissions', 'edit', commission.id, '--percent', '20');
  expect((await reread(customer, before)).performedService.commissionAmount).toBe(720);
  expect((await hold(customer, professional, at('11:00'))).performedService.commissionAmount).toBe(1200);
  expect(await premura('commissions', 'list')).toContainEqual(
    expect.objectContaining({ category: 'Logopedia', percent: 20, services: 1 }),
  );

  expect(await premura('commissions', 'disable', 'default')).toEqual(error('cannot be disabled'));
  await premura('commissions', 'disable', commission.id);
  expect((await addService(professional)).commission).toBe(15);
  await premura('tags', 'disable', tag.id);
  expect(await premura('tags', 'list', 'Logopedia')).toMatchObject([{ isActive: false }]);
  await premura('categories', 'disable', categoryId);
  expect(await premura('categories', 'list')).toContainEqual(
    expect.objectContaining({ id: categoryId, isActive: false, professionals: 1 }),
  );
  expect(await refusalCode(registerProfessional(world, { categoryId }))).toBe('invalidInput');

  expect(await premura('audit', commission.id)).toMatchObject([
    { command: 'commissions disable', operator: expect.any(String) },
    { command: 'commissions edit', details: { percent: 20, formerPercent: 12 } },
    { command: 'commissions add' },
  ]);
  // What was refused left no entry.
  expect(await premura('audit')).toHaveLength(9);
});

test('a coupon is given, cannot be taken back while in use, and can after', async () => {
  const [customer, professional] = await pair();
  expect(await premura('coupons', 'add', professional.email, '10')).toEqual(error('Only a customer'));
  expect(await premura('coupons', 'add', 'nobody@example.com', '10')).toEqual(error('no account nobody@example.com'));
  const { id } = await premura('coupons', 'add', customer.email.toUpperCase(), '10');
  const held = await hold(customer, professional, at('10:00'), { couponId: id });
  expect(held.total).toBe(5400);
  expect(await premura('coupons', 'list', customer.userId)).toMatchObject([{ code: 'SCONTO10', status: 'held' }]);
  expect(await premura('coupons', 'remove', id)).toEqual(error('in use'));

  const cardPage = await cardPageOf(customer, held);
  expect(await premura('reservations', 'cancel', held._id)).toMatchObject({ refunded: 0 });
  await submitHostedPage(cardPage);
  expect(await paymentsFor(world, held)).toEqual([]);
  await premura('coupons', 'remove', id);
  expect(await customer.api.call('GET /coupons')).toEqual([]);
});

test('a suspended professional loses logins, phones, the feed and search, and keeps the appointments', async () => {
  const customer = await newCustomer(world);
  const professional = await newProfessional(world, { form: { firstName: 'Niccolò', lastName: 'D’Prova' } });
  const booking = await bookAndPay(customer, professional);
  const { url: feed } = await professional.api.call('POST /users/me/calendar-feed');
  const { code } = await professional.api.call('POST /pairing-codes');
  const phone = world.apiWith((await world.visitor.call('POST /scanner', { body: { code, name: 'Prova' } })).token);
  const isInSearch = async () =>
    (await world.visitor.call('GET /professional-datas/shops', { query: { near: DUOMO.join(), limit: 100 } })).some(
      ({ _id }) => _id === professional.id,
    );
  expect(await isInSearch()).toBe(true);

  expect(await premura('accounts', 'find', "d'prova NICCOLO")).toMatchObject([
    { id: professional.userId, status: 'active' },
  ]);
  expect(await premura('accounts', 'find', '%')).toEqual([]);
  expect(await premura('accounts', 'suspend', professional.id, '--dry-run')).toMatchObject({
    visitsToCancel: 1,
    amountToRefund: 6000,
  });
  expect(await isInSearch()).toBe(true);
  expect(await premura('accounts', 'suspend', professional.id, '--reason', 'Segnalazioni')).toMatchObject({
    paidAppointmentsAhead: 1,
    cancelledVisits: 1,
    refundedAmount: 6000,
  });
  expect(await premura('accounts', 'suspend', professional.id)).toEqual(error('already suspended'));

  expect(await refusalCode(professional.api.call('GET /professionaldatas/me'))).toBe('loginRequired');
  expect(await refusalCode(logIn(world, 'professional', professional.email))).toBe('accountSuspended');
  expect(await refusalCode(phone.call('GET /scanner'))).toBe('phoneNotPaired');
  expect((await fetch(feed!)).status).toBe(404);
  expect(await isInSearch()).toBe(false);
  expect(await refusalCode(hold(customer, professional, at('12:00')))).toBe('professionalUnavailable');
  expect((await reread(customer, booking)).state).toBe('cancelled');

  await premura('accounts', 'reinstate', professional.email);
  expect(await isInSearch()).toBe(true);
  expect(await refusalCode(professional.api.call('GET /professionaldatas/me'))).toBe('loginRequired');
  await logIn(world, 'professional', professional.email);
  const entries = await premura('audit', professional.userId);
  expect(entries[1].details.reason).toBe('Segnalazioni');
  expect(JSON.stringify(entries)).not.toContain(professional.email);
});

test('a hidden review leaves the rating, and a visit refunded afterwards leaves the count', async () => {
  const [customer, professional] = await pair();
  const visit = await bookAndPay(customer, professional);
  await world.setClock(visit.to);
  await scan(professional, visit);
  await customer.api.call('POST /reviews', {
    body: { performedServiceId: visit.performedServiceId, rating: 1, review: 'Prova' },
  });
  const profile = () => world.visitor.call('GET /professional-datas/:id', { params: { id: professional.id } });

  const [{ id }] = await premura('reviews', 'list', professional.email);
  await premura('reviews', 'hide', id);
  expect(await profile()).toMatchObject({ rating: null, reviewsCount: 0 });
  expect(await world.visitor.call('GET /reviews', { query: { professionalId: professional.id } })).toEqual([]);
  await premura('reviews', 'show', id);
  expect(await profile()).toMatchObject({ rating: 1, performedServicesCount: 1 });

  expect(await premura('reservations', 'cancel', visit._id)).toMatchObject({ refunded: 6000 });
  await world.catchUp();
  expect(await profile()).toMatchObject({ performedServicesCount: 0 });
  expect(await paymentsFor(world, visit)).toMatchObject([{ refunds: [{ amount: 6000 }], had: 0 }]);
  expect(await eventsOf(professional)).toContain('cancellationToProfessional');
});

test('cancelling frees the slot, and tops a late cancellation up to the whole, once', async () => {
  const [customer, professional] = await pair();
  const [early, late] = [
    await bookAndPay(customer, professional, at('09:00')),
    await bookAndPay(customer, professional, at('11:00')),
  ];
  await premura('reservations', 'cancel', early._id);
  expect(await freeTimes(world, professional)).toContain('09:00');

  await world.setClock(at('08:00'));
  await customer.api.call('POST /reservations/:id/cancellation', {
    ...of(late),
    body: { cancellationReason: 'other' },
  });
  expect(await premura('reservations', 'cancel', late._id)).toMatchObject({ refunded: 4200 });
  expect(await premura('reservations', 'cancel', late._id)).toEqual(error('Nothing is left to refund'));
  expect(await premura('reservations', 'cancel', 'x')).toEqual(error('no reservation x'));
  await world.catchUp();
  expect((await reread(customer, late)).refund).toMatchObject({
    refundPercentage: 100,
    amount: 6000,
    status: 'Succeeded',
  });
  expect(await premura('reservations', 'list', customer.email)).toMatchObject([
    { id: late._id, refunded: 6000 },
    { id: early._id, refunded: 6000 },
  ]);
  expect(await premura('reconcile')).toMatchObject({ differences: [] });
});

test('a failed refund goes to Stripe again only when the operator says so', async () => {
  const [customer, professional] = await pair();
  const booking = await bookAndPay(customer, professional);
  const attempts = async () => (await paymentsFor(world, booking))[0]!.refunds.map(({ status }) => status);
  await world.stripe.faults({ refunds: 'failed' });
  await premura('reservations', 'cancel', booking._id);
  await world.catchUp();
  await world.stripe.faults();
  const [{ id, status }] = await premura('refunds', 'list');
  expect(status).toBe('Failed');

  // As if the process had died before it recorded the failure, and the job ran again.
  await world.app.db
    .updateTable('refunds')
    .set({ status: 'Pending', stripeRefundId: null })
    .where('id', '=', id)
    .execute();
  await payOutRefund(world.app, id, false);
  expect(await attempts()).toEqual(['failed']);
  expect(await differencesOf(booking)).toEqual([['refundFailed', 6000, 0]]);
  expect(await premura.text('doctor')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Failed refunds: 1'),
  });

  await premura('refunds', 'retry', id);
  expect(await premura('refunds', 'retry', id)).toEqual(error('has not failed'));
  await world.catchUp();
  expect((await attempts()).toSorted()).toEqual(['failed', 'succeeded']);
  expect((await reread(customer, booking)).refund?.status).toBe('Succeeded');
  expect(await differencesOf(booking)).toEqual([]);
});

test('a refund left pending is asked about once in a quarter of an hour, not at every sweep', async () => {
  const customer = await newCustomer(world);
  const reservation = await bookAndPay(customer, await newProfessional(world));
  await world.stripe.faults({ refunds: 'pending', webhooks: { drop: 1 } });
  await premura('reservations', 'cancel', reservation._id);
  await world.catchUp();
  const statusAfterSweep = async () => {
    await world.catchUp();
    return (await reread(customer, reservation)).refund?.status;
  };

  using _limited = vi.spyOn(world.app.settings, 'rateLimit', 'get').mockReturnValue(true);
  expect(await statusAfterSweep()).toBe('Pending');
  await world.stripe.settleRefund((await paymentsFor(world, reservation))[0]!.refunds[0]!.id, 'succeeded');
  expect(await statusAfterSweep()).toBe('Pending');
  await world.app.db
    .updateTable('throttles')
    .set({ resetsAt: new Date(0) })
    .execute();
  expect(await statusAfterSweep()).toBe('Succeeded');
});

test('reconcile finds lost webhooks, dashboard refunds and disputes, and each can be dealt with', async () => {
  const [customer, professional] = await pair();
  await world.stripe.faults({ webhooks: { drop: 1 } });
  const booking = await hold(customer, professional);
  await submitHostedPage(await cardPageOf(customer, booking));
  expect(await differencesOf(booking)).toEqual([['missingHere', 0, 6000]]);
  expect(await differencesOf(booking, '--repair')).toEqual([]);
  expect(await eventsOf(customer)).toEqual(['confirmationToUser']);

  const { paymentIntentId } = (await paymentsFor(world, booking))[0]!;
  await world.stripe.refundInDashboard(paymentIntentId, 1000);
  expect(await premura.text('reconcile')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/€0\.00 +€10\.00 +Stripe refunded more/),
  });
  expect(await differencesOf(booking, '--accept', paymentIntentId)).toEqual([]);
  await world.stripe.refundInDashboard(paymentIntentId, 5000);
  expect(await differencesOf(booking)).toEqual([['refundedOutside', 0, 6000]]);

  // Stripe refuses ours, and so we hear that the money has already gone back.
  await premura('reservations', 'cancel', booking._id);
  await world.catchUp();
  expect(await premura('refunds', 'list')).toEqual([]);
  expect(await differencesOf(booking)).toEqual([]);

  const byBank = await bookAndPay(customer, professional);
  await world.stripe.faults({ refunds: 'failed', webhooks: { drop: 1 } });
  await premura('reservations', 'cancel', byBank._id);
  await world.catchUp();
  await premura('refunds', 'close', (await premura('refunds', 'list'))[0].id);
  expect(await differencesOf(byBank)).toEqual([['refundMissing', 6000, 0]]);

  const disputed = await bookAndPay(customer, professional);
  await world.stripe.dispute((await paymentsFor(world, disputed))[0]!.paymentIntentId);
  expect(await differencesOf(disputed)).toEqual([
    ['disputed', 0, 6000],
    ['disputeFee', 0, 2000],
  ]);
  expect(await differencesOf(disputed, '--repair')).toEqual([]);
  await sql`alter table payments disable trigger frozen;
    update payments set payment_intent_id = 'pi_unknown' where reservation_id = ${sql.lit(disputed._id)};
    alter table payments enable trigger frozen`.execute(world.app.db);
  expect(await differencesOf(disputed, '--all')).toEqual([
    ['missingHere', 0, 6000],
    ['missingAtStripe', 6000, 0],
  ]);
});

test('leads and contact requests are listed as text, and their failed mail is retried or dropped', async () => {
  await world.catchUp();
  smtp.refusal = { responseCode: 550, message: '5.1.1 No mailbox' };
  const text = 'Prima riga\nfinta riga \u202eal contrario';
  await world.visitor.call('POST /contact-request/anonymous', {
    body: { type: 'support', requesterEmail: 'a@example.com', text },
  });
  await world.visitor.call('POST /leads', {
    body: { name: 'Prova', surname: 'Prova', email: 'b@example.com', phoneNumber: '333 1234567' },
  });
  expect(await premura('leads', 'list')).toMatchObject([{ email: 'b@example.com', phoneNumber: '+393331234567' }]);
  expect(await premura('contacts', 'list')).toMatchObject([{ text }]);
  expect((await premura.text('contacts', 'list')).stdout.split('\n')).toEqual([
    expect.stringMatching(/^ID +CREATED AT/),
    expect.stringMatching(/2027-02-01 08:00 +support .* Prima riga finta riga {2}al contrario$/),
  ]);

  await world.catchUp();
  expect(await unfinishedJobs(world.app.db)).toEqual([]);
  const [contact, lead] = await premura('mail', 'list');
  expect(contact).toMatchObject({ kind: 'contactRequest', failure: expect.stringContaining('No mailbox') });
  await premura('mail', 'drop', lead.id);
  smtp.refusal = null;
  await premura('mail', 'retry', 'all');
  await vi.waitFor(async () => expect(await premura('mail', 'list')).toEqual([]), { timeout: 60_000, interval: 500 });
  expect(smtp.mails.at(-1)?.mail.subject).toBe('Richiesta di assistenza');
});

test('doctor passes a sound installation, and names what is wrong with another', async () => {
  const findings: { check: string; status: string }[] = await premura('doctor', '--mail-to', 'operatore@example.com');
  expect([...new Set(findings.filter(({ status }) => status === 'ok').map(({ check }) => check))]).toEqual([
    'settings',
    'database',
    'address',
    'stripe',
    'mail',
    'maps',
  ]);
  expect(findings.filter(({ status }) => status === 'failed')).toEqual([]);
  expect(smtp.mails.at(-1)?.recipients).toEqual(['operatore@example.com']);

  const gone = await startMailServer();
  await gone.close();
  const elsewhere = { DATABASE_URL: gone.url.replace('smtp', 'postgres'), SMTP_URL: gone.url, PUBLIC_URL: world.url };
  const { status, stdout } = await commandLine(elsewhere).text('doctor');
  expect(status).toBe(1);
  expect(stdout).toMatch(/failed +database +connect ECONNREFUSED[^]*failed +mail +connect ECONNREFUSED[^]*ok +maps/);
  expect(await commandLine({ ...elsewhere, PORT: 'x' })('doctor')).toEqual([
    { check: 'settings', status: 'failed', detail: expect.stringContaining('PORT must be') },
  ]);
});

test('a list says what it leaves out, and its pages hold each row once', async () => {
  const { email } = await newCustomer(world);
  for (let count = 0; count < 120; count++) await operate(world, 'coupons add', { account: email, percent: '5' });
  const list = (...flags: string[]) => premura.text('coupons', 'list', email, '--json', ...flags);

  const pages = [await list(), await list('--page', '2'), await list('--page', '3'), await list('--page', '4')];
  expect(pages.map(({ stderr }) => stderr)).toEqual([
    'Showing 1 to 50 of 120. Add --page 2 for the next, or raise --limit.',
    'Showing 51 to 100 of 120. Add --page 3 for the next, or raise --limit.',
    'Showing 101 to 120 of 120.',
    'There are 120, and the last page is 3.',
  ]);
  const whole = await list('--limit', '120');
  expect([JSON.parse(whole.stdout), whole.stderr]).toEqual([pages.flatMap(({ stdout }) => JSON.parse(stdout)), '']);

  expect((await premura.text('audit')).stderr).toMatch(/^Showing 1 to 50 of/);
});

test('a mistyped command line is answered in JSON too', async () => {
  for (const [args, complaint] of [
    [['cupons', 'list'], 'Did you mean coupons?'],
    [['coupons'], 'Name a command'],
    [['coupons', 'add', 'a@example.com'], "missing required argument 'percent'"],
    [['leads', 'list', '--limit', 'many'], 'limit:'],
    [['leads', 'list', '--page', '0'], 'page:'],
    [['leads', 'list', '--settings', 'absent.env'], 'no such file'],
  ] as const) {
    const { status, stdout, stderr } = await premura.text(...args, '--json');
    expect([status, JSON.parse(stdout), stderr]).toEqual([1, { error: expect.stringContaining(complaint) }, '']);
  }
});

test.runIf(inject('postgresUrl'))('doctor rehearses the first start on PostgreSQL, and leaves it empty', async () => {
  const database = await freshDatabase();
  onTestFinished(() => database.dispose());
  const url = new URL((database.location as { databaseUrl: string }).databaseUrl);
  const examine = async () =>
    (await commandLine({ DATABASE_URL: url.href, PUBLIC_URL: world.url })('doctor')).find(
      ({ check }: { check: string }) => check === 'database',
    );
  expect(await examine()).toMatchObject({ status: 'warning', detail: expect.stringContaining('never started') });

  url.username = `guest_${url.pathname.slice(1)}`;
  await sql`create role ${sql.id(url.username)} login`.execute(world.app.db);
  expect(await examine()).toMatchObject({ status: 'failed', detail: expect.stringContaining('permission denied') });
});

test("a name that two categories share picks neither, and Stripe's id for a payment finds its reservation", async () => {
  for (const name of ['Gemella uno', 'Gemella due']) await premura('categories', 'add', name, '--english', 'Twin');
  expect(await premura('categories', 'disable', 'twin')).toEqual({ error: expect.stringContaining('More than one') });

  const reservation = await bookAndPay(await newCustomer(world), await newProfessional(world));
  const [payment] = await paymentsFor(world, reservation);
  expect(await premura('reservations', 'list', payment!.paymentIntentId)).toMatchObject([{ id: reservation._id }]);
});
