import { sql } from 'kysely';
import type { Page } from '#contract/client.ts';
import type { App } from '#server/app.ts';
import type { Row } from '#server/db/tables.ts';
import { MAIL_ADDRESS } from '#server/features/reservations/client-mail/address.ts';
import { audited, type Operator } from './audit.ts';
import { listed, type Listing } from './input.ts';
import { existing } from './refusal.ts';

type Mail = Pick<Row<'mails'>, 'id' | 'createdAt' | 'kind' | 'attempts' | 'failure'> & { to: string };

/** A mail about an account can go elsewhere: to the operator, to its client, or to its new or former address. */
const RECIPIENT = sql<string>`coalesce(message ->> 'to', facts ->> 'to',
  (select ${MAIL_ADDRESS} from clients c where c.id = mails.client_id), users.email)`;

export function listOutbox(
  { db }: App,
  { onlyFailed, ...listing }: Listing & { onlyFailed?: true },
): Promise<Page<Mail>> {
  const mails = db
    .selectFrom('mails')
    .leftJoin('users', 'users.id', 'mails.userId')
    .select(['mails.id', 'mails.createdAt', 'kind', RECIPIENT.as('to'), 'attempts', 'failure'])
    .where('isHeldBack', '=', false)
    .orderBy('mails.createdAt')
    .orderBy('mails.id');
  return listed(onlyFailed ? mails.where('attempts', '>', 0) : mails, listing);
}

/** One failed mail by its id, or "all" of them. */
export function retryMail(app: App, operator: Operator, id: string): Promise<{ id: string; queued: number }> {
  return audited(app, operator, 'mail retry', async (tx) => {
    const failed = tx.db.selectFrom('mails').select('id').where('attempts', '>', 0).where('isHeldBack', '=', false);
    const mails = await (id === 'all' ? failed : failed.where('id', '=', id)).execute();
    if (id !== 'all') existing(mails[0], `failed mail ${id}`);
    for (const mail of mails) await tx.enqueue('mail', mail.id);
    return { id, queued: mails.length };
  });
}

export function dropMail(app: App, operator: Operator, id: string): Promise<Pick<Mail, 'id' | 'kind'>> {
  return audited(app, operator, 'mail drop', async ({ db }) =>
    existing(
      await db.deleteFrom('mails').where('id', '=', id).returning(['id', 'kind']).executeTakeFirst(),
      `mail ${id}`,
    ),
  );
}
