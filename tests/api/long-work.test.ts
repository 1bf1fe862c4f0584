import { readSheet } from 'read-excel-file/node';
import { expect, test } from 'vitest';
import type { Reservation } from '#contract/models/reservation.ts';
import { IMPORT_LIMIT } from '#domain/client-import.ts';
import { scopeOf } from '#server/app.ts';
import { allOf, BATCH_ROWS, batchesOf } from '#server/db/batches.ts';
import { atOneMoment } from '#server/features/invoices/accountant/books.ts';
import { exportData } from '#server/features/privacy/data-export.ts';
import { bookDirect, of } from '#tests/support/bookings.ts';
import { paidAtTill } from '#tests/support/invoices.ts';
import { newProfessional, type Professional } from '#tests/support/people.ts';
import { readCalendar } from '#tests/support/read-calendar.ts';
import { at, later } from '#tests/support/times.ts';
import { START, useWorld } from '#tests/support/world.ts';

const world = useWorld();

const MANY = 2 * IMPORT_LIMIT.savedAtOnce + 10;
const people = Array.from({ length: MANY }, (_, index) => `Anna Numero${index},333${String(index).padStart(7, '0')},`);

const importing = ({ api }: Professional, rows: string[], preview = false) =>
  api.call('POST /clients/import', {
    file: new File([['Nome,Telefono,Note', ...rows].join('\n')], 'a.csv'),
    body: { preview },
  });

test('a file that is saved in parts reads as one, and two imports at once add nobody twice', async () => {
  const professional = await newProfessional(world);
  await professional.api.call('POST /clients', { body: { name: 'Numero400 Anna', phoneNumber: '3330000400' } });
  const rows = [...people, 'numero0 ANNA,3330000000,Allergica al lattice', 'Anna Numero1,,'];

  const preview = await importing(professional, rows, true);
  expect(preview).toMatchObject({ added: MANY - 1, completed: 1, known: 3 });
  expect(preview.sample.map(({ row }) => row)).toEqual(Array.from({ length: 50 }, (_, index) => index + 2));

  const both = await Promise.all([importing(professional, rows), importing(professional, rows.toReversed())]);
  expect(both[0].added + both[1].added).toBe(MANY - 1);
  const file = await professional.api.call('GET /clients/export.xlsx');
  const [, ...listed] = await readSheet(Buffer.from(await file.arrayBuffer()));
  expect(new Set(listed.map(([, phone]) => phone)).size).toBe(MANY);
  expect(listed).toHaveLength(MANY);
  expect(listed.filter((row) => row.includes('Allergica al lattice'))).toHaveLength(1);

  // One who is deleted while the export is being read is left out, though their visit keeps the row.
  const actor = { role: 'professional', userId: professional.userId, professionalId: professional.id } as const;
  const batches = (await exportData(scopeOf(world.app), actor, 'it-IT')).clients as AsyncGenerator<object[]>;
  const { value: first } = await batches.next();
  const { db } = world.app;
  const last = db
    .selectFrom('clients')
    .select('id')
    .where('professionalId', '=', professional.id)
    .orderBy('id', 'desc');
  const params = await last.executeTakeFirstOrThrow();
  const visit = await bookDirect(professional, at('09:00'), { clientId: params.id });
  await professional.api.call('POST /reservations/:id/cancellation', { ...of(visit), body: {} });
  await professional.api.call('DELETE /clients/:id', { params });
  expect([...first, ...(await allOf(batches))]).toHaveLength(MANY - 1);
});

test('the export, the feed and a first sync give each of many appointments once, in order', async () => {
  const professional = await newProfessional(world, { service: { duration: 15 } });
  const { api } = professional;
  const [series, weeks] = [6, 45];
  for (let count = 0; count < series; count++)
    await bookDirect(professional, later(at('09:00'), 30 * count), { weeks });
  expect(series * weeks).toBeGreaterThan(BATCH_ROWS);

  const exported = (await api.call('GET /users/me/export')).reservations as Reservation[];
  const starts = exported.map(({ from }) => from);
  expect(starts).toEqual([...new Set(starts)].toSorted());
  expect(starts).toHaveLength(series * weeks);

  const { url } = await api.call('POST /users/me/calendar-feed');
  const { events } = readCalendar(await (await fetch(url!)).text());
  expect(events.map(({ uid }) => uid)).toEqual(exported.map(({ _id }) => `${_id}@premura`));

  for (const desk of [true, undefined]) {
    const synced: string[] = [];
    for (let page: { cursor?: string; hasMore: boolean } = { hasMore: true }; page.hasMore;) {
      const next = await api.call('GET /sync', { query: { desk, cursor: page.cursor } });
      synced.push(...next.reservations.map(({ reservation }) => reservation._id));
      page = next;
    }
    expect(synced.toSorted()).toEqual(exported.map(({ _id }) => _id).toSorted());
  }

  // One that moves from the last batch to before the first is not missed.
  const { db } = world.app;
  const all = db
    .selectFrom('reservations')
    .select('id')
    .where('professionalId', '=', professional.id)
    .orderBy('startsAt');
  const batches = batchesOf(db, all, 'id');
  const { value: first = [] } = await batches.next();
  await api.call('PUT /reservations/:id/dates', { ...of(exported.at(-1)!), body: { from: at('09:00', '2027-02-08') } });
  expect(new Set([...first, ...(await allOf(batches))].map(({ id }) => id)).size).toBe(series * weeks);
});

test("many sales come in the order of their dates, and the spreadsheet's summary adds them all", async () => {
  const professional = await newProfessional(world);
  const { api, serviceId } = professional;
  await importing(professional, people.slice(0, 90));
  const clients = await api.call('GET /clients', { query: { limit: 100 } });
  const sold = [];
  for (const [index, day] of ['2027-02-02', '2027-02-03', '2027-02-04', '2027-03-01'].entries()) {
    await world.setClock(at('10:00', day));
    const body = { serviceId, sessions: 2 + index, price: 10_000, method: 'pos' } as const;
    sold.push(
      ...(await Promise.all(clients.map((client) => api.call('POST /clients/:id/packages', { ...of(client), body })))),
    );
  }
  // Its sale is in the first batch, and this in the last.
  await api.call('POST /packages/:id/refund', { ...of(sold[0]!), body: { sessions: 1, amount: 5000, method: 'cash' } });

  for (const [by, rows] of [
    ['payment', sold.length + 1],
    ['appointment', sold.length],
  ] as const) {
    const sales = await api.call('GET /sales', {
      query: { from: at('00:00', '2027-01-01'), to: at('00:00', '2028-01-01'), by },
    });
    const dates = sales.map(({ paidAt }) => paidAt);
    expect([dates, dates.length]).toEqual([dates.toSorted(), rows]);
    const file = Buffer.from(
      await (await api.call('GET /sales/export.xlsx', { query: { period: '2027', by } })).arrayBuffer(),
    );
    const totals = (await readSheet(file, 'Riepilogo')).filter(([name]) => name === 'Totale');
    const expected = [rows, sold.length * 100 - 50];
    expect(totals.map((row) => [row[1], row[5]])).toEqual([expected, expected]);
  }
  await world.setClock(START);
});

test('books that change while they are read are read again, and at last in a snapshot', async () => {
  const professional = await newProfessional(world, { service: { duration: 15 } });
  const readings: boolean[] = [];
  async function readWhilePaying(times: number) {
    await atOneMoment(world.app.db, professional.id, async (db) => {
      readings.push(db.isTransaction);
      if (!db.isTransaction && times-- > 0) await paidAtTill(professional, later(at('09:00'), 30 * readings.length));
    });
  }
  await readWhilePaying(0);
  await readWhilePaying(1);
  await readWhilePaying(9);
  expect(readings).toEqual([false, false, false, false, false, true]);
});
