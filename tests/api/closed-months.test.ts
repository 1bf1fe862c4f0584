import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { closeFailedRefund, listOpenRefunds } from '#server/features/operator/refunds.ts';
import { cancelReservation } from '#server/features/operator/reservations.ts';
import { bookAndPay, bookDirect, of, scan } from '#tests/support/bookings.ts';
import { giveCoupon, newCustomer, newProfessional, type Professional } from '#tests/support/people.ts';
import { csvRows } from '#tests/support/sales-files.ts';
import { at, later } from '#tests/support/times.ts';
import { useWorld } from '#tests/support/world.ts';

const world = useWorld();
const YEAR = { from: at('00:00', '2027-01-01'), to: at('00:00', '2028-01-01') };

async function exported({ api }: Professional, period: string, ...columns: string[]) {
  const file = await api.call('GET /sales/export.csv', { query: { period, by: 'payment' } });
  return csvRows(Buffer.from(await file.arrayBuffer())).map((row) => columns.map((name) => row[name]).join(' '));
}

const MONEY = ['Data pagamento', 'Movimento', 'Pagato dal cliente', 'Lordo', 'Commissione', 'Netto'];

it("a refund in March leaves February's export alone, and is a negative row in March's", async () => {
  const [customer, professional] = [await newCustomer(world), await newProfessional(world)];
  const couponId = await giveCoupon(world, customer);
  const visit = await bookAndPay(customer, professional, at('10:00', '2027-03-02'), { couponId });
  await world.setClock(later(visit.from, -60));
  await customer.api.call('POST /reservations/:id/cancellation', { ...of(visit), body: { cancellationReason: 'bat' } });
  await world.catchUp();

  expect(await exported(professional, '2027-02', ...MONEY)).toEqual(['01/02/2027 Vendita 54,00 60,00 9,00 51,00']);
  expect(await exported(professional, '2027-03', ...MONEY)).toEqual(['02/03/2027 Rimborso -16,20 -22,20 -6,90 -15,30']);
  const { lines } = await professional.api.call('GET /professionaldatas/:userId/kpi', {
    params: { userId: professional.userId },
    query: { ...YEAR, from: at('00:00', '2027-03-01'), by: 'payment' },
  });
  expect(lines.lateCancellation).toEqual({ count: 1, gross: -2220, commission: -690, net: -1530 });
});

it('a no-show in a later month than its payment is no sale of that month, and can be overturned', async () => {
  const [customer, professional] = [await newCustomer(world), await newProfessional(world)];
  const { api, userId } = professional;
  const visit = await bookAndPay(customer, professional, at('10:00', '2027-03-02'));
  await world.setClock(visit.to);
  await api.call('POST /reservations/:id/noShow', of(visit));
  const kept = (period: string) => exported(professional, period, 'Movimento', 'Lordo', 'Di cui trattenuto');
  expect(await kept('2027-03')).toEqual(['Rettifica 0,00 60,00']);
  const query = { ...YEAR, from: at('00:00', '2027-03-01'), by: 'payment' } as const;
  expect((await api.call('GET /professionaldatas/:userId/kpi', { params: { userId }, query })).lines.noShow.count).toBe(
    0,
  );

  await scan(professional, visit);
  expect(await kept('2027-02')).toEqual(['Vendita 60,00 0,00']);
  expect(await kept('2027-03')).toEqual([]);
});

it('a direct booking is corrected in place while its month is open, and by new rows after', async () => {
  const professional = await newProfessional(world);
  const { api } = professional;
  const [repriced, reopened, forgotten] = [
    await bookDirect(professional, at('09:00')),
    await bookDirect(professional, at('11:00')),
    await bookDirect(professional, at('15:00')),
  ];
  const reprice = (price: number) => api.call('PUT /reservations/:id/direct', { ...of(repriced), body: { price } });
  await world.setClock(at('08:00', '2027-02-20'));
  for (const booking of [repriced, reopened, forgotten]) await scan(professional, booking);
  await api.call('POST /reservations/:id/reopening', of(forgotten));
  await reprice(5000);
  const february = ['09/02/2027 Vendita 50,00 50,00 0,00 50,00', '09/02/2027 Vendita 60,00 60,00 0,00 60,00'];
  expect(await exported(professional, '2027-02', ...MONEY)).toEqual(february);

  await world.setClock(at('00:00', '2027-03-01'));
  await reprice(5000);
  expect(await exported(professional, '2027-03', ...MONEY), 'the same price again').toEqual([]);
  await api.call('PUT /clients/:id', { params: { id: repriced.clientId! }, body: { name: 'Altro Nome' } });
  expect((await reprice(4500)).total).toBe(4500);
  expect((await api.call('POST /reservations/:id/reopening', of(reopened))).total).toBe(6000);
  await scan(professional, forgotten);

  expect(await exported(professional, '2027-02', ...MONEY)).toEqual(february);
  expect((await exported(professional, '2027-03', 'Movimento', 'Lordo')).toSorted()).toEqual([
    'Rettifica -50,00',
    'Rettifica -60,00',
    'Vendita 45,00',
    'Vendita 60,00',
  ]);
  expect(await api.call('GET /sales', { query: YEAR })).toMatchObject([
    { gross: 4500, clientName: 'Prova Telefono' },
    { gross: 6000, clientName: 'Altro Nome' },
  ]);
});

it('a sale keeps its names, a renamed service stays one, and only deleting the account takes a name away', async () => {
  const [customer, professional] = [await newCustomer(world), await newProfessional(world)];
  const { api, serviceId, userId } = professional;
  const first = await bookAndPay(customer, professional, at('09:00'));
  await customer.api.call('PUT /userDatas/me', { body: { lastName: 'Sposata' } });
  await api.call('PUT /services/:id', { params: { id: serviceId }, body: { name: 'Trattamento' } });
  const second = await bookAndPay(customer, professional, at('11:00'));
  await world.setClock(at('13:00'));
  for (const visit of [first, second]) await scan(professional, visit);

  const names = () => exported(professional, '2027', 'Cliente', 'Servizio');
  expect((await names()).toSorted()).toEqual(['Prova Cliente Seduta', 'Prova Sposata Trattamento']);
  expect(await api.call('GET /professionaldatas/:userId/kpi', { params: { userId }, query: YEAR })).toMatchObject({
    bestSeller: 'Trattamento',
    byService: [{ serviceId, name: 'Trattamento', count: 2, gross: 12_000 }],
  });

  await customer.api.call('DELETE /users/me');
  expect((await names()).toSorted()).toEqual(['Utente eliminato Seduta', 'Utente eliminato Trattamento']);
});

it('two refunds closed by hand return the whole commission, and not a cent more', async () => {
  const [customer, professional] = [
    await newCustomer(world),
    await newProfessional(world, { service: { price: 4500 } }),
  ];
  const visit = await bookAndPay(customer, professional);
  await world.stripe.faults({ refunds: 'failed' });
  await world.setClock(later(visit.from, -60));
  await customer.api.call('POST /reservations/:id/cancellation', { ...of(visit), body: { cancellationReason: 'bat' } });
  const operator = { name: 'test', reason: 'test' };
  await cancelReservation(world.app, operator, visit._id);
  await world.catchUp();
  const failed = await listOpenRefunds(world.app);
  expect(failed.map(({ status }) => status)).toEqual(['Failed', 'Failed']);
  for (const { id } of failed) await closeFailedRefund(world.app, operator, id);
  expect(await professional.api.call('GET /sales', { query: YEAR })).toMatchObject([
    { gross: 0, commission: 0, net: 0 },
  ]);
});

it('the database refuses to edit the books, or to enter a payment twice', async () => {
  await bookAndPay(await newCustomer(world), await newProfessional(world));
  const run = (statement: string) => sql.raw(statement).execute(world.app.db);
  for (const statement of [
    'update ledger_entries set amount = amount + 1',
    'update ledger_entries set at = now()',
    'delete from ledger_entries',
    'truncate ledger_entries',
    'update orders set price = 100',
    'delete from orders',
    'update payments set amount = 100',
    'delete from payments',
  ])
    await expect(run(statement), statement).rejects.toThrow('The books are never edited');
  await expect(run('insert into ledger_entries select * from ledger_entries')).rejects.toThrow('duplicate key');
});
