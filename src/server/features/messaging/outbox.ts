import type { Insertable } from 'kysely';
import type { Channel } from '#domain/announcements.ts';
import type { NotificationEvent } from '#domain/notifications.ts';
import { newId } from '#server/db/ids.ts';
import type { Tables } from '#server/db/tables.ts';
import type { NotificationFacts } from '#server/db/tables/messaging.ts';
import type { MailMessage } from '#server/gateways/mail/mailer.ts';
import type { Tx } from '#server/transaction.ts';

type Waiting = Omit<Insertable<Tables['mails']>, 'id'>;

/** Commits with whatever caused it and leaves afterwards, so a mail server that is down fails nothing and loses nothing. */
export async function post(tx: Tx, mail: Waiting): Promise<void> {
  const id = newId();
  await tx.db
    .insertInto('mails')
    .values({ ...mail, id })
    .execute();
  await tx.enqueue('mail', id);
}

/** A finished letter, mostly to the operator. With a `userId` it holds that account's words, and is erased with it. */
export function queueMail(tx: Tx, kind: string, message: MailMessage, userId?: string | null): Promise<void> {
  return post(tx, { kind, userId, message: JSON.stringify(message) });
}

export interface NewsFacts extends Omit<NotificationFacts, 'name'> {
  by: Channel[];
}

/** Also written when it leaves. It replaces the same news still waiting, unless that is of another sum or a case. */
export async function queueNewsMail(
  tx: Tx,
  kind: NotificationEvent,
  { userId, reservationId }: { userId: string; reservationId: string | null },
  facts: NewsFacts,
): Promise<void> {
  if (reservationId && !facts.amount && !facts.caseId) {
    await tx.db
      .deleteFrom('mails')
      .where('reservationId', '=', reservationId)
      .where('userId', '=', userId)
      .where('kind', '=', kind)
      .execute();
  }
  await post(tx, { kind, userId, reservationId, facts: JSON.stringify(facts) });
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
