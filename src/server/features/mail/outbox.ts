import { sql } from 'kysely';
import type { App } from '#server/app.ts';
import { newId } from '#server/db/ids.ts';
import { MailboxUnknown, type MailMessage } from '#server/gateways/mail/mailer.ts';
import type { Row } from '#server/db/tables.ts';
import type { Tx } from '#server/transaction.ts';
import { ACCOUNT_MAILS, type AccountMailKind } from './account-mails.ts';

/** Commits with whatever caused it and leaves afterwards, so a mail server that is down fails nothing and loses nothing. */
export async function queueMail(tx: Tx, kind: string, message: MailMessage): Promise<void> {
  const id = newId();
  await tx.db
    .insertInto('mails')
    .values({ id, kind, message: JSON.stringify(message) })
    .execute();
  await tx.enqueue('mail', id);
}

/** Written only when it leaves, so that no link waits in the database and nothing erased meanwhile goes out. */
export async function queueAccountMail(
  tx: Tx,
  kind: AccountMailKind,
  userId: string,
  facts: object = {},
): Promise<void> {
  const id = newId();
  await tx.db
    .insertInto('mails')
    .values({ id, kind, userId, facts: JSON.stringify(facts) })
    .execute();
  await tx.enqueue('mail', id);
}

/** Sends what waited for the address to be confirmed. */
export async function releaseHeldMail(tx: Tx, userId: string): Promise<void> {
  const held = await tx.db
    .updateTable('mails')
    .set({ isHeldBack: false })
    .where('userId', '=', userId)
    .where('isHeldBack', '=', true)
    .returning('id')
    .execute();
  for (const { id } of held) await tx.enqueue('mail', id);
}

async function write(app: App, { message, userId, kind, facts }: Row<'mails'>): Promise<MailMessage | null> {
  if (message || !userId) return message;
  const user = await app.db.selectFrom('users').selectAll().where('id', '=', userId).executeTakeFirstOrThrow();
  return user.deletedAt ? null : ACCOUNT_MAILS[kind as AccountMailKind](app, user, facts);
}

/** The mail job. A mail that it gives up on stays in the outbox for the operator. */
export async function deliverMail(app: App, id: string): Promise<void> {
  const { db, mailer } = app;
  const mail = await db.selectFrom('mails').selectAll().where('id', '=', id).executeTakeFirst();
  if (!mail) return;
  try {
    const message = await write(app, mail);
    if (message) await mailer.send(id, message);
  } catch (error) {
    await db
      .updateTable('mails')
      .set({ attempts: sql`attempts + 1`, failure: String(error) })
      .where('id', '=', id)
      .execute();
    if (error instanceof MailboxUnknown) return;
    // The server's reply can quote the address, and what is thrown here is logged.
    throw new Error(`Mail ${id} was not delivered`);
  }
  await db.deleteFrom('mails').where('id', '=', id).execute();
}
