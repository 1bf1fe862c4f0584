import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { afterAll, expect, inject, onTestFinished, test } from 'vitest';
import { backUp } from '#server/backup/back-up.ts';
import { bookDirect, of } from '#tests/support/bookings.ts';
import { freshDatabase } from '#tests/support/database.ts';
import { newCustomer, newProfessional } from '#tests/support/people.ts';
import { at } from '#tests/support/times.ts';
import { openWorld, START, useWorld } from '#tests/support/world.ts';
import { commandLine } from './command-line.ts';

const world = useWorld();
const folder = await mkdtemp(join(tmpdir(), 'premura-recovery-'));
afterAll(() => rm(folder, { recursive: true }));

test('after a restore and a write, sync starts over with what is true now', async () => {
  const professional = await newProfessional(world);
  const kept = await bookDirect(professional, at('09:00'));
  const file = join(folder, 'before.backup');
  await backUp(world.app.db, file, () => {});
  await bookDirect(professional, at('11:00'));
  await professional.api.call('POST /reservations/:id/cancellation', {
    ...of(kept),
    body: { cancellationReason: 'Prova' },
  });
  const { cursor } = await professional.api.call('GET /sync');

  const database = await freshDatabase();
  onTestFinished(() => database.dispose());
  await commandLine(database.env)('restore', file);
  const restored = await openWorld({}, database);
  onTestFinished(() => restored.close());
  await restored.setClock(START);
  expect((await fetch(`${restored.url}/readyz`)).status).toBe(200);
  const api = restored.apiWith(professional.token);
  const later = await bookDirect({ ...professional, api }, at('15:00'));

  const page = await api.call('GET /sync', { query: { cursor } });
  expect(page).toMatchObject({
    startsOver: true,
    reservations: [kept, later].map(({ _id }) => ({ reservation: { _id, state: 'confirmed' } })),
  });
  expect((await api.call('GET /sync', { query: { cursor: page.cursor } })).startsOver).toBe(false);
});

test.runIf(inject('postgresUrl'))('a database that can read but find no room for a file is not ready', async () => {
  const status = async (path: string) => (await fetch(world.url + path)).status;
  await sql`
    create function no_space() returns event_trigger language plpgsql as
      $$ begin raise 'could not extend file: No space left on device' using errcode = 'disk_full'; end $$;
    create event trigger no_space on ddl_command_start when tag in ('CREATE TABLE AS') execute function no_space()`.execute(
    world.app.db,
  );
  expect([await status('/readyz'), await status('/livez'), await status('/api/health')]).toEqual([503, 200, 200]);
  expect(await commandLine({ ...world.database.env, PUBLIC_URL: world.url })('doctor')).toContainEqual(
    expect.objectContaining({ check: 'database', status: 'failed', detail: expect.stringContaining('No space') }),
  );
  await sql`drop event trigger no_space`.execute(world.app.db);
  await expect.poll(() => status('/readyz'), { timeout: 60_000, interval: 250 }).toBe(200);
});

test('a slip in a name or an unquoted # stops the server and the doctor before a database is made', async () => {
  const DATA_DIR = join(folder, 'never');
  for (const command of ['serve', 'doctor']) {
    expect(await commandLine({ DATA_DIR, DATABSE_URL: 'postgres://127.0.0.1/premura' }).text(command)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('DATABSE_URL is not a setting: did you mean DATABASE_URL?'),
    });
  }
  const file = join(folder, 'settings');
  const listWith = async (line: string) => {
    await writeFile(file, `# A comment\n${line}\n`);
    return (await commandLine({ DATA_DIR })('--settings', file, 'leads', 'list')).error;
  };
  for (const line of ['COMPANY_ADDRESS=Via Roma #3', 'COMPANY_ADDRESS=Via Roma#3'])
    expect(await listWith(line)).toContain('COMPANY_ADDRESS holds a #');
  for (const line of ['COMPANY_ADDRESS="Via Roma #3"', 'PORT=3000 # A comment', 'PORT= #3000'])
    expect(await listWith(line)).toContain('never started');
});

test.runIf(inject('postgresUrl'))('the outbox names the account that a mail not yet written is for', async () => {
  const { userId, email } = await newCustomer(world);
  const toOperator = JSON.stringify({ to: 'operatore@example.com' });
  await world.catchUp();
  await world.app.db
    .insertInto('mails')
    .values([
      { id: 'a', kind: 'welcome', userId },
      { id: 'b', kind: 'contactRequest', userId, message: toOperator },
      { id: 'c', kind: 'welcome', userId, isHeldBack: true },
    ])
    .execute();
  const listed: { id: string; to: string }[] = await commandLine(world.database.env)('mail', 'list');
  expect(Object.fromEntries(listed.map(({ id, to }) => [id, to]))).toEqual({ a: email, b: 'operatore@example.com' });
});
