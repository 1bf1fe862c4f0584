import { buffer } from 'node:stream/consumers';
import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { sql } from 'kysely';
import { readSheet } from 'read-excel-file/node';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { followSellers } from '#server/features/invoices/commission/sweep.ts';
import { BATCH_ROWS } from '#server/db/batches.ts';
import { registerSpreadsheet } from '#server/features/operator/tax/sheets.ts';
import { type Admin, newAdmin } from '#tests/support/admins.ts';
import { bookAndPay, eventsOf, hold, of, scan } from '#tests/support/bookings.ts';
import { invoiceOf } from '#tests/support/documents.ts';
import { invoiceVisit, paidAtTill, PROFILE, setUpInvoices } from '#tests/support/invoices.ts';
import { operate } from '#tests/support/operator.ts';
import { pdfText } from '#tests/support/paper.ts';
import { giveCoupon, newCustomer, newProfessional, type Professional } from '#tests/support/people.ts';
import { schemaErrors } from '#tests/support/schemas.ts';
import { at } from '#tests/support/times.ts';
import { refusal, useWorld } from '#tests/support/world.ts';

// A visit costs €60.00, of which €9.00 is commission. Each test sells in months of its own.

const world = useWorld({
  COMPANY_NAME: 'Società “Prova” & C.',
  COMPANY_VAT_NUMBER: 'IT 12345670017',
  COMPANY_ADDRESS: 'Via di Prova 1, 20121 Milano (MI)',
});
const IBAN = 'IT60X0542811101000000123456';
const WITH_VAT = { hasVatNumber: true, vatNumber: '00743110157', pec: 'studio@pec.example', SDI: 'ABC1234' };
const NO_POSTAL_CODE = { startinAddress: 'Via Torino 1, Milano' };
const reason = 'Prova';
let admin: Admin['api'];

beforeAll(async () => {
  admin = (await newAdmin(world)).api;
});

const morningOf = (day: string) => world.setClock(at('08:00', day));
const invoicesTo = ({ api }: Professional) => api.call('GET /commission-invoices');
const sellerData = ({ api }: Professional) => api.call('GET /seller-data');
const rowsOf = async (file: Blob) => readSheet(Buffer.from(await file.arrayBuffer()));
const timesAsked = async (professional: Professional) =>
  (await eventsOf(professional)).filter((event) => event === 'sellerDataNeeded').length;

async function sell(professional: Professional, day: string) {
  return bookAndPay(await newCustomer(world), professional, at('10:00', day));
}

async function mailsTo(address: string) {
  const { rows } = await sql<{ subject: string; text: string }>`
    select message ->> 'subject' as subject, message ->> 'text' as text
    from sandbox.mailbox where message ->> 'to' = ${address}`.execute(world.app.db);
  return rows;
}

test("invoices each month's commission once, less coupons and refunds, and packs it for SdI", async () => {
  const studio = await newProfessional(world, { form: { ...WITH_VAT, firstName: 'Nicolò 🌿', fiscalCode: null } });
  const [person, idle] = [await newProfessional(world), await newProfessional(world)];
  const customer = await newCustomer(world);
  await bookAndPay(customer, studio, at('09:00'), { couponId: await giveCoupon(world, customer) });
  await bookAndPay(customer, studio, at('11:00'));
  const refundedNow = await sell(studio, '2027-02-11');
  await studio.api.call('POST /reservations/:id/cancellation', {
    ...of(refundedNow),
    body: { cancellationReason: reason },
  });
  const refundedLater = await sell(person, '2027-03-20');
  await paidAtTill(idle, at('10:00'));

  await world.setClock(at('23:59', '2027-02-28'));
  expect(await invoicesTo(studio)).toEqual([]);
  // Several servers sweep at once.
  const march = { ...world.app, clock: { ...world.app.clock, now: () => Date.parse(at('08:00', '2027-03-01')) } };
  await Promise.all([followSellers(march), followSellers(march), followSellers(march)]);
  await morningOf('2027-03-02');

  const [invoice, ...others] = await invoicesTo(studio);
  expect(invoice).toMatchObject({ month: '2027-02', date: '2027-02-28', fee: 984, vat: 216, total: 1200 });
  expect([others, await invoicesTo(idle)]).toEqual([[], []]);
  expect(await eventsOf(studio)).toContain('commissionInvoiced');
  const paper = await pdfText(await studio.api.call('GET /commission-invoices/:id/pdf', of(invoice!)));
  for (const line of ['febbraio 2027 14,75', 'Sconto −4,91', 'IVA 22% 2,16', 'Totale 12,00', 'Via Torino 1'])
    expect(paper).toContain(line);
  const books = await admin.call('GET /backoffice/commission-books');
  const { commission, coupons } = await admin.call('GET /backoffice/figures', { query: { month: '2027-02' } });
  expect(books).toMatchObject({
    fees: commission - coupons,
    issued: { count: 2, total: 2100, vat: 378 },
    unpacked: { count: 2, dueOn: '2027-03-12' },
  });
  const toOperator = await mailsTo(world.app.settings.mail.operatorEmail);
  expect(toOperator.map(({ subject }) => subject)).toEqual(['Fatture delle commissioni da trasmettere']);

  // A lot keeps to what it held when it was made.
  const lot = await admin.call('POST /backoffice/commission-lots', { body: {} });
  expect(await refusal(admin.call('POST /backoffice/commission-lots', { body: {} }))).toMatchObject({ status: 409 });
  await person.api.call('POST /reservations/:id/cancellation', {
    ...of(refundedLater),
    body: { cancellationReason: reason },
  });
  const correct = () =>
    admin.call('POST /backoffice/commission-invoices/:id/correction', { ...of(invoice!), body: { reason } });
  expect((await refusal(correct())).message).toMatch(/sarebbe uguale/);
  await studio.api.call('PUT /professionaldatas/me', { body: { SDI: '0000000' } });
  await studio.api.call('PUT /seller-data', { body: { fiscalCode: '00743110157', businessName: 'Studio <Uno>' } });
  await correct();
  expect((await refusal(correct())).message).toMatch(/già stornata/);
  await morningOf('2027-04-09');

  const all = await admin.call('GET /backoffice/commission-invoices');
  expect(all.map(({ label, date, total, isAnnulled }) => [label, date, total, isAnnulled]).slice(0, 3)).toEqual([
    ['NC2/COM/2027', '2027-04-09', 900, false],
    ['3/COM/2027', '2027-03-02', 1200, false],
    ['NC1/COM/2027', '2027-03-02', 1200, false],
  ]);
  expect(all.slice(3).map(({ label }) => label)).toEqual(['2/COM/2027', '1/COM/2027']);
  expect((await admin.call('GET /backoffice/commission-books', { query: { month: '2027-02' } })).issued).toEqual(
    books.issued,
  );

  const waiting = () => admin.call('GET /backoffice/queue', { query: { kind: 'commissionInvoices' } });
  const mark = (marked: { _id: string }, isTransmitted: boolean) =>
    admin.call('PUT /backoffice/commission-lots/:id/transmitted', { ...of(marked), body: { isTransmitted } });
  expect(await waiting()).toMatchObject([{ dueAt: at('23:59', '2027-03-12') }]);
  await mark(lot, true);
  expect(await waiting()).toMatchObject([{ dueAt: at('23:59', '2027-03-14') }]);
  const second = await admin.call('POST /backoffice/commission-lots', { body: {} });
  await mark(second, true);
  expect(await waiting()).toEqual([]);
  await mark(lot, false);
  expect(await admin.call('GET /backoffice/commission-lots')).toMatchObject([
    { _id: lot._id, count: 2, transmittedAt: null },
    { _id: second._id, count: 3 },
  ]);

  const zips = await Promise.all(
    [lot, second].map((each) => admin.call('GET /backoffice/commission-lots/:id/zip', of(each))),
  );
  const files = (await Promise.all(zips.map((zip) => zip.bytes()))).flatMap((zip) => Object.entries(unzipSync(zip)));
  const names = [...zips.map(({ name }) => name), ...files.map(([name]) => name)];
  expect(new Set(names.map((name) => /^IT12345670017_(\w{5})\.(zip|xml)$/.exec(name)![1])).size).toBe(7);
  const xml = files.map(([, content]) => Buffer.from(content).toString());
  expect(schemaErrors('fattura', ...xml)).toBe('');
  expect(xml[2]).toMatch(/ABC1234.*TD04/s);
  expect(xml[3]).toMatch(/studio@pec\.example.*Studio &lt;Uno&gt;.*TD01/s);
  expect(xml[4]).toContain(`<IdDocumento>${(await invoicesTo(person))[1]!.label}<`);

  const register = await rowsOf(
    await admin.call('GET /backoffice/commission-register.xlsx', { query: { month: '2027-03' } }),
  );
  expect(register.slice(1, 4).map((row) => row[8])).toEqual([-12, 12, 0]);
  await expect(sql`update commission_invoices set total = 1`.execute(world.app.db)).rejects.toThrow(/./);
});

test('waits for an address and for the first month, and then issues with no gap', async () => {
  await morningOf('2027-05-03');
  const [ready, lacking] = [await newProfessional(world), await newProfessional(world, { form: NO_POSTAL_CODE })];
  await sell(ready, '2027-05-10');
  const ahead = await sell(lacking, '2027-07-06');
  await operate(world, 'commission-invoices start', { month: '6/2027' });
  await morningOf('2027-06-20');
  expect(await invoicesTo(ready)).toEqual([]);
  const query = { month: '2027-05' };
  expect((await admin.call('GET /backoffice/commission-books', { query })).uninvoicedSince).toEqual({
    count: 2,
    total: 1800,
  });

  const startFrom = (firstMonth: string) =>
    admin.call('PUT /backoffice/commission-books', { body: { firstMonth, reason } });
  await expect(operate(world, 'commission-invoices start', { month: '2027-05' })).rejects.toThrow(/--arrears/);
  expect((await refusal(startFrom('2020-01'))).status).toBe(409);
  await morningOf('2027-06-28');
  await startFrom('2027-02');
  // The database fails after the number is taken.
  await sql`alter table seller_months add constraint broken check (invoice_id is null) not valid`.execute(world.app.db);
  await expect(followSellers(world.app)).rejects.toThrow(/broken/);
  await sql`alter table seller_months drop constraint broken`.execute(world.app.db);
  // And the settings are of no use.
  const { settings } = world.app;
  const company = { ...settings.site.company, address: 'Milano' };
  await followSellers({ ...world.app, settings: { ...settings, site: { ...settings.site, company } } });
  expect(await invoicesTo(ready)).toEqual([]);

  await world.catchUp();
  expect(await invoicesTo(ready)).toMatchObject([{ month: '2027-05', date: '2027-06-28' }]);
  expect(await admin.call('GET /backoffice/held-sellers')).toMatchObject([
    { _id: lacking.userId, count: 1, total: 900 },
  ]);
  expect(await sellerData(lacking)).toMatchObject({
    heldInvoices: 1,
    missing: ['billingAddress', 'iban'],
    suggestedAddress: { street: 'Via Torino 1', postalCode: '', city: 'Milano' },
  });
  expect((await mailsTo(settings.mail.operatorEmail)).map(({ text }) => text).join()).toContain(
    'Correggi COMPANY_ADDRESS',
  );
  expect((await mailsTo(lacking.email)).map(({ text }) => text).join()).toMatch(
    /non possiamo emetterti.*Indirizzo, IBAN/s,
  );

  const save = (body: object) => lacking.api.call('PUT /seller-data', { body });
  for (const [body, field] of [
    [{ billingAddress: { ...PROFILE.billingAddress, postalCode: '' } }, 'billingAddress.postalCode'],
    [{ iban: IBAN.replace('56', '65') }, 'iban'],
    [{ fiscalCode: 'RSSMRA80A01F205A' }, 'fiscalCode'],
    [{ fiscalCode: '00743110157' }, 'fiscalCode'],
  ] as const)
    expect(Object.keys((await refusal(save(body))).fields ?? {})).toEqual([field]);
  await lacking.api.call('POST /reservations/:id/cancellation', { ...of(ahead), body: { cancellationReason: reason } });
  await morningOf('2027-07-03');
  // What they type for their own invoices serves here too.
  await setUpInvoices(lacking);
  await world.catchUp();
  // June's credit note cannot have June's date, which is before that of the invoice that it refers to.
  expect(await invoicesTo(lacking)).toMatchObject([
    { kind: 'creditNote', month: '2027-06', date: '2027-07-03' },
    { kind: 'invoice', month: '2027-05', date: '2027-07-03' },
  ]);
  const issued = world.app.db.selectFrom('commissionInvoices').select('number').where('kind', '=', 'invoice');
  const numbers = (await issued.orderBy('sequence').execute()).map(({ number }) => number);
  expect(numbers).toEqual(numbers.map((_, index) => index + 1));
});

test('asks sellers alone for what DAC7 lacks, and reports their quarters, also after they have left', async () => {
  await morningOf('2028-09-25');
  await world.catchUp();
  const leaver = await newProfessional(world, { form: { firstName: '=Zeno', ...NO_POSTAL_CODE } });
  const [seller, idle] = [await newProfessional(world, { form: { firstName: 'Anna' } }), await newProfessional(world)];
  expect((await sellerData(seller)).isNeeded).toBe(false);
  await sell(seller, '2028-09-28');
  const refunded = await sell(seller, '2028-10-20');
  await paidAtTill(seller, at('10:00', '2028-09-27'));
  // Booked here and paid at the shop, it counts, though it has no commission.
  const { url } = await seller.api.call('PUT /own-link', { body: { allowsPayAtShop: true } });
  const linkKey = url.split('?invito=')[1];
  const atShop = await hold(await newCustomer(world), seller, at('10:00', '2028-09-29'), { paysAtShop: true, linkKey });
  await seller.api.call('POST /reservations/:id/payments', { ...of(atShop), body: { method: 'cash', amount: 6000 } });
  expect(await sellerData(seller)).toMatchObject({ isNeeded: true, birthDate: '1980-01-01', years: [] });
  await morningOf('2028-10-02');
  await seller.api.call('POST /reservations/:id/cancellation', {
    ...of(refunded),
    body: { cancellationReason: reason },
  });
  expect([await timesAsked(seller), await timesAsked(idle)]).toEqual([1, 0]);

  await morningOf('2028-12-04');
  const visit = await sell(leaver, '2028-12-05');
  await world.setClock(visit.to);
  await scan(leaver, visit);
  await setUpInvoices(leaver);
  const own = await invoiceVisit(leaver, visit);
  const exported = JSON.stringify(await leaver.api.call('GET /users/me/export'));
  for (const kept of [own._id, 'Via Dante 7', '"commissionInvoices"']) expect(exported).toContain(kept);
  await morningOf('2028-12-20');
  await leaver.api.call('DELETE /users/me');

  await morningOf('2029-01-02');
  expect(await admin.call('GET /backoffice/commission-invoices', { query: { of: leaver.userId } })).toMatchObject([
    { name: '=Zeno Professionista', date: '2028-12-31', label: '2/COM/2028' },
  ]);
  const subjects = (await mailsTo(world.app.settings.mail.operatorEmail)).map(({ subject }) => subject);
  expect(subjects).toContain('La tabella DAC7 del 2028 è pronta');
  const asked = await timesAsked(seller);
  await world.setClock(at('10:00', '2029-01-10'));
  expect(await timesAsked(seller)).toBe(asked + 1);
  const totals = { year: 2028, countedUpTo: '2028-12', sellers: 2, consideration: 16_200, activities: 3, fees: 1800 };
  expect(await admin.call('GET /backoffice/dac7')).toMatchObject({ ...totals, incomplete: 2 });

  await seller.api.call('PUT /seller-data', { body: { iban: 'it60 x054 2811 1010 0000 0123 456' } });
  await world.setClock(at('10:00', '2029-01-24'));
  expect(await timesAsked(seller)).toBe(asked + 1);
  const incomplete = () => admin.call('GET /backoffice/dac7/sellers', { query: { isIncomplete: true } });
  expect(await incomplete()).toMatchObject([{ _id: leaver.userId, hasLeft: true, missing: ['iban'] }]);
  const params = { id: leaver.userId };
  const mend = () => admin.call('PUT /backoffice/sellers/:id', { params, body: { iban: IBAN, reason } });
  await mend();
  expect(await incomplete()).toEqual([]);
  const log = await admin.call('GET /backoffice/audit', { query: { subject: leaver.userId } });
  expect(log).toMatchObject([{ details: { changed: ['iban'] } }]);

  const folder = mkdtempSync(join(tmpdir(), 'premura-dac7-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'dac7.xlsx');
  await operate(world, 'dac7 export', { file });
  expect(statSync(file).mode & 0o077).toBe(0);
  const [, first, second] = await readSheet(readFileSync(file));
  expect(first!.slice(0, 2)).toEqual(['Professionista', '=Zeno']);
  expect(second!.slice(4, 13)).toEqual([
    PROFILE.fiscalCode,
    null,
    new Date('1980-01-01'),
    'Via Torino 1',
    '20123',
    'Milano',
    null,
    'IT',
    IBAN,
  ]);
  expect(second!.slice(13, 28)).toEqual([0, 0, 0, 0, 0, 0, 162, 3, 18, -51, -1, -9, 111, 2, 9]);

  const left = (table: 'sellerDetails' | 'billingProfiles' | 'invoices' | 'commissionInvoices') =>
    world.app.db.selectFrom(table).select('professionalId').where('professionalId', '=', leaver.id).execute();
  expect(await left('billingProfiles')).toEqual([]);
  await morningOf('2035-01-01');
  expect((await refusal(mend())).status).toBe(404);
  expect([await left('sellerDetails'), await left('invoices'), await left('commissionInvoices')]).toMatchObject([
    [],
    [{}],
    [{}],
  ]);
});

test('writes a register of several batches', async () => {
  const row = { month: '2027-02', document: invoiceOf({ total: 100 }), isTransmitted: false };
  const rows = Array.from({ length: BATCH_ROWS + 1 }, () => row);
  const written = await readSheet(await buffer(registerSpreadsheet('2027-02', rows).content));
  expect(written[1]!.slice(0, 2)).toEqual([new Date(row.document.date), row.document.label]);
  expect(written[rows.length + 1]![8]).toBe(rows.length);
});
