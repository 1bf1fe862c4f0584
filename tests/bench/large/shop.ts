import pg from 'pg';
import { addDays } from '#domain/calendar.ts';
import { instantOf } from '#domain/time.ts';
import { startServer } from '#tests/e2e/support/server.ts';
import { bookDirect, of } from '#tests/support/bookings.ts';
import { BUYER, invoiceVisit, setUpInvoices } from '#tests/support/invoices.ts';
import { hours, newProfessional, type Professional } from '#tests/support/people.ts';
import { clientsOf } from '#tests/support/processes.ts';
import type { World } from '#tests/support/world.ts';
import { clientsCsv } from '../large-shop.ts';

export const YEAR = '2027';
/** Its visits are paid, and none is invoiced yet. */
export const LAST_MONTH = '2027-09';
export const INVOICED_MONTH = '2027-08';
export const TODAY = '2027-10-01';
export const NOW = `${TODAY}T03:00:00.000Z`;
const FIRST_DAY = '2027-01-02';
const SLOTS_A_DAY = 44;

export interface Size {
  appointments: number;
  clients: number;
  timeOff: number;
}

export const LARGE: Size = { appointments: 16_000, clients: 20_000, timeOff: 500 };
export const TENTH: Size = { appointments: 1600, clients: 2000, timeOff: 50 };

/** Quarters of an hour from 08:00 over the whole year: a smaller shop leaves gaps between them. */
function startsOf({ appointments }: Size) {
  return Array.from({ length: appointments }, (_, index) => {
    const slot = index * (LARGE.appointments / appointments);
    return instantOf(addDays(FIRST_DAY, Math.floor(slot / SLOTS_A_DAY)), 8 * 60 + 15 * (slot % SLOTS_A_DAY));
  });
}

/** Copies the one row that `where` finds, once for each of the `visits` that it lets through. */
async function multiply(db: pg.Client, table: string, where: string, changes: Record<string, string>) {
  const { rows } = await db.query<{ name: string }>(
    `select quote_ident(attname) as name from pg_attribute where attrelid = $1::regclass
       and attnum > 0 and not attisdropped and attgenerated = '' and attidentity = '' and attname <> 'sequence'`,
    [table],
  );
  const names = rows.map(({ name }) => name);
  await db.query(`insert into ${table} (${names.join()})
    select ${names.map((name) => changes[name] ?? `t.${name}`).join()} from ${table} t, visits v where ${where} order by v.n`);
}

/** The product makes one visit that is paid and invoiced, and one to come. SQL repeats them, through the triggers. */
async function repeatVisits(db: pg.Client, professionalId: string, [done, coming]: string[], size: Size) {
  // One visit in ten is the same client's, to show any work that grows with a client's history.
  await db.query(
    `create temporary table visits as
     select n, at, left(md5(n || $2), 24) as id, (at at time zone 'Europe/Rome')::date as day,
       (select array_agg(id order by id) from clients where professional_id = $2)[case when n % 10 = 0 then 1 else 1 + n % ${size.clients / 4} end] as client
     from unnest($1::timestamptz[]) with ordinality starts (at, n)`,
    [startsOf(size).map((at) => new Date(at)), professionalId],
  );
  const isPast = `v.at < '${NOW}'`;
  const ofOrder = `t.order_id = (select order_id from reservations where id = '${done}') and ${isPast}`;
  const sold = { id: 'v.id', order_id: 'v.id', reservation_id: 'v.id', client_id: 'v.client', created_at: 'v.at' };
  const placed = {
    id: 'v.id',
    performed_service_id: 'v.id',
    client_id: 'v.client',
    starts_at: 'v.at',
    ends_at: `v.at + interval '15 minutes'`,
  };
  await db.query('begin');
  await multiply(db, 'reservations', `t.id = '${coming}' and not ${isPast}`, placed);
  await multiply(db, 'reservations', `t.id = '${done}' and ${isPast}`, {
    ...placed,
    order_id: 'v.id',
    performed_at: 'v.at',
  });
  await multiply(db, 'orders', `t.reservation_id = '${done}' and ${isPast}`, sold);
  await multiply(db, 'payments', ofOrder, { ...sold, paid_at: 'v.at' });
  await db.query('analyze');
  await multiply(db, 'ledger_entries', ofOrder, {
    ...sold,
    source_id: 'v.id',
    payment_id: 'v.id',
    at: 'v.at',
    recorded_at: 'v.at',
  });
  await multiply(db, 'invoices', `${ofOrder} and v.day < '${LAST_MONTH}-01'`, {
    ...sold,
    sale_id: 'v.id',
    number: 'v.n + 1',
    date: 'v.day',
    document: `jsonb_set(t.document || jsonb_build_object('date', v.day, 'label', v.n + 1 || '/${YEAR}'), '{payments,0,day}', to_jsonb(v.day))`,
  });
  await db.query('commit');
}

async function closeNowAndThen({ api }: Professional, size: Size) {
  const coming = startsOf(size).filter((at) => at > Date.parse(NOW));
  for (let index = 0; index < size.timeOff; index++) {
    const from = coming[Math.floor((index * coming.length) / size.timeOff)]!;
    await api.call('POST /time-off', {
      body: { from: new Date(from).toISOString(), to: new Date(from + 900_000).toISOString() },
    });
  }
}

/** A professional of this size in an empty database, and a neighbour whom the bystander asks about. */
export async function makeShop(databaseUrl: string, size: Size) {
  await using opened = new AsyncDisposableStack();
  const settings = { DATABASE_URL: databaseUrl, DEMO_DATA: 'off', SANDBOX_CLOCK: `${YEAR}-01-01T06:00:00.000Z` };
  const server = opened.adopt(await startServer(settings), (each) => each.stop());
  const db = opened.adopt(new pg.Client(databaseUrl), (each) => each.end());
  await db.connect();
  const world = clientsOf(server.url) as unknown as World;
  const practice = {
    schedule: { days: hours('07:00', '21:00'), cooldownPeriod: 0 },
    service: { duration: 15, isHealthCare: true },
  };
  const [owner, neighbour] = [await newProfessional(world, practice), await newProfessional(world)];
  const { api } = owner;
  await setUpInvoices(owner, { fund: 'enpap' });
  const done = await bookDirect(owner, `${YEAR}-01-01T07:00:00.000Z`);
  const coming = await bookDirect(owner, `${YEAR}-12-31T19:00:00.000Z`, { clientId: done.clientId! });
  await server.setClock(`${YEAR}-01-01T08:00:00.000Z`);
  await api.call('POST /reservations/:id/payments', { ...of(done), body: { method: 'pos', amount: done.total } });
  await api.call('PUT /performed-services/:id', {
    params: { id: done.performedServiceId },
    body: { performedStatus: 'performed' },
  });
  await invoiceVisit(owner, done);

  await api.call('POST /clients/import', { file: clientsCsv(size.clients - 1), body: {} });
  await db.query('update clients set fiscal_code = $1, billing_address = $2', [BUYER.fiscalCode, BUYER.billingAddress]);
  await repeatVisits(db, owner.id, [done._id, coming._id], size);
  await db.query('vacuum analyze');
  await server.setClock(NOW);
  await closeNowAndThen(owner, size);
  const { url: feed } = await api.call('POST /users/me/calendar-feed');
  await server.setClock(NOW);

  /** With the two that the product made. */
  const starts = [...startsOf(size), Date.parse(done.from), Date.parse(coming.from)];
  return { size, starts, token: owner.token, neighbour, feedPath: new URL(feed ?? '').pathname };
}

export type Shop = Awaited<ReturnType<typeof makeShop>>;
