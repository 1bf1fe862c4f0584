import type { SyncPage } from '#contract/models/sync.ts';
import type { Locale } from '#domain/locale.ts';
import type { Db } from '#server/db/tables.ts';
import { notificationRows, presentNotification } from '#server/features/messaging/inbox.ts';

const MAX_NOTIFICATIONS = 100;

/** With no `sequence` this is a device's first call, and what came before it is not news. */
export async function newsAfter(
  db: Db,
  userId: string,
  sequence: number | undefined,
  locale: Locale,
): Promise<Pick<SyncPage, 'notifications' | 'sequence'>> {
  const newest = (await notificationRows(db, userId).limit(1).executeTakeFirst())?.sequence ?? 0;
  if (sequence === undefined || sequence >= newest) return { notifications: [], sequence: newest };
  const rows = await notificationRows(db, userId)
    .where('n.sequence', '>', sequence)
    .where('n.sequence', '<=', newest)
    .where('n.isRead', '=', false)
    .limit(MAX_NOTIFICATIONS)
    .execute();
  return { notifications: rows.toReversed().map((row) => presentNotification(row, locale)), sequence: newest };
}
