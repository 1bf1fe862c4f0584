import { afterAll, beforeAll, beforeEach, expect } from 'vitest';
import { type ApiClient, ApiFailure, createApiClient } from '#contract/client.ts';
import { readSettings } from '#server/settings.ts';
import { openSandbox } from '#server/sandbox/sandbox.ts';
import { type RunningServer, startServer } from '#server/server.ts';
import { migratedDatabase, type TestDatabase } from './database.ts';
import { hashQuickly } from './quick-argon2.ts';
import { stripeControl } from './stripe-control.ts';
import { at } from './times.ts';

/** A real server in this process, in sandbox mode with no demo data, reached over HTTP. */
export interface World {
  url: string;
  database: TestDatabase;
  /** For what no endpoint can set up or show. */
  app: RunningServer['app'];
  stripe: ReturnType<typeof stripeControl>;
  visitor: ApiClient;
  apiWith(token: string, headers?: Record<string, string>): ApiClient;
  /** Stops the clock there, then waits for the sweeps and the jobs that are ready. */
  setClock(now: string): Promise<void>;
  /** The same wait, with the clock where it is. */
  catchUp(): Promise<void>;
  close(): Promise<void>;
}

/** Eight days before the Tuesday on which tests book. */
export const START = at('08:00', '2027-02-01');

/** Pass another world's `database` to run a second server on it. */
export async function openWorld(settings: Record<string, string> = {}, shared?: TestDatabase): Promise<World> {
  const database = shared ?? (await migratedDatabase());
  const env = { PORT: '0', DEMO_DATA: 'off', RATE_LIMIT: 'off', LOG_LEVEL: 'error', ...database.env, ...settings };
  const server = await startServer(readSettings(env), openSandbox);
  const url = server.app.settings.publicUrl;
  const apiWith = (token: string, headers = {}) =>
    createApiClient({
      baseUrl: url,
      headers: () => ({ ...(token && { authorization: `Bearer ${token}` }), ...headers }),
    });

  async function setClock(now: string) {
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(`${url}/sandbox/clock`, { method: 'POST', headers, body: JSON.stringify({ now }) });
    expect(response.status).toBe(200);
  }

  return {
    url,
    database,
    app: server.app,
    stripe: stripeControl(server.sandbox?.stripe.apiUrl ?? ''),
    visitor: apiWith(''),
    apiWith,
    setClock,
    catchUp: () => setClock(new Date(server.app.clock.now()).toISOString()),
    async close() {
      await server.close();
      if (!shared) await database.dispose();
    },
  };
}

/** One server for the file. Each test starts at `START` with Stripe well, and makes its own people. */
export function useWorld(settings: Record<string, string> | (() => Record<string, string>) = {}): World {
  const world = {} as World;
  beforeAll(hashQuickly);
  beforeAll(async () => {
    Object.assign(world, await openWorld(typeof settings === 'function' ? settings() : settings));
  });
  beforeEach(async () => {
    await world.stripe.faults();
    await world.setClock(START);
  });
  afterAll(() => world.close());
  return world;
}

/** The refusal that a call must end in. */
export async function refusal(call: Promise<unknown>) {
  const failure = await call.then(
    (answer) => expect.unreachable(`It was accepted: ${JSON.stringify(answer)}`),
    (error: unknown) => error,
  );
  if (!(failure instanceof ApiFailure)) throw failure;
  const { status, code, message, fields } = failure;
  return { status, code, message, fields };
}

export const refusalCode = async (call: Promise<unknown>) => (await refusal(call)).code;
