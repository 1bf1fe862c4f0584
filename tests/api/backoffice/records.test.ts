import { beforeAll, expect, test } from 'vitest';
import { REFUSAL_WORDS } from '#server/features/operator/refusal-words.ts';
import { translate } from '#server/i18n.ts';
import { type Admin, newAdmin } from '#tests/support/admins.ts';
import { bookAndPay, bookDirect, cardPageOf, hold, of, paymentsFor, reread, scan } from '#tests/support/bookings.ts';
import { operate } from '#tests/support/operator.ts';
import { manyCustomers, newCustomer, newProfessional } from '#tests/support/people.ts';
import { at } from '#tests/support/times.ts';
import { refusal, refusalCode, useWorld } from '#tests/support/world.ts';

const world = useWorld();
let admin: Admin;
beforeAll(async () => {
  admin = await newAdmin(world, 'Elena');
});

const reason = 'Visita più breve';
const record = (visit: { _id: string }) => admin.api.call('GET /backoffice/reservations/:id', of(visit));
const refund = (visit: { _id: string }, amount: number, expectedRefundable: number, { api } = admin) =>
  api.call('POST /backoffice/reservations/:id/refunds', { ...of(visit), body: { amount, expectedRefundable, reason } });
const cancel = (visit: { _id: string }, expectedRefundable: number) =>
  admin.api.call('POST /backoffice/reservations/:id/cancellation', {
    ...of(visit),
    body: { expectedRefundable, reason },
  });
const find = async (what: 'accounts' | 'reservations', q: string) =>
  (await admin.api.call(`GET /backoffice/${what}`, { query: { q } })).map(({ _id }) => _id);

test('an account and its reservations are found by whatever an operator has at hand', async () => {
  const customer = await newCustomer(world, { firstName: 'Zoë', lastName: 'D’Alì', phoneNumber: '347 5550123' });
  const lookalike = await newCustomer(world, { email: `x${customer.email}`, lastName: "O'Neil" });
  const professional = await newProfessional(world);
  const visit = await bookAndPay(customer, professional, at('09:00'));
  const other = await bookAndPay(lookalike, professional, at('11:00'));
  const direct = await bookDirect(professional, at('15:00'));
  await refund(visit, 1000, 6000);
  await world.setClock(visit.to);
  await scan(professional, visit);
  await world.catchUp();

  const typed = [
    "zoe d'ali",
    'DALI, Zoe',
    '347 555 0123',
    '0039 347-5550123',
    '5550123',
    customer.userId.toUpperCase(),
  ];
  for (const q of [...typed, `Zoë D’Alì <${customer.email.toUpperCase()}>`]) {
    expect(await find('accounts', q), q).toEqual([customer.userId]);
    expect(await find('reservations', q), q).toEqual([visit._id]);
  }

  for (const q of ['O’NEIL', 'oneil']) expect(await find('accounts', q), q).toEqual([lookalike.userId]);

  const { paymentIntentId, refunds, transfers } = await record(visit);
  const { db } = world.app;
  const { stripeRefundId } = await db
    .selectFrom('refunds')
    .selectAll()
    .where('id', '=', refunds[0]!._id)
    .executeTakeFirstOrThrow();
  const { stripeTransferId } = await db
    .selectFrom('transfers')
    .selectAll()
    .where('id', '=', transfers[0]!._id)
    .executeTakeFirstOrThrow();
  const links = [`${world.url}/#/reservation/${visit._id}`, `https://dashboard.stripe.com/payments/${paymentIntentId}`];
  for (const q of [...links, visit.performedServiceId, refunds[0]!._id, stripeRefundId!, stripeTransferId!]) {
    expect(await find('reservations', q), q).toEqual([visit._id]);
    expect(await find('accounts', q), q).toEqual([customer.userId, professional.userId]);
  }

  expect(await find('reservations', `/professionals/${professional.id}/services`)).toEqual([other._id, visit._id]);
  const second = await admin.api.list('GET /backoffice/reservations', {
    query: { q: professional.email, page: 2, limit: 1 },
  });
  expect(second).toMatchObject({ total: 2, items: [{ _id: visit._id }] });
  for (const q of [direct._id, '%', "'", 'nessuno@example.org']) expect(await find('reservations', q), q).toEqual([]);
  expect(await refusalCode(record(direct))).toBe('notFound');

  await manyCustomers(world, 201);
  expect(await refusalCode(find('reservations', 'cliente'))).toBe('searchTooWide');
});

test('a refund is made once, whoever clicks twice or looks at an old screen', async () => {
  const [customer, professional, colleague] = [
    await newCustomer(world),
    await newProfessional(world),
    await newAdmin(world),
  ];
  const visit = await bookAndPay(customer, professional);
  expect(await record(visit)).toMatchObject({
    paid: 6000,
    commission: 900,
    refundable: 6000,
    canCancel: true,
    held: { amount: 5100, waitsFor: 'visit' },
  });

  const clicks = await Promise.allSettled([
    refund(visit, 1000, 6000),
    refund(visit, 1000, 6000),
    refund(visit, 1000, 6000, colleague),
  ]);
  expect(clicks.flatMap((click) => (click.status === 'rejected' ? [click.reason.code] : []))).toEqual([
    'changedMeanwhile',
    'changedMeanwhile',
  ]);
  expect(await refusalCode(cancel(visit, 6000))).toBe('changedMeanwhile');
  expect(await refusalCode(refund(visit, 5001, 5000))).toBe('refundOutOfRange');
  await world.catchUp();
  expect(await reread(customer, visit)).toMatchObject({
    state: 'confirmed',
    refund: { amount: 1000, status: 'Succeeded' },
  });

  await cancel(visit, 5000);
  await world.catchUp();
  const cancelled = await record(visit);
  expect(cancelled).toMatchObject({
    state: 'cancelled',
    cancelledBy: 'operator',
    refundable: 0,
    canCancel: false,
    held: null,
    refunds: [{ amount: 1000 }, { amount: 5000 }],
  });
  expect(cancelled.timeline.length).toBeGreaterThan(1);
  expect(await paymentsFor(world, visit)).toMatchObject([{ refunds: [{ amount: 1000 }, { amount: 5000 }] }]);
  expect(await refusalCode(cancel(visit, 0))).toBe('nothingToRefund');
});

test('cancelling a hold closes its card page, and one paid meanwhile is left alone', async () => {
  const [customer, professional] = [await newCustomer(world), await newProfessional(world)];
  expect(await refusalCode(cancel(await bookAndPay(customer, professional, at('09:00')), 0))).toBe('changedMeanwhile');
  const held = await hold(customer, professional, at('11:00'));
  await cardPageOf(customer, held);
  await cancel(held, 0);
  const checkout = world.app.db.selectFrom('checkouts').select('status').where('reservationId', '=', held._id);
  expect(await checkout.execute()).toEqual([{ status: 'expired' }]);
});

test("a case's refund does not add to a colleague's unseen one, and the case is decided once", async () => {
  const [customer, professional] = [await newCustomer(world), await newProfessional(world)];
  const visit = await bookAndPay(customer, professional);
  await world.setClock(visit.to);
  await customer.api.call('POST /reservations/:id/absenceReport', { ...of(visit), body: { text: 'Non è venuto' } });
  const [claim] = await admin.api.call('GET /backoffice/cases', { query: { status: 'open', of: visit._id } });
  const queued = async () =>
    (await admin.api.call('GET /backoffice/queue', { query: { kind: 'case' } })).map(({ _id }) => _id);
  const decide = (expectedRefundable: number) =>
    admin.api.call('POST /backoffice/cases/:id/decision', {
      ...of(claim!),
      body: { decision: 'refund', amount: 2000, expectedRefundable, reason },
    });

  expect(await queued(), 'the professional can still settle it').toEqual([]);
  await professional.api.call('POST /cases/:id/statements', { ...of(claim!), body: { text: "C'ero" } });
  expect(await queued()).toEqual([claim!._id]);

  await refund(visit, 1000, 6000);
  expect(await refusalCode(decide(6000))).toBe('changedMeanwhile');
  await decide(5000);
  expect(await refusalCode(decide(3000))).toBe('caseClosed');
  expect([await queued(), (await record(visit)).refunded]).toEqual([[], 3000]);
});

test('a suspension refunds no more than its screen said', async () => {
  const [customer, professional] = [await newCustomer(world), await newProfessional(world)];
  const params = { id: professional.userId };
  const suspend = (expectedAmount: number) =>
    admin.api.call('POST /backoffice/accounts/:id/suspension', { params, body: { reason, expectedAmount } });
  const visit = await bookAndPay(customer, professional);

  expect(await refusalCode(suspend(0))).toBe('changedMeanwhile');
  expect(await admin.api.call('GET /backoffice/accounts/:id', { params })).toMatchObject({ status: 'active' });
  expect(await admin.api.call('GET /backoffice/accounts/:id/suspension', { params })).toMatchObject({
    visitsToCancel: 1,
    amountToRefund: 6000,
  });
  await suspend(6000);
  expect(await record(visit)).toMatchObject({ state: 'cancelled', refunded: 6000 });
  expect(await refusalCode(suspend(0))).toBe('alreadySuspended');
});

test('the command and the backoffice write and read one audit log', async () => {
  const { email: account } = await newCustomer(world);
  const { _id: id } = await admin.api.call('POST /backoffice/coupons', {
    body: { account: ` ${account.toUpperCase()} `, percent: 10, reason },
  });
  await operate(world, 'coupons remove', { id });

  const operator = `Elena Admin <${admin.email}>`;
  expect(await admin.api.call('GET /backoffice/audit', { query: { subject: id } })).toMatchObject([
    { action: 'coupons remove', operator: 'test', reason: null },
    { action: 'coupons add', operator, reason, details: { percent: 10 } },
  ]);
  expect(await operate(world, 'audit', { id })).toMatchObject([
    { operator: 'test' },
    { operator, details: { reason } },
  ]);
});

test('a message waits until somebody closes it', async () => {
  const body = { type: 'contact', text: 'Buongiorno', requesterEmail: 'anna@example.com' } as const;
  const request = await world.visitor.call('POST /contact-request/anonymous', { body });
  const waiting = () => admin.api.call('GET /backoffice/contact-requests');
  expect(await waiting()).toMatchObject([{ ...request, email: body.requesterEmail, text: body.text, accountId: null }]);
  await operate(world, 'contacts close', { id: request._id });
  expect(await waiting()).toEqual([]);
  expect(
    await refusalCode(admin.api.call('POST /backoffice/contact-requests/:id/closure', { ...of(request), body: {} })),
  ).toBe('notFound');
});

test("a refusal comes in the caller's language, and names the field at fault", async () => {
  const english = world.apiWith(admin.token, { 'accept-language': 'en' });
  const taken = { body: { name: ' fisioterapia ' } };
  expect(await refusal(admin.api.call('POST /backoffice/categories', taken))).toMatchObject({
    status: 409,
    code: 'nameTaken',
    message: 'Questo nome è già usato, forse da una voce disattivata',
  });
  expect((await refusal(english.call('POST /backoffice/categories', taken))).message).toBe(
    'This name is taken, perhaps by a disabled entry',
  );
  for (const [, message] of Object.values(REFUSAL_WORDS))
    expect(translate(message, 'en-US')).not.toBe(translate(message, 'it-IT'));

  const icon = await refusal(english.call('POST /backoffice/categories', { body: { name: 'Maghi', icon: 'wand' } }));
  expect(icon).toMatchObject({ status: 400, fields: { icon: expect.any(String) } });
  const unreasoned = english.call('POST /backoffice/coupons', {
    body: { account: 'a@example.com', percent: 10, reason: ' ' },
  });
  expect((await refusal(unreasoned)).fields).toEqual({ reason: 'Required field' });
});
