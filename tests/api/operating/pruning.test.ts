import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { KEY_DAYS } from '#contract/idempotency.ts';
import { listTables } from '#server/backup/catalogue.ts';
import { newId } from '#server/db/ids.ts';
import { prune } from '#server/jobs/prune.ts';
import { bookAndPay, bookDirect, cardPageOf, eventsOf, hold, of, reread } from '#tests/support/bookings.ts';
import { newCustomer, newProfessional } from '#tests/support/people.ts';
import { submitHostedPage } from '#tests/support/stripe-control.ts';
import { at, WEDNESDAY } from '#tests/support/times.ts';
import { useWorld } from '#tests/support/world.ts';

const world = useWorld();
const count = async (table: string) => (await sql`select 1 from ${sql.table(table)}`.execute(world.app.db)).rows.length;

test('what was never paid goes after 90 days, and money stays for ever, even when it is found late', async () => {
  const [professional, customer] = [await newProfessional(world), await newCustomer(world)];
  const cancel = (visit: { _id: string }) =>
    customer.api.call('POST /reservations/:id/cancellation', { ...of(visit), body: { cancellationReason: 'bat' } });
  const paid = await bookAndPay(customer, professional, at('09:00'));
  const refunded = await cancel(await bookAndPay(customer, professional, at('11:00')));
  const direct = await bookDirect(professional, at('15:00'));
  await professional.api.call('POST /reservations/:id/cancellation', {
    ...of(direct),
    body: { cancellationReason: 'Prova' },
  });
  const released = await cancel(await hold(customer, professional, at('09:00', WEDNESDAY)));
  const abandoned = await hold(customer, professional, at('09:00', WEDNESDAY));
  await cardPageOf(customer, abandoned);
  await world.setClock(at('09:00', '2027-02-01'));

  // Paid with no webhook, and Stripe is then out of reach for months.
  const unheard = await hold(customer, professional, at('11:00', WEDNESDAY));
  await world.stripe.faults({ webhooks: { drop: 1 } });
  await submitHostedPage(await cardPageOf(customer, unheard));
  await world.stripe.faults({ webhooks: { drop: 1 }, api: [{ fault: 'failBefore' }] });
  await world.setClock(at('11:00', '2027-02-01'));

  const left = async () =>
    new Set((await world.app.db.selectFrom('reservations').select('id').execute()).map(({ id }) => id));
  const money = [paid, refunded, direct, unheard].map(({ _id }) => _id);
  await world.setClock(at('12:00', '2027-05-01'));
  expect(await left()).toEqual(new Set([...money, released._id, abandoned._id]));
  const { cursor } = await professional.api.call('GET /sync');
  await world.setClock(at('12:00', '2027-05-03'));
  expect(await left()).toEqual(new Set(money));
  expect((await professional.api.call('GET /sync', { query: { cursor } })).startsOver).toBe(true);

  await world.stripe.faults();
  await world.catchUp();
  expect(await eventsOf(customer)).toContain('latePayment');
  expect(await reread(customer, unheard)).toMatchObject({ refund: { status: 'Succeeded', amount: 6000 } });

  // The last reminder of what DAC7 lacks.
  await world.setClock(at('12:00', '2028-01-24'));
  await world.setClock(at('12:00', '2040-01-02'));
  expect(await left()).toEqual(new Set(money));
  expect([await count('checkouts'), await count('refunds'), await count('notifications')]).toEqual([3, 2, 0]);
});

test('forms go after two years, in any number, but for a contested no-show', async () => {
  const createdAt = new Date(world.app.clock.now());
  const lead = { name: 'Prova', surname: 'Prova', email: 'a@example.com', phoneNumber: '+393331234567', createdAt };
  const { db } = world.app;
  await db
    .insertInto('leads')
    .values(Array.from({ length: 1200 }, () => ({ ...lead, id: newId() })))
    .execute();
  for (const type of ['support', 'noShowContest'] as const)
    await db
      .insertInto('contactRequests')
      .values({ id: newId(), type, email: lead.email, text: '', createdAt })
      .execute();

  await world.setClock(at('12:00', '2029-01-30'));
  expect([await count('leads'), await count('contactRequests')]).toEqual([1200, 2]);
  await world.setClock(at('12:00', '2029-02-01'));
  expect(await count('leads')).toBe(0);
  expect(await db.selectFrom('contactRequests').select('type').execute()).toEqual([{ type: 'noShowContest' }]);
});

test('keys and mail that will never leave go by real time', async () => {
  const { api } = await newProfessional(world);
  const { db } = world.app;
  await world.catchUp();
  const add = (name: string) => api.call('POST /clients', { body: { name }, idempotencyKey: 'old' });
  const first = await add('Anna Neri');
  const mail = (id: string, attempts: number, isHeldBack: boolean) => ({ id, kind: 'lead', attempts, isHeldBack });
  await db
    .insertInto('mails')
    .values([mail('failed', 1, false), mail('held', 0, true), mail('waiting', 0, false)])
    .execute();

  async function pruneAfter(days: number) {
    for (const table of ['keyedWrites', 'mails'])
      await sql`update ${sql.table(table)} set created_at = now() - ${days} * interval '1 day'`.execute(db);
    await prune(world.app);
    const mails = await db.selectFrom('mails').select('id').where('kind', '=', 'lead').orderBy('id').execute();
    return mails.map(({ id }) => id);
  }
  expect(await pruneAfter(KEY_DAYS - 1)).toEqual(['failed', 'held', 'waiting']);
  expect(await add('Anna Neri')).toEqual(first);
  expect(await pruneAfter(KEY_DAYS + 1)).toEqual(['held', 'waiting']);
  expect((await add('Ugo Verdi')).name).toBe('Ugo Verdi');
  expect(await pruneAfter(401)).toEqual(['waiting']);
});

/** Why each table does not grow for ever, or why it must. */
const TABLES = {
  pruned: 'keyed_writes desk_receipts mails notifications leads contact_requests checkouts reservations',
  expiring: 'sessions password_resets onboarding_tickets pairing_codes phones phone_scans throttles waits',
  'expiring links': 'email_confirmations disown_links',
  'kept by their owners':
    'users professionals services certifications files periods clients reviews second_factors blocks register_checks',
  'kept with their people': 'relatives relative_clients distinct_clients',
  'erased with their client': 'visit_notes client_attachments',
  'one for each customer and professional, erased with either': 'client_standings',
  'kept by the operator': 'installation categories categories_to_regulate tags commissions',
  'the words that the operator keeps': 'phrases phrase_words starter_words_due',
  books:
    'orders packages payments ledger_entries sale_totals refunds transfers disputes coupons audit_log accepted_differences',
  'emptied as the books settle': 'held_shares unreconciled_payments reconciliation',
  'one for each client or address that is mailed': 'mailed_clients client_notices client_mailboxes',
  'five for each professional, with a year of times': 'busy_calendars busy_times clashes',
  'kept ten years at least': 'invoices stamp_stickers invoiced_elsewhere',
  'erased with their account': 'billing_profiles seller_details billing_details',
  'the latest batch of each professional': 'invoice_batches invoice_batch_sales',
  'one for each invoice with an XML': 'sdi_uploads',
  'until the invoice is issued': 'awaited_invoices',
  'one for each professional, and for each health-care document': 'ts_accounts ts_reports',
  'of listed professionals, kept by triggers': 'indexed_professionals indexed_words indexed_services search_entries',
  'one for each name that the operator has replaced': 'former_category_names',
  'a single row': 'account_sweep',
  "the operator's tax records": 'commission_invoices commission_lots seller_months commission_books',
  'kept with the books': 'cases case_statements',
  'folded to a row for each month and kind': 'ledger_totals',
};

test('every table is accounted for', async () => {
  const names = (await listTables(world.app.db)).map(({ name }) => name).filter((name) => !name.includes('.'));
  expect(names.toSorted()).toEqual(Object.values(TABLES).join(' ').split(' ').toSorted());
});
