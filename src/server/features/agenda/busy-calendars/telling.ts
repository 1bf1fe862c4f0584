import type { CalendarNews } from '#domain/notifications.ts';
import type { NotificationFacts } from '#server/db/tables/messaging.ts';
import { tell } from '#server/features/reservations/announce.ts';
import type { Tx } from '#server/transaction.ts';

/** In the app and by mail. */
export function tellOfCalendars(
  tx: Tx,
  userId: string,
  news: CalendarNews,
  facts: Pick<NotificationFacts, 'from' | 'count'>,
): Promise<void> {
  return tell(tx, { news, by: ['app', 'mail'] }, { userId, reservationId: null, facts: { name: '', ...facts } });
}
