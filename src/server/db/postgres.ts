import pg from 'pg';
import type { Connection } from './connection.ts';
import { createPool } from './pool.ts';
import { createQueryBuilder } from './query-builder.ts';

const RECONNECT_DELAY_MS = 500;

/** Listens on a connection of its own, which it opens again whenever it is lost. Returns the way to stop. */
async function keepListening(
  config: pg.ClientConfig,
  channel: string,
  onMessage: (payload: string) => void,
  onReconnect: () => void,
): Promise<() => Promise<void>> {
  let client: pg.Client;
  let retry: NodeJS.Timeout | undefined;
  let stopped = false;

  async function open(): Promise<void> {
    client = new pg.Client(config);
    // 'end' follows every error.
    client.on('error', () => {});
    client.on('notification', ({ payload }) => onMessage(payload ?? ''));
    try {
      await client.connect();
      await client.query(`listen ${pg.escapeIdentifier(channel)}`);
    } catch (error) {
      await client.end();
      throw error;
    }
    client.once('end', openLater);
  }

  function openLater(): void {
    if (!stopped) retry = setTimeout(() => void open().then(onReconnect, openLater), RECONNECT_DELAY_MS);
  }

  await open();
  return async () => {
    stopped = true;
    clearTimeout(retry);
    await client.end();
  };
}

export async function connectPostgres<Tables>(connectionString: string): Promise<Connection<Tables>> {
  const config = {
    connectionString,
    application_name: 'premura',
    // A process that freezes or loses its network must not keep a professional's agenda locked for the others.
    options: '-c timezone=UTC -c jit=off -c idle_in_transaction_session_timeout=60s',
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    connectionTimeoutMillis: 30_000,
  };
  // Idle connections stay for a while, as they hold the prepared statements.
  const pool = createPool({ ...config, max: 10, idleTimeoutMillis: 600_000 });
  (await pool.connect()).release();
  const listeners: (() => Promise<void>)[] = [];

  return {
    db: createQueryBuilder(pool),
    boss: { connectionString, max: 3 },
    async listen(channel, onMessage, onReconnect) {
      listeners.push(await keepListening(config, channel, onMessage, onReconnect));
    },
    async close() {
      await Promise.all(listeners.map((stop) => stop()));
      await pool.end();
    },
  };
}
