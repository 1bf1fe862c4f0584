import { createHash, randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { afterAll, beforeAll, expect, inject, onTestFinished, test, vi } from 'vitest';
import { ENDPOINTS, type Route } from '#contract/api.ts';
import { isWrite } from '#contract/idempotency.ts';
import { listTables } from '#server/backup/catalogue.ts';
import { idOf } from '#server/http/idempotency/keyed-request.ts';
import { isBackoffice } from '#tests/support/backoffice-scenes.ts';
import { hold } from '#tests/support/bookings.ts';
import { newCustomer, newProfessional, PASSWORD, type Professional } from '#tests/support/people.ts';
import { endpointOf, type Request, send } from '#tests/support/stage.ts';
import { at } from '#tests/support/times.ts';
import { openWorld, refusalCode, useWorld, type World } from '#tests/support/world.ts';
import { stageWrites } from './scenes.ts';

const world = useWorld();
/** Another server on the same database, where the database allows one. */
let other: World;
let requestFor: Awaited<ReturnType<typeof stageWrites>>;

beforeAll(async () => {
  other = inject('postgresUrl') ? await openWorld({}, world.database) : world;
  requestFor = await stageWrites(world);
});
afterAll(async () => {
  if (other !== world) await other.close();
});

/** A digest of each of our tables, but for the outbox, which the job queue empties when it likes. */
async function contents() {
  const tables = (await listTables(world.app.db)).filter(({ name }) => !/\.|^(keyed_writes|mails)$/.test(name));
  const digests = tables.map(
    ({ name }) => `(select md5(string_agg(t::text, '' order by t::text)) from ${name} t) as ${name}`,
  );
  return (await sql.raw(`select ${digests.join(', ')}`).execute(world.app.db)).rows[0];
}

async function sendWith(key: string, { url }: World, route: Route, request: Request) {
  const response = await send(url, route, { ...request, headers: { ...request.headers, 'idempotency-key': key } });
  return {
    status: response.status,
    text: await response.text(),
    replayed: response.headers.get('idempotent-replayed'),
  };
}

/** As a process leaves it that dies after its commit. */
const loseAnswers = () => world.app.db.updateTable('keyedWrites').set({ sealedAnswer: null }).execute();

const ENDED = 'loginRequired|phoneNotPaired|Unauthorized';
const WRITES = (Object.keys(ENDPOINTS) as Route[]).filter(isWrite);

test.each(WRITES)('%s is done once, whoever answers the repeat and even after a crash', async (route) => {
  const request = await requestFor(route);
  const key = randomUUID();
  const untouched = await contents();
  const first = await sendWith(key, world, route, request);
  expect(first.status, `It needs a scene in which it succeeds: ${first.text}`).toBeLessThan(300);
  const hasChanged = JSON.stringify(await contents()) !== JSON.stringify(untouched);
  await world.catchUp();
  const done = await contents();

  expect(await sendWith(key, other, route, request)).toEqual({ ...first, replayed: 'true' });
  const changed = await sendWith(key, other, route, { ...request, body: { ...(request.body as object), more: 1 } });
  // A write that ended its own login is refused as that login now is.
  const refusedAs = (code: string) => (first.status === 204 ? new RegExp(`${code}|${ENDED}`) : code);
  expect(changed.text).toMatch(refusedAs('idempotencyKeyReused'));
  await loseAnswers();
  if (hasChanged) expect((await sendWith(key, other, route, request)).text).toMatch(refusedAs('requestInterrupted'));
  expect(await contents()).toEqual(done);
});

test('OpenAPI offers the header on every write, and on no read', async () => {
  const { paths } = await (await fetch(`${world.url}/api/openapi.json`)).json();
  for (const route of (Object.keys(ENDPOINTS) as Route[]).filter((each) => !isBackoffice(each))) {
    const [method = '', path = ''] = route.split(' ');
    const { parameters = [] } = paths[`/api${path.replaceAll(/:(\w+)/g, '{$1}')}`][method.toLowerCase()];
    const minLength = endpointOf(route).access === 'anyone' ? 16 : 1;
    expect(
      parameters.filter((parameter: { in: string }) => parameter.in === 'header'),
      route,
    ).toMatchObject(isWrite(route) ? [{ name: 'Idempotency-Key', required: false, schema: { minLength } }] : []);
  }
});

const addClient = ({ token }: Professional, server: World, idempotencyKey: string, name = 'Anna Neri') =>
  server.apiWith(token).call('POST /clients', { body: { name }, idempotencyKey });

test('repeats that arrive together all get the one answer', async () => {
  const { token, api } = await newProfessional(world);
  const body = { from: at('09:00'), to: at('10:00') };
  const answers = await Promise.all(
    Array.from({ length: 12 }, (_, turn) =>
      (turn % 2 ? world : other).apiWith(token).call('POST /time-off', { body, idempotencyKey: 'together' }),
    ),
  );
  expect(answers).toEqual(answers.map(() => answers[0]));
  expect(await api.call('GET /time-off')).toHaveLength(1);
});

test("a key is its caller's own, for one request", async () => {
  const [one, another] = [await newProfessional(world), await newProfessional(world)];
  const first = await addClient(one, world, '1');
  expect((await addClient(another, world, '1'))._id).not.toBe(first._id);
  expect(await refusalCode(addClient(one, world, '1', 'Ugo Verdi'))).toBe('idempotencyKeyReused');
  expect(await refusalCode(one.api.call('POST /pairing-codes', { idempotencyKey: '1' }))).toBe('idempotencyKeyReused');

  const upload = (text: string) =>
    one.api.call('POST /clients/import', { file: new File([text], 'a.csv'), body: {}, idempotencyKey: '2' });
  expect((await upload('Nome\nLia Bianchi')).added).toBe(1);
  expect(await refusalCode(upload('Nome\nLea Bianchi'))).toBe('idempotencyKeyReused');

  expect(await refusalCode(addClient(one, world, 'k'.repeat(256)))).toBe('idempotencyKeyInvalid');
  const reset = world.visitor.call('POST /password-resets', { body: { email: one.email }, idempotencyKey: 'short' });
  expect(await refusalCode(reset)).toBe('idempotencyKeyInvalid');
});

test('a failure that changed nothing leaves its key free', async () => {
  const [professional, customer] = [await newProfessional(world), await newCustomer(world)];
  expect(await refusalCode(addClient(professional, world, 'free', ' '))).toBe('invalidInput');
  await addClient(professional, world, 'free');

  const { performedServiceId: id } = await hold(customer, professional, at('09:00'));
  const pay = () => customer.api.call('POST /payments/performedservice/:id', { params: { id }, idempotencyKey: 'pay' });
  await world.stripe.faults({ api: [{ fault: 'failBefore' }] });
  expect(await refusalCode(pay())).toBe('paymentsUnavailable');
  await world.stripe.faults();
  expect((await pay()).sessionUrl).toContain('http');
});

test.runIf(inject('postgresUrl'))('a frozen attempt loses its key to a repeat, and then writes nothing', async () => {
  const professional = await newProfessional(world);
  const { db } = world.app;
  const key = db.updateTable('keyedWrites').where('id', '=', idOf('frozen', professional.userId));
  const blocked = async () =>
    (
      await sql`select 1 from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`.execute(
        db,
      )
    ).rows.length;

  const lock = await db.startTransaction().execute();
  onTestFinished(() => (lock.isCommitted ? undefined : lock.rollback().execute()));
  await sql`lock table clients in share mode`.execute(lock);
  const frozen = refusalCode(addClient(professional, world, 'frozen'));
  await expect.poll(blocked, { timeout: 60_000 }).toBe(1);
  const repeat = addClient(professional, other, 'frozen');
  await vi.waitFor(async () => {
    if ((await blocked()) === 2) return;
    await key.set({ runningUntil: new Date(0) }).execute();
    throw new Error('The repeat has not taken over yet.');
  }, 60_000);
  await lock.commit().execute();

  expect(await frozen).toBe('requestRunning');
  const { _id } = await repeat;
  expect(await professional.api.call('GET /clients')).toMatchObject([{ _id }]);
});

test('a replayed login logs in, only with its password, and nothing of it can be read in the database', async () => {
  const { email } = await newCustomer(world);
  const idempotencyKey = randomUUID();
  const logIn = (password: string) =>
    other.visitor.call('POST /auth/:role', { params: { role: 'user' }, basic: { email, password }, idempotencyKey });
  expect(await refusalCode(logIn('Sbagliata.1'))).toBe('Unauthorized');
  const { token } = await logIn(PASSWORD);
  expect((await logIn(PASSWORD)).token).toBe(token);
  await world.apiWith(token).call('GET /userDatas/me');
  expect(await refusalCode(logIn('Sbagliata.1'))).toBe('idempotencyKeyReused');

  const kept = world.app.db.selectFrom('keyedWrites').selectAll().where('id', '=', idOf(idempotencyKey));
  const row = await kept.executeTakeFirstOrThrow();
  const stored = JSON.stringify(row) + Buffer.from(row.sealedAnswer!, 'base64').toString('latin1');
  for (const secret of [token, email, PASSWORD, idempotencyKey, createHash('sha256').update(PASSWORD).digest('hex')])
    expect(stored).not.toContain(secret);
});
