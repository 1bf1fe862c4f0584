import { sql } from 'kysely';
import { migrateWithin } from '#server/db/migrate.ts';
import type { Db } from '#server/db/tables.ts';
import { failed, type Verdict } from './verdict.ts';

/** Makes the tables in an empty PostgreSQL database and takes them back, which finds a missing right or extension. */
export async function rehearseFirstStart(db: Db): Promise<Verdict[]> {
  const { encoding } = await db
    .selectNoFrom(sql<string>`current_setting('server_encoding')`.as('encoding'))
    .executeTakeFirstOrThrow();
  if (encoding !== 'UTF8') return [failed(`The database's encoding is ${encoding}. Create it again with UTF8.`)];

  const trial = await db.startTransaction().execute();
  await migrateWithin(trial).finally(() => trial.rollback().execute());
  return [];
}
