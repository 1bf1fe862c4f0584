import type { NotificationEvent } from '#domain/notifications.ts';
import { fullName } from '#domain/wording.ts';
import { newId } from '#server/db/ids.ts';
import type { NotificationFacts } from '#server/db/tables/messaging.ts';
import { queueMail } from '#server/features/mail/outbox.ts';
import { reservationMail } from '#server/features/mail/reservation-mails.ts';
import { readUser } from '#server/features/profiles/account.ts';
import { present, readRow } from '#server/features/reservations/present.ts';
import type { Tx } from '#server/transaction.ts';
import { MESSAGES, wordsOf } from './messages.ts';

export async function addNotification(
  { db, now }: Tx,
  notification: { userId: string; event: NotificationEvent; reservationId?: string },
  facts: NotificationFacts,
): Promise<void> {
  await db
    .insertInto('notifications')
    .values({ ...notification, id: newId(), facts: JSON.stringify(facts), createdAt: new Date(now) })
    .execute();
}

/** Tells one side of a reservation what has just happened to it: in the app, and by mail where the event has one. */
export async function announce(
  tx: Tx,
  reservationId: string,
  event: NotificationEvent,
  { amount }: { amount?: number } = {},
): Promise<void> {
  const { to, mail } = MESSAGES[event];
  const row = await readRow(tx, 'server', reservationId);
  const userId = to === 'user' ? row.buyerId : row.professionalUserId;
  const recipient = userId ? await readUser(tx.db, userId) : null;
  if (!recipient || recipient.deletedAt) return;

  const reservation = await present(tx, row, to === 'user' ? { role: to, userId: recipient.id } : 'server');
  const facts = {
    name: fullName(to === 'user' ? reservation.professional : reservation.buyer),
    from: reservation.from,
    amount,
  };
  await addNotification(tx, { userId: recipient.id, event, reservationId }, facts);
  if (mail)
    await queueMail(
      tx,
      event,
      reservationMail(tx, recipient, reservation, mail, wordsOf(event, facts, recipient.locale)),
    );
}
