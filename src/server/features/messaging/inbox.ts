import type { Nullable, SelectQueryBuilder } from 'kysely';
import type { Notification } from '#contract/models/account.ts';
import type { Locale } from '#domain/locale.ts';
import type { Db, Row, Tables } from '#server/db/tables.ts';
import { wordsOf } from './messages.ts';

type NotificationRow = Row<'notifications'> & { performedServiceId: string | null };
type Joined = Tables & { n: Tables['notifications']; r: Nullable<Tables['reservations']> };

/** Newest first. */
export function notificationRows(db: Db, userId: string): SelectQueryBuilder<Joined, 'n' | 'r', NotificationRow> {
  return db
    .selectFrom('notifications as n')
    .leftJoin('reservations as r', 'r.id', 'n.reservationId')
    .selectAll('n')
    .select('r.performedServiceId')
    .where('n.userId', '=', userId)
    .orderBy('n.sequence', 'desc');
}

/** Worded when read, so that it follows the reader's language. */
export function presentNotification(row: NotificationRow, locale: Locale): Notification {
  const { id, sequence, event, isRead, facts, reservationId, performedServiceId } = row;
  return {
    _id: id,
    sequence,
    event,
    isRead,
    ...wordsOf(event, facts, locale),
    createdAt: row.createdAt.toISOString(),
    data: {
      ...(reservationId && performedServiceId && { reservation: { _id: reservationId, performedServiceId } }),
      ...(facts.caseId && { case: { _id: facts.caseId } }),
      ...(facts.slot && { slot: facts.slot }),
    },
  };
}

export async function countUnread(db: Db, userId: string): Promise<{ count: number }> {
  const unread = db.selectFrom('notifications').where('userId', '=', userId).where('isRead', '=', false);
  return unread.select((eb) => eb.fn.countAll<number>().as('count')).executeTakeFirstOrThrow();
}

/** Without an id, all of them. */
export async function markRead(db: Db, userId: string, id?: string): Promise<void> {
  const unread = db
    .updateTable('notifications')
    .set({ isRead: true })
    .where('userId', '=', userId)
    .where('isRead', '=', false);
  await (id ? unread.where('id', '=', id) : unread).execute();
}
