import { expect, test } from 'vitest';
import { guarded, guardWrites, type RunSql } from './write-guard.ts';

/** What reaches the database when a guarded request sends these. */
async function sentFor(...statements: string[]): Promise<string[]> {
  const sent: string[] = [];
  const database: RunSql = (text) => Promise.resolve({ rowCount: sent.push(text) });
  await guardWrites(
    async (run) => {
      await run('guard', []);
    },
    async () => {
      const run = guarded(database);
      for (const statement of statements) await run(statement, []);
    },
  );
  return sent;
}

test.each([
  'insert into "clients" ("id") values ($1)',
  'update "users" set "phone_number" = $1',
  'delete from "waits" where "id" = $1',
  'merge into "clients" using "users" on true when matched then delete',
  '\n  UPDATE\n  professionals SET rating = $1',
  'with added as (insert\n  into orders (id) values ($1) returning id) select * from added',
])('%j commits together with the guard', async (write) => {
  expect(await sentFor(write)).toEqual(['begin', write, 'guard', 'commit']);
  expect(await sentFor('begin', write, write, 'commit')).toEqual(['begin', write, write, 'guard', 'commit']);
  expect(await sentFor('begin', write, 'rollback')).not.toContain('guard');
});

test.each([
  'select "updated_at" from "reservations"',
  'select "id" from "professionals" for no key update',
  'select "id" from "mails" for update skip locked',
  'insert into "throttles" ("key") values ($1) on conflict ("key") do update set "count" = 1',
  'update "throttles" set "count" = 0',
])('%j is no write', async (read) => {
  expect(await sentFor(read)).toEqual([read]);
  expect(await sentFor('begin', read, 'commit')).not.toContain('guard');
});
