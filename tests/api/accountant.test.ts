import { strFromU8, unzipSync } from 'fflate';
import { readSheet } from 'read-excel-file/node';
import { expect, it } from 'vitest';
import type { BodyOf } from '#contract/client.ts';
import { chooseSales, startBatch, stopBatch } from '#server/features/invoices/batches/batch.ts';
import { workOnBatch } from '#server/features/invoices/batches/work.ts';
import { invoiceSale } from '#server/features/invoices/on-request.ts';
import { transact, type Tx } from '#server/transaction.ts';
import { bookAndPay, eventsOf, of } from '#tests/support/bookings.ts';
import { BUYER, invoiceVisit, paidAtTill, setUpInvoices } from '#tests/support/invoices.ts';
import { mailIn } from '#tests/support/mailbox.ts';
import { addService, giveCoupon, newCustomer, newProfessional } from '#tests/support/people.ts';
import { centsOf, csvRows } from '#tests/support/sales-files.ts';
import { IS_THOROUGH } from '#tests/support/thorough.ts';
import { at, later } from '#tests/support/times.ts';
import { refusal, refusalCode, useWorld } from '#tests/support/world.ts';

const world = useWorld();
const period = '2027-02';
const setDay = (day: string) => world.setClock(at('08:00', day));

/** A forfettario whose visits cost €60, and are health care. */
async function openShop(profile: BodyOf<'PUT /billing-profile'> = {}) {
  const professional = await newProfessional(world, { service: { isHealthCare: true } });
  const { api, serviceId } = professional;
  await setUpInvoices(professional, profile);
  const client = await api.call('POST /clients', { body: { name: '=1+1 Renata Colombò', ...BUYER } });
  let day = 0;
  return {
    professional,
    api,
    paid: (more = {}) => paidAtTill(professional, later(at('12:00'), day++ * 1440), { clientId: client._id, ...more }),
    sold: (more = {}) =>
      api.call('POST /clients/:id/packages', {
        ...of(client),
        body: { serviceId, sessions: 2, price: 10_000, method: 'pos', ...more },
      }),
    finished: async () => {
      await world.catchUp();
      return api.call('GET /invoice-batch');
    },
  };
}

/** As a server leaves it that stops before its job has begun. */
const withNoJob = (work: (tx: Tx) => Promise<unknown>) =>
  transact(world.app, (tx) => work({ ...tx, enqueue: () => Promise.resolve() }));

const filesIn = async (zip: Promise<Blob>) => unzipSync(await (await zip).bytes());

it('invoices a month once, oldest payment first, and says what it left out', async () => {
  const { api, paid, sold, finished } = await openShop();
  const [first, unwanted, nameless] = [
    await paid(),
    await paid(),
    await paid({ clientId: undefined, clientName: 'Ada' }),
  ];
  await setDay('2027-02-05');
  const twoMonths = await sold({ amount: 4000 });
  // More than one job takes.
  await Promise.all(Array.from({ length: 25 }, () => sold()));
  await setDay('2027-03-02');
  await api.call('POST /packages/:id/payments', { ...of(twoMonths), body: { method: 'cash', amount: 6000 } });

  const plan = await api.call('GET /invoice-batch/plan', { query: { period: '02/2027' } });
  const saleIds = plan.map(({ _id }) => _id).filter((id) => id !== unwanted._id);
  const start = (date: string) => api.call('POST /invoice-batch', { body: { period, saleIds, date } });
  for (const date of ['4/2/2027', '3/3/2027']) expect((await refusal(start(date))).fields).toHaveProperty('date');
  await Promise.all([start('28/2/2027'), start('28/2/2027')]);
  expect(await finished()).toMatchObject({
    issued: 27,
    issuedAmount: 260_000,
    leftOut: [{ _id: nameless._id, clientName: 'Ada', reason: 'lacksDetails' }],
  });
  const issued = (await api.call('GET /invoices', { query: { period, limit: 100 } })).toReversed();
  expect(issued.map(({ number }) => number)).toEqual(Array.from({ length: 27 }, (_, index) => index + 1));
  expect(issued[0]).toMatchObject({ reservationId: first._id, date: '2027-02-28' });
  expect(await api.call('GET /invoicing/:id', of(twoMonths))).toMatchObject({ toInvoice: 6000 });

  await api.call('POST /invoice-batch/requests');
  expect(await finished()).toMatchObject({ issued: 27, leftOut: [{ reason: 'awaited' }] });
  await api.call('PUT /clients/:id', { params: { id: nameless.clientId! }, body: BUYER });
  await world.catchUp();
  expect(await api.call('GET /invoice-batch/plan', { query: { period } })).toMatchObject([{ _id: unwanted._id }]);
  expect(await refusalCode(start('2/3/2027'))).toBe('nothingToInvoice');

  const stranger = await openShop();
  const theirs = stranger.api.call('POST /invoice-batch', { body: { period, saleIds: [unwanted._id] } });
  expect(await refusalCode(theirs)).toBe('nothingToInvoice');
});

it('takes a batch up where it stood, whatever has happened meanwhile', async () => {
  const { professional, api, paid, finished } = await openShop();
  const { id } = professional;
  const byHand = await paid();
  await setDay('2027-02-02');
  const second = await paid();
  await setDay('2027-02-03');
  const third = await paid();
  await withNoJob(async (tx) => {
    await startBatch(tx, id, await chooseSales(tx.db, id, { period }));
    await stopBatch(tx, id);
  });
  await workOnBatch(world.app, id);
  expect(await finished()).toMatchObject({ issued: 0, done: 3 });

  await withNoJob(async (tx) =>
    startBatch(tx, id, await chooseSales(tx.db, id, { period, saleIds: [byHand._id, second._id], date: '2027-02-02' })),
  );
  expect(await api.call('POST /invoice-batch', { body: { period } })).toMatchObject({ total: 2, done: 0 });
  expect(await refusalCode(api.call('POST /invoice-batch', { body: { period: '2027-01' } }))).toBe('batchRunning');
  await withNoJob((tx) => invoiceSale(tx, id, byHand._id, {}));
  await workOnBatch(world.app, id);
  expect((await finished()).leftOut.map(({ reason }) => reason)).toEqual(['settled', 'dateRefused']);

  await withNoJob(async (tx) => startBatch(tx, id, await chooseSales(tx.db, id, { period })));
  await Promise.all([workOnBatch(world.app, id), workOnBatch(world.app, id)]);
  expect((await api.call('GET /invoices')).map(({ number, reservationId }) => [number, reservationId])).toEqual([
    [3, third._id],
    [2, second._id],
    [1, byHand._id],
  ]);
});

it('packs a month that agrees with the sales export, through refunds, coupons, packages and other months', async () => {
  const { professional, api, paid, sold } = await openShop({ fund: 'enpap' });
  const customer = await newCustomer(world);
  const invoice = ({ _id }: { _id: string }) => api.call('POST /invoices', { body: { reservationId: _id } });
  const massage = await addService(professional, { price: 10_000, isHealthCare: false });
  const couponId = await giveCoupon(world, customer);
  const online = await bookAndPay(customer, { ...professional, serviceId: massage._id }, at('10:00'), { couponId });
  await invoiceVisit(professional, online);
  const [late, elsewhere, corrected] = [await paid(), await paid(), await paid({ method: 'cash' })];
  await paid({ amount: 2500 });
  await api.call('POST /invoicing/:id/elsewhere', of(elsewhere));
  await invoice(corrected);
  const [payment] = (await api.call('GET /bills/:id', of(corrected))).payments;
  await api.call('PUT /till-payments/:id', { ...of(payment!), body: { method: 'pos', amount: 6000 } });
  const pack = await sold();
  await api.call('POST /invoices', { body: { packageId: pack._id } });
  await setDay('2027-02-09');
  await customer.api.call('POST /reservations/:id/cancellation', {
    ...of(online),
    body: { cancellationReason: 'bat' },
  });
  await world.catchUp();
  await setDay('2027-03-01');
  await invoice(late);
  await api.call('POST /packages/:id/refund', { ...of(pack), body: { sessions: 1, method: 'transfer' } });
  await world.catchUp();

  const summary = (days: string) => api.call('GET /accountant/summary', { query: { period: days } });
  for (const [each, takings] of Object.entries({
    '2027-02': { invoiced: 22_300, elsewhere: 6000, uninvoiced: 2500, carried: 6000 },
    '2027-03': { invoiced: 1000, elsewhere: 0, uninvoiced: 0, carried: -6000 },
    '2027': { invoiced: 23_300, elsewhere: 6000, uninvoiced: 2500, carried: 0 },
  })) {
    const csv = await api.call('GET /sales/export.csv', { query: { period: each, by: 'payment' } });
    const amounts = csvRows(Buffer.from(await csv.bytes())).map((row) => centsOf(row['Pagato dal cliente']!));
    expect((await summary(each)).takings).toEqual({ ...takings, paid: amounts.reduce((sum, cents) => sum + cents) });
  }
  expect(await summary(period)).toMatchObject({
    uninvoicedSince: '2027-02-01',
    stamps: { electronic: 200, virtual: 0, sticker: 200 },
    // ENPAP's 2% of 63, 60, 60 and 50 euros.
    receipts: { year: 2027, contributions: 457, counted: 31_800 - 457 },
  });

  const files = await filesIn(api.call('GET /accountant/package.zip', { query: { period } }));
  const within = (folder: string) => Object.keys(files).filter((name) => name.startsWith(folder));
  expect(within('fatture-emesse/pdf')).toHaveLength(6);
  const xml = within('fatture-emesse/xml').map((name) => /<Numero>(.*?)</.exec(strFromU8(files[name]!))?.[1]);
  expect(xml).toEqual(['1/2027', 'NC2/2027']);
  expect(Object.keys(files)).toEqual(
    expect.arrayContaining(['premura-vendite-2027-02-per-pagamento.xlsx', 'premura-sistema-ts-2027-02.xlsx']),
  );
  async function sheet(name: string, ...headings: string[]) {
    const [first, ...rows] = await readSheet(Buffer.from(files['registro-fatture-2027-02.xlsx']!), name);
    const table = rows.slice(0, rows.findIndex(([cell]) => cell === 'Totale') + 1);
    return table.map((row) => headings.map((heading) => row[first!.indexOf(heading)]));
  }
  const register = await sheet('Registro', 'Numero', 'Totale', 'Cliente');
  expect(register).toContainEqual(['NC1/2027', -60, '=1+1 Renata Colombò']);
  expect(register.at(-1)?.[1]).toBe(223);
  expect(await sheet('Da fatturare', 'Importo')).toEqual([[25], [25]]);
  expect(await sheet('Bolli', 'Tipo di bollo', 'Bollo', 'Scadenza ordinaria')).toEqual([
    ['Elettronico', 2, new Date('2027-05-31')],
    ['Marca', 2, null],
    [null, 4, null],
  ]);
  expect(await sheet('Quadratura', 'Di altri periodi', 'Fuori dal periodo')).toContainEqual([
    60,
    expect.stringContaining('documento 5/2027 del 01/03/2027'),
  ]);
});

it('keeps what must go to SdI in sight until it is uploaded, and never health care', async () => {
  const { professional, api, paid } = await openShop({ isAutomatic: true, fund: 'inps' });
  const { _id: serviceId } = await addService(professional, { isHealthCare: false });
  await paid();
  await paid({ serviceId });
  await setDay('2027-02-03');
  await paid({ serviceId });
  await setDay('2027-02-09');
  const uploads = await api.call('GET /sdi-uploads');
  expect(uploads.map(({ dueOn }) => dueOn)).toEqual(['2027-02-13', '2027-02-15']);
  const reminders = async () => (await eventsOf(professional)).filter((event) => event === 'sdiDue').length;
  expect(await reminders()).toBe(0);
  for (const day of ['2027-02-10', '2027-02-12']) await setDay(day);
  expect(await reminders()).toBe(1);
  expect((await mailIn(world.url, professional.email, /SdI/)).html).toContain('13 febbraio');

  const zipped = async (query = {}) => Object.keys(await filesIn(api.call('GET /accountant/xml.zip', { query })));
  const [first, second] = await zipped();
  const zipName = async () => (await api.call('GET /accountant/xml.zip')).name;
  const named = await zipName();
  expect([named, named]).toEqual([expect.stringMatching(/^IT\w{11,16}_[A-O][A-Z\d]{4}\.zip$/), await zipName()]);
  const body = { invoiceIds: [uploads[0]!._id], isUploaded: true };
  const stranger = (await openShop()).api;
  expect(await refusalCode(stranger.call('PUT /sdi-uploads', { body }))).toBe('notFound');
  expect(await refusalCode(stranger.call('GET /accountant/xml.zip'))).toBe('nothingToUpload');
  await api.call('PUT /sdi-uploads', { body });
  expect([await zipped(), await zipped({ period })]).toEqual([[second], [first, second]]);
  expect(await zipName()).not.toBe(named);
  // A download that ends late takes nothing back.
  await api.call('PUT /sdi-uploads', { body: { invoiceIds: body.invoiceIds, isDownloaded: true } });
  expect(await api.call('GET /sdi-uploads', { query: { uploadedOf: period } })).toEqual([
    { ...uploads[0], isDownloaded: true, uploadedOn: '2027-02-12' },
  ]);
  await api.call('PUT /sdi-uploads', { body: { ...body, isUploaded: false, isDownloaded: false } });
  expect(await api.call('GET /sdi-uploads')).toEqual(uploads);
  // What is charged for INPS is income.
  const { receipts } = await api.call('GET /accountant/summary', { query: { period } });
  expect(receipts).toEqual({ year: 2027, counted: 18_000, contributions: 0 });
});

it.runIf(IS_THOROUGH)(
  "packs a year with VAT, a virtual stamp and the operator's invoice, and nobody else's",
  async () => {
    const { professional, api, sold } = await openShop({ regime: 'ordinario', virtualStamp: 'n. 12 del 03/01/2027' });
    const { _id: serviceId } = await addService(professional, { price: 4500, isHealthCare: false });
    const visit = await bookAndPay(await newCustomer(world), { ...professional, serviceId }, at('10:00'));
    await invoiceVisit(professional, visit);
    await api.call('POST /invoices', { body: { packageId: (await sold())._id } });
    for (const day of ['2027-03-01', '2027-03-05']) await setDay(day);

    const query = { period: '2027' };
    expect(await api.call('GET /accountant/summary', { query })).toMatchObject({
      stamps: { electronic: 0, virtual: 200, sticker: 0 },
      receipts: null,
    });
    const files = await filesIn(api.call('GET /accountant/package.zip', { query }));
    expect(Object.keys(files).filter((name) => name.startsWith('commissioni-ricevute'))).toHaveLength(2);
    const totals = await readSheet(Buffer.from(files['registro-fatture-2027.xlsx']!), 'Riepilogo');
    expect(totals).toContainEqual(['22%', 1, 36.89, 0, 36.89, 8.11, 45, 0]);
    expect(totals).toContainEqual(['N4', 1, 100, 0, 100, 0, 100, 2]);
    expect(totals).toContainEqual(['02/2027', 2, 136.89, 0, 136.89, 8.11, 145, 2]);

    const stranger = (await newProfessional(world)).api;
    expect(Object.keys(await filesIn(stranger.call('GET /accountant/package.zip', { query })))).toEqual([
      'registro-fatture-2027.xlsx',
      'premura-vendite-2027-per-pagamento.xlsx',
    ]);
  },
);
