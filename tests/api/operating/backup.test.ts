import { existsSync, globSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { gunzipSync, gzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { sql } from 'kysely';
import { afterAll, expect, inject, onTestFinished, test } from 'vitest';
import { ENDPOINTS, type Route } from '#contract/api.ts';
import type { Role } from '#contract/endpoint.ts';
import { backUp } from '#server/backup/back-up.ts';
import { writeBackupFile } from '#server/backup/file.ts';
import { newTransmissionId } from '#server/features/invoices/numbers.ts';
import { FIXTURE } from '#tests/fixtures/story.ts';
import { isBackoffice } from '#tests/support/backoffice-scenes.ts';
import { bookAndPay } from '#tests/support/bookings.ts';
import { freshDatabase, freshPglite } from '#tests/support/database.ts';
import { mailIn } from '#tests/support/mailbox.ts';
import { DUOMO, logIn, newCustomer, newProfessional } from '#tests/support/people.ts';
import { sampleOf } from '#tests/support/samples.ts';
import { endpointOf, rolesOf, send } from '#tests/support/stage.ts';
import { at, WEDNESDAY } from '#tests/support/times.ts';
import { openWorld, START, type World } from '#tests/support/world.ts';
import { commandLine } from './command-line.ts';
import { IS_THOROUGH } from '#tests/support/thorough.ts';

const folder = await mkdtemp(join(tmpdir(), 'premura-backups-'));
afterAll(() => rm(folder, { recursive: true }));

const fixtures = globSync(join(import.meta.dirname, '../../fixtures/*.backup'));
const linesOf = (file: string) => gunzipSync(readFileSync(file)).toString().split('\n').slice(0, -2);

/** A zip or a spreadsheet bears the second in which it was packed, so its files are read instead. */
function textOf(bytes: Uint8Array): string {
  const text = Buffer.from(bytes).toString();
  if (!text.startsWith('PK')) return text;
  return Object.entries(unzipSync(bytes))
    .map(([name, file]) => `${name}\n${textOf(file)}`)
    .join('\n');
}

async function emptyDatabase(make = freshDatabase) {
  const database = await make();
  onTestFinished(() => database.dispose());
  return { database, premura: commandLine(database.env) };
}

test.each(fixtures)('a database of a past release restores, migrates and carries on: %s', async (file) => {
  const { database, premura } = await emptyDatabase();
  const restored = await premura.text('restore', file);
  expect(restored).toMatchObject({ status: 0, stderr: expect.stringMatching(/100% +(\d+) of \1 rows\n$/) });
  expect(await premura('restore', file)).toEqual({ error: expect.stringContaining('not empty') });

  const world = await openWorld({}, database);
  try {
    await world.catchUp();
    const customer = await logIn(world, 'user', FIXTURE.customer);
    const reservations = await customer.api.call('GET /reservations', { query: { sort: 'from' } });
    // The backup was made with this refund and its mail still waiting.
    expect(reservations).toMatchObject([
      { state: 'performed' },
      { state: 'confirmed' },
      { state: 'cancelled', refund: { status: 'Succeeded' } },
    ]);
    expect(await (await fetch(`${world.url}/sandbox/mailbox`)).text()).toContain('Appuntamento annullato');

    const [certificate] = await customer.api.call('GET /certifications', {
      query: { professionalId: reservations[0]!.professionalId },
    });
    const [path] = /\/api\/files\/\w+/.exec(JSON.stringify(certificate))!;
    expect(Buffer.from(await (await fetch(world.url + path)).arrayBuffer())).toEqual(FIXTURE.certificate);

    const sequences = async () =>
      (await customer.api.call('GET /notifications', { query: { limit: 100 } })).map(({ sequence }) => sequence);
    await bookAndPay(customer, await newProfessional(world), at('11:00', WEDNESDAY));
    expect(await sequences()).toEqual([...new Set(await sequences())].toSorted((a, b) => b - a));
    await world.catchUp();
    // 0.1.0 confirmed no address: it is asked about, and gets its mail meanwhile.
    const { status } = await customer.api.call('GET /users/me/email');
    expect(status).toBe(file.endsWith('0.1.0.backup') ? 'unconfirmed' : 'confirmed');
    expect((await mailIn(world.url, customer.email, /^Prenotazione confermata/)).html).toContain('11:00');
    await expect(sql`update reviews set author_id = 'nobody'`.execute(world.app.db)).rejects.toThrow('foreign key');
    await sql`insert into migrations values (999, '9.1.0')`.execute(world.app.db);
  } finally {
    await world.close();
  }
  await expect(openWorld({}, database)).rejects.toThrow('This database is from Premura 9.1.0, a newer release');
});

test('a damaged file, or one from a newer release, is refused and leaves the database empty', async () => {
  const { premura } = await emptyDatabase();
  const whole = readFileSync(fixtures[0]!);
  const text = gunzipSync(whole).toString();
  const file = join(folder, 'damaged.backup');
  const damaged = {
    empty: '',
    'something else': 'nome;cognome\n',
    'something else, zipped': gzipSync('nome;cognome\n'),
    'cut short': whole.subarray(0, -20),
    'one bit turned': whole.map((byte, index) => (index === 2000 ? byte ^ 1 : byte)),
    'a price edited': gzipSync(text.replace('"6000"', '"1000"')),
    'the last line missing': gzipSync(text.replace(/.*\n$/, '')),
  };
  for (const [name, content] of Object.entries(damaged)) {
    writeFileSync(file, content);
    expect(await premura('restore', file), name).toEqual({
      error: expect.stringContaining('is damaged or incomplete'),
    });
  }
  expect(await premura('restore', join(folder, 'absent'))).toEqual({ error: expect.stringContaining('no such file') });

  async function restoreChanged(name: string, change: (lines: string[]) => string[]) {
    await writeBackupFile(join(folder, name), Readable.from([change(linesOf(fixtures[0]!))]));
    return (await premura('restore', join(folder, name))).error;
  }
  const newer = ([header = '', ...rows]: string[]) => [
    JSON.stringify({ ...JSON.parse(header), release: '9.1.0', databaseFormat: 999 }),
    ...rows,
  ];
  expect(await restoreChanged('newer', newer)).toContain('This backup is from Premura 9.1.0, a newer release');
  // Whole as a file, and found wrong only halfway through.
  expect(
    await restoreChanged('wrong', (lines) => lines.map((line) => line.replace('"performed"', '"unheard of"'))),
  ).toContain('check constraint');

  expect(await premura('backup', join(folder, 'nothing'))).toEqual({
    error: expect.stringContaining('has never started'),
  });
  expect(await premura('restore', fixtures[0]!, '--check')).toMatchObject({ mode: 'sandbox' });
  expect(await premura('restore', fixtures[0]!)).toMatchObject({ mode: 'sandbox' });
  expect(await premura('backup', file)).toEqual({ error: expect.stringContaining('already exists') });
});

test('after a restore of an old backup, XML files get names that none has had', async () => {
  await using worlds = new AsyncDisposableStack();
  const { app } = worlds.adopt(await openWorld(), (world) => world.close());
  // Before the first file, and after it.
  for (const name of IS_THOROUGH ? ['unused', 'used'] : ['unused']) {
    const [file, aged] = [join(folder, `${name}.backup`), join(folder, `${name}-aged.backup`)];
    const header = await backUp(app.db, file, () => {});
    const lost = await newTransmissionId(app.db);
    const lines = linesOf(file).with(0, JSON.stringify({ ...header, createdAt: '2020-01-01T00:00:00Z' }));
    await writeBackupFile(aged, Readable.from([lines]));
    const { database, premura } = await emptyDatabase();
    expect(await premura('restore', aged)).toMatchObject({ mode: 'sandbox' });

    await using opened = new AsyncDisposableStack();
    const restored = opened.adopt(await openWorld({}, database), (world) => world.close());
    const next = await newTransmissionId(restored.app.db);
    expect(next).toMatch(/^[P-Z][A-Z\d]{4}$/);
    expect(Number.parseInt(next, 36) - Number.parseInt(lost, 36)).toBeGreaterThan(1_000_000);
  }
});

test('a command with a mistyped folder makes no database there', async () => {
  const DATA_DIR = join(folder, 'mistyped');
  expect(await commandLine({ DATA_DIR })('leads', 'list')).toEqual({
    error: expect.stringContaining(`never started on the folder ${DATA_DIR}`),
  });
  expect(existsSync(DATA_DIR)).toBe(false);
});

/** Every GET of the contract, as both demo accounts on their own things, and as the demo admin. */
async function questionsFor(world: World) {
  const logins = {
    user: await logIn(world, 'user', 'cliente@example.com'),
    professional: await logIn(world, 'professional', 'professionista@example.com'),
  };
  const admin = await (await fetch(`${world.url}/sandbox/backoffice/session`, { method: 'POST' })).json();
  const { api, userId } = logins.professional;
  const { _id: professionalId, categoryId } = await api.call('GET /professionaldatas/me');
  const [visit] = await api.call('GET /reservations', {
    query: { q: (await logins.user.api.call('GET /userDatas/me')).lastName },
  });
  const file = await world.app.db.selectFrom('files').select('id').executeTakeFirstOrThrow();
  const now = world.app.clock.now();
  const day = new Date(now + 3 * 86_400_000).toISOString().slice(0, 10);
  const period = { from: new Date(now - 300 * 86_400_000).toISOString(), to: new Date(now).toISOString() };
  const known = {
    ...period,
    professionalId,
    categoryId,
    serviceId: visit!.serviceId,
    day,
    firstDay: day,
    lastDay: day,
    month: day.slice(0, 7),
    period: period.from.slice(0, 4),
    address: 'Milano',
    q: 'Milano',
  };
  const ids: Record<string, string | null> = {
    reservations: visit!._id,
    'performed-services': visit!.performedServiceId,
    services: visit!.serviceId,
    clients: visit!.clientId,
    files: file.id,
    categories: categoryId,
    users: userId,
    accounts: userId,
    professionaldatas: userId,
  };

  // A stream never ends, a spreadsheet holds the time of its making, Stripe makes a new link each time,
  // and a restore enters the audit log.
  const isComparable = (route: Route) => route.startsWith('GET') && !/events|xlsx|dashboard|audit/.test(route);
  return (Object.keys(ENDPOINTS) as Route[]).filter(isComparable).flatMap((route) => {
    const params = sampleOf(endpointOf(route).params, known).all;
    for (const [, word = '', name = ''] of route.matchAll(/([\w-]+)\/:(id|\w+Id)\b/g))
      params[name] = ids[word] ?? professionalId;
    const query = { ...sampleOf(endpointOf(route).query, known).least, professionalId, near: DUOMO.join(), limit: 100 };
    const tokenOf = (role: Role) => (isBackoffice(route) ? admin.token : logins[role].token);
    return rolesOf(route).map((role) => ({ route, request: { token: tokenOf(role), params, query } }));
  });
}

test.runIf(IS_THOROUGH && inject('postgresUrl'))(
  'the demo on PGlite, restored into PostgreSQL, answers the API identically',
  async () => {
    const source = await emptyDatabase(freshPglite);
    const target = await emptyDatabase();
    const [file, again] = [join(folder, 'demo.backup'), join(folder, 'demo-again.backup')];
    await using worlds = new AsyncDisposableStack();

    const demo = { DEMO_DATA: 'on', SANDBOX_CLOCK: START };
    const before = worlds.adopt(await openWorld(demo, source.database), (world) => world.close());
    await before.catchUp();
    const questions = await questionsFor(before);
    await backUp(before.app.db, file, () => {});
    expect(statSync(file).mode & 0o777).toBe(0o600);
    await target.premura('restore', file);
    await target.premura('backup', again);
    const rowsOf = (path: string) =>
      linesOf(path)
        .slice(1)
        .filter((line) => !line.includes('"restore"'))
        .toSorted();
    expect(rowsOf(again)).toEqual(rowsOf(file));

    const after = worlds.adopt(await openWorld({ DEMO_DATA: 'on' }, target.database), (world) => world.close());
    let answered = 0;
    for (const { route, request } of questions) {
      const [expected, actual] = await Promise.all(
        [before, after].map(async ({ url }) => {
          const answer = await send(url, route, request);
          return {
            status: answer.status,
            count: answer.headers.get('odin-count'),
            // A restored database has a history of its own.
            body: textOf(await answer.bytes())
              .replaceAll(url, '')
              .replace(/(?<="cursor":"[\d-]+\.)\w+/, ''),
          };
        }),
      );
      expect(actual, route).toEqual(expected);
      if (expected?.status === 200) answered++;
    }
    expect(answered / questions.length).toBeGreaterThan(0.8);
    await newCustomer(after);
    expect(await target.premura('reconcile')).toMatchObject({ differences: [] });
  },
);
