import { once } from 'node:events';
import { statSync, writeFileSync } from 'node:fs';
import { type IncomingMessage, request } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test, vi } from 'vitest';
import { freshDatabase, type TestDatabase } from '#tests/support/database.ts';
import {
  type Customer,
  customerForm,
  logIn,
  newCustomer,
  PASSWORD,
  registerProfessional,
} from '#tests/support/people.ts';
import { PREMURA, runPremura, type ServerProcess, spawnServer } from '#tests/support/processes.ts';
import { openWorld, refusalCode, type World } from '#tests/support/world.ts';
import { freePort } from '../../../scripts/ports.ts';
import { commandLine } from './command-line.ts';
import { LIVE_SETTINGS } from './live-settings.ts';
import { startMailServer } from './mail-server.ts';
import { pictureBomb } from './picture-bomb.ts';

const MB = 1024 * 1024;
const [node = '', main = ''] = PREMURA;
/**
 * A small heap everywhere, and on Linux a limit on all memory that the picture alone would pass. The limit counts
 * what is only reserved, which is 2 GB once the database and argon2 have started.
 */
const CAPPED = [
  ...(process.platform === 'linux' ? ['prlimit', `--data=${2560 * MB}`] : []),
  node,
  '--max-old-space-size=256',
  // Optimising the embedded database's WebAssembly takes up to 600 MB more, at a moment of V8's choosing.
  '--liftoff-only',
  main,
];

// Nothing here makes a payment, so Stripe is never called.
describe.skipIf(inject('postgresUrl'))('a live server under a memory cap', () => {
  let database: TestDatabase, dataDir: string, metricsUrl: string, settings: Record<string, string>;
  let server: ServerProcess, world: World, customer: Customer;
  let smtp: Awaited<ReturnType<typeof startMailServer>>;

  beforeAll(async () => {
    [database, smtp] = await Promise.all([freshDatabase(), startMailServer()]);
    dataDir = (database.location as { dataDir: string }).dataDir;
    const METRICS_PORT = String(await freePort());
    metricsUrl = `http://127.0.0.1:${METRICS_PORT}/metrics`;
    settings = { ...database.env, ...LIVE_SETTINGS, METRICS_PORT, SMTP_URL: smtp.url };
    server = await spawnServer({ ...settings, PORT: String(await freePort()) }, CAPPED);
    world = server as unknown as World;
    customer = await newCustomer(world, { lastName: 'Riservato' });
  });
  afterAll(async () => {
    await server.stop('SIGKILL');
    await Promise.all([database.dispose(), smtp.close()]);
  });

  /** Streams up to 100 MB, and stops at the answer. */
  async function flood(path: string, headers: Record<string, string | number>, opening = '') {
    const sending = request(server.url + path, {
      method: 'POST',
      headers: { authorization: `Bearer ${customer.token}`, ...headers },
    });
    const outcome = { status: 0, sentMb: 0 };
    // A server that answers and hangs up can be seen as either, whichever arrives first.
    const answered = new Promise<void>((resolve) => {
      sending.on('response', ({ statusCode = 0 }) => resolve(void (outcome.status = statusCode)));
      sending.on('error', () => resolve(void (outcome.status ||= 413)));
    });
    sending.write(opening);
    for (const piece = Buffer.alloc(MB, ' '); outcome.status === 0 && outcome.sentMb < 100; outcome.sentMb++) {
      await Promise.race([answered, new Promise((resolve) => sending.write(piece, () => setImmediate(resolve)))]);
    }
    sending.destroy();
    return outcome;
  }

  test('a 100 MB body, JSON nested 10,000 deep and a picture of gigabytes are refused unread', async () => {
    const json = { 'content-type': 'application/json' };
    const form = { 'content-type': 'multipart/form-data; boundary=b' };
    const part = (disposition: string) => `--b\r\nContent-Disposition: form-data; ${disposition}\r\n\r\n`;
    const floods = {
      declared: () => flood('/api/reservations', { ...json, 'content-length': 100 * MB }),
      undeclared: () => flood('/api/reservations', json),
      webhook: () => flood('/webhooks/stripe', json),
      'declared file': () => flood('/api/uploads', { ...form, 'content-length': 100 * MB }),
      'undeclared file': () => flood('/api/uploads', form, part('name="file"; filename="a.png"')),
      'undeclared field': () => flood('/api/uploads', form, part('name="body"')),
      'no part at all': () => flood('/api/uploads', form),
    };
    for (const [name, run] of Object.entries(floods)) {
      const { status, sentMb } = await run();
      expect(status, name).toBe(413);
      // The limit, and what the two sockets' buffers hold.
      expect(sentMb, name).toBeLessThan(60);
    }

    const deep = await fetch(`${server.url}/api/leads`, {
      method: 'POST',
      headers: json,
      body: '{"a":'.repeat(10_000) + '1' + '}'.repeat(10_000),
    });
    expect(await deep.json()).toMatchObject({ code: 'tooDeep' });
    const body = { linkedEntity: { linkedEntityType: 'userProfilePic' as const } };
    expect(
      await refusalCode(customer.api.call('POST /uploads', { file: new File([pictureBomb()], 'a.png'), body })),
    ).toBe('pictureTooLarge');
    expect(await server.visitor.call('GET /health')).toEqual({ status: 'ok' });
  });

  test('there is no sandbox, no public metrics, and no upload that could run', async () => {
    for (const path of ['/sandbox/mailbox', '/metrics']) expect((await fetch(server.url + path)).status).toBe(404);
    expect((await fetch(`${server.url}/sandbox/backoffice/session`, { method: 'POST' })).status).toBe(404);
    const metrics = await (await fetch(metricsUrl)).text();
    expect(metrics).toContain(
      'premura_http_request_duration_seconds_count{method="POST",route="/api/auth/:role",status="200"} 1',
    );
    expect(metrics).toContain('premura_database_up 1');

    const { api } = await registerProfessional(world);
    const upload = (content: string, name: string) =>
      api.call('POST /certifications', { file: new File([content], name), body: { name: 'a', description: 'a' } });
    expect(await refusalCode(upload('<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>', 'a.png'))).toBe(
      'notADocument',
    );
    const [path] = /\/api\/files\/\w+/.exec(
      JSON.stringify(await upload('%PDF-1.4 <script>alert(1)</script>', 'a.html')),
    )!;
    expect(Object.fromEntries((await fetch(server.url + path)).headers)).toMatchObject({
      'content-type': 'application/pdf',
      'content-disposition': expect.stringMatching(/^attachment;.*a\.pdf$/),
      'content-security-policy': expect.stringMatching(/default-src 'none'.*sandbox/),
      'x-content-type-options': 'nosniff',
      'strict-transport-security': expect.stringContaining('max-age'),
    });
  });

  test("the command reaches it through a socket that is its owner's alone, and backs it up", async () => {
    const modeOf = (path: string) => statSync(join(dataDir, path)).mode & 0o777;
    expect([modeOf('control'), modeOf('control/socket')]).toEqual([0o700, 0o600]);
    writeFileSync(join(dataDir, 'settings'), `DATA_DIR="${dataDir}"\n`);
    const backup = await runPremura(
      {},
      '--settings',
      join(dataDir, 'settings'),
      'backup',
      join(dataDir, 'live.backup'),
      '--json',
    );
    expect(backup, backup.stdout).toMatchObject({ status: 0, stderr: expect.stringContaining('100%') });
    expect(JSON.parse(backup.stdout)).toMatchObject({ mode: 'test' });
    expect(await commandLine(database.env)('restore', join(dataDir, 'live.backup'))).toEqual({
      error: expect.stringContaining('not empty'),
    });
  });

  test('it finishes the request under way when told to stop, and its log is JSON with nobody in it', async () => {
    const { headers } = await fetch(`${server.url}/api/places/geocode?address=Via+Riservata+1,+Milano`);
    const late = request(`${server.url}/api/auth/register/user`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', expect: '100-continue' },
    });
    await once(late, 'continue');
    const ended = server.stop();
    await vi.waitFor(
      () =>
        expect(
          fetch(`${server.url}/livez`).then(({ status }) => status === 200 || Promise.reject(new Error('closing'))),
        ).rejects.toThrow(),
      { timeout: 20_000 },
    );
    const [answer] = (await once(late.end(JSON.stringify(customerForm())), 'response')) as [IncomingMessage];
    expect(answer.resume().statusCode).toBe(201);

    const { status, stdout, stderr } = await ended;
    expect([status, stderr]).toEqual([0, '']);
    const lines = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(lines).toContainEqual(
      expect.objectContaining({ requestId: headers.get('x-request-id'), route: '/api/places/geocode', status: 200 }),
    );
    for (const secret of ['@example.com', 'Riserva', customer.token, customer.userId, PASSWORD])
      expect(stdout).not.toContain(secret);
  });

  test("the books of Stripe's test mode are refused to a live key and to the sandbox", async () => {
    await server.stop();
    const live = { ...settings, STRIPE_SECRET_KEY: 'sk_live_none', PUBLIC_URL: 'https://127.0.0.1' };
    for (const other of [live, database.env]) {
      expect(await commandLine(other)('leads', 'list')).toEqual({
        error: expect.stringContaining('made with a Stripe test key'),
      });
    }
  });
});

test.runIf(inject('postgresUrl'))(
  'limits are shared between processes, and follow the address that a trusted proxy reports',
  async () => {
    const settings = { RATE_LIMIT: 'on', TRUST_PROXY: 'loopback' };
    const first = await openWorld(settings);
    onTestFinished(() => first.close());
    const second = await openWorld({ ...settings, SHUTDOWN_DELAY_SECONDS: '2' }, first.database);
    const direct = await openWorld({ RATE_LIMIT: 'on', TRUST_PROXY: '192.0.2.1' }, first.database);
    onTestFinished(() => direct.close());

    const askReset = (world: World, forwardedFor: string) =>
      world
        .apiWith('', { 'x-forwarded-for': forwardedFor })
        .call('POST /password-resets', { body: { email: 'a@example.com' } });
    for (let turn = 0; turn < 200; turn++) {
      // A client can put what it likes before the address that the proxy adds, and pick any address of its own /64.
      await askReset(turn % 2 ? first : second, `198.51.100.${turn}, 2001:db8::${turn + 1}`);
      await askReset(direct, `203.0.113.${turn}`);
    }
    expect(await refusalCode(askReset(first, '2001:db8::ffff'))).toBe('tooManyRequests');
    await askReset(first, '2001:db8:1::1');
    expect(await refusalCode(askReset(direct, '203.0.113.250'))).toBe('tooManyRequests');

    const { email, token } = await newCustomer(first);
    for (let turn = 0; turn < 10; turn++)
      expect(await refusalCode(logIn(turn % 2 ? first : second, 'user', email, 'wrong'))).toBe('Unauthorized');
    // Past ten, the two processes share one line, which has room for three.
    const guesses = [first, second, first, second, first, second].map((world) => logIn(world, 'user', email, 'wrong'));
    expect(await Promise.all(guesses.map(refusalCode))).toContain('tooManyRequests');
    const stored = await first.app.db
      .selectFrom('users')
      .innerJoin('sessions', 'userId', 'users.id')
      .select(['passwordHash', 'tokenHash'])
      .executeTakeFirstOrThrow();
    expect(stored.passwordHash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
    expect(stored.tokenHash).not.toContain(token);

    // A process that is stopping turns the load balancer away first, and still serves meanwhile.
    const closing = second.close();
    const statuses = await Promise.all(
      ['/readyz', '/api/categories'].map(async (path) => (await fetch(second.url + path)).status),
    );
    await closing;
    expect(statuses).toEqual([503, 200]);
  },
);
