import { sql } from 'kysely';
import pg from 'pg';
import { LATEST_FORMAT, migrateWithin } from '#server/db/migrate.ts';
import { connectPostgres } from '#server/db/postgres.ts';
import type { Db, Tables } from '#server/db/tables.ts';
import { progress } from './progress.ts';
import { fillAsReleased } from './released-data.ts';
import { type Result, rounded } from './results.ts';
import { tunedPostgres } from './site.ts';

const RELEASED_FORMAT = 1;
const RESERVATIONS_EACH = 20;

async function gigabytesOf(db: Db) {
  const { rows } = await sql<{ bytes: number }>`select pg_database_size(current_database()) as bytes`.execute(db);
  return rounded(rows[0]!.bytes / 2 ** 30);
}

/** From the first release's database to today's, in one transaction, as the server does it when it starts. */
export async function migrationTimes(reservations: number): Promise<Result[]> {
  await using opened = new AsyncDisposableStack();
  const { url } = await tunedPostgres(opened);
  const { db } = opened.adopt(await connectPostgres<Tables>(url), (each) => each.close());
  await db.transaction().execute((tx) => migrateWithin(tx, RELEASED_FORMAT));

  const counted = `${reservations.toLocaleString('en')} reservations`;
  progress(`Writing ${counted} as the first release did`);
  const filler = opened.adopt(new pg.Client(url), (each) => each.end());
  await filler.connect();
  await fillAsReleased(filler, { reservations, professionals: Math.ceil(reservations / RESERVATIONS_EACH) });

  const before = await gigabytesOf(db);
  const results: Result[] = [];
  const started = performance.now();
  await db.transaction().execute(async (tx) => {
    for (let format = RELEASED_FORMAT + 1; format <= LATEST_FORMAT; format++) {
      progress(`Migration ${format}`);
      const stepStarted = performance.now();
      await migrateWithin(tx, format);
      results.push({ name: `Migration ${format} (s)`, value: (performance.now() - stepStarted) / 1000 });
    }
  });
  const value = (performance.now() - started) / 1000;
  const details = `from ${before} GB to ${await gigabytesOf(db)} GB`;
  return [...results, { name: `Migrating ${counted} (s)`, value, details }];
}
