import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { checkBackupFile } from '#server/backup/file.ts';
import { backUpCopy } from '#server/backup/from-copy.ts';
import { connect } from '#server/db/connect.ts';
import { migrate } from '#server/db/migrate.ts';
import type { Tables } from '#server/db/tables.ts';
import { claimDatabase } from '#server/installation.ts';
import { openJobQueue } from '#server/jobs/queue.ts';
import { silentLog } from '#server/http/http-server.ts';
import { freshPglite } from '#tests/support/database.ts';

test('the embedded database is backed up as of one instant, while it goes on being written to', async () => {
  const database = await freshPglite();
  onTestFinished(() => database.dispose());
  const { dataDir } = database.location as { dataDir: string };
  const connection = await connect<Tables>({ dataDir });
  onTestFinished(() => connection.close());
  const { db } = connection;
  await migrate(db);
  await claimDatabase(db, 'sandbox');
  await (await openJobQueue(connection.boss, silentLog())).stop();
  await sql`create table aaa (mark text); create table zzz (mark text)`.execute(db);

  const run = { written: 0, isOver: false, duringFile: new Set<number>() };
  async function write() {
    await db.transaction().execute(async (tx) => {
      for (const table of ['aaa', 'zzz'])
        await sql`insert into ${sql.table(table)} values (${`${table}!`})`.execute(tx);
    });
    run.written++;
  }
  await write();
  const path = join(dataDir, 'live.backup');
  const backup = connection.withCopy!((copy) => backUpCopy(copy, path, () => run.duringFile.add(run.written))).finally(
    () => (run.isOver = true),
  );
  while (!run.isOver) await write().then(() => sleep(5));

  expect(await checkBackupFile(path)).toEqual(await backup);
  const [first, last] = ['aaa!', 'zzz!'].map(
    (mark) => gunzipSync(readFileSync(path)).toString().split(mark).length - 1,
  );
  expect(first).toBe(last);
  expect(first).toBeGreaterThan(1);
  expect(Math.min(...run.duringFile)).toBeGreaterThan(first!);
  expect(readdirSync(dataDir).toSorted()).toEqual(['database', 'live.backup', 'lock']);

  const again = connection.withCopy!((copy) => backUpCopy(copy, path, () => {}));
  await expect(again).rejects.toThrow('already exists');
  expect(readdirSync(dataDir)).toHaveLength(3);
});
