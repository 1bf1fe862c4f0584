import { sql } from 'kysely';
import { expect, it, onTestFinished } from 'vitest';
import { connect } from '#server/db/connect.ts';
import { migrateWithin } from '#server/db/migrate.ts';
import type { Tables } from '#server/db/tables.ts';
import { freshDatabase } from '#tests/support/database.ts';

it('upgrades waiting mail so that no reset link stays readable and none outlives its account', async () => {
  const database = await freshDatabase();
  const connection = await connect<Tables>(database.location);
  onTestFinished(() => connection.close().then(() => database.dispose()));

  const mails = await connection.db.transaction().execute(async (db) => {
    await sql.raw('drop schema public cascade; create schema public').execute(db);
    await migrateWithin(db, 1);
    await sql
      .raw(
        `insert into users (id, role, email, password_hash, first_name, last_name, created_at)
           values ('u', 'user', 'qui@example.com', '', 'Prova', 'Cliente', now());
         insert into mails (id, kind, message) values
           ('1', 'passwordReset', '{"to": "qui@example.com", "text": "/password-reset/segreto"}'),
           ('2', 'confirmationToUser', '{"to": "qui@example.com"}'),
           ('3', 'confirmationToUser', '{"to": "eliminato@example.com"}'),
           ('4', 'contactRequest', '{"to": "operatore@example.com", "replyTo": "qui@example.com"}'),
           ('5', 'lead', '{"to": "operatore@example.com"}')`,
      )
      .execute(db);
    await migrateWithin(db);
    return db.selectFrom('mails').select(['id', 'userId', 'message']).orderBy('id').execute();
  });

  expect(mails).toMatchObject([
    { id: '1', userId: 'u', message: null },
    { id: '2', userId: 'u', message: { to: 'qui@example.com' } },
    { id: '4', userId: 'u', message: { to: 'operatore@example.com' } },
    { id: '5', userId: null, message: { to: 'operatore@example.com' } },
  ]);
});
