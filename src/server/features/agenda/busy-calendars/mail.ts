import { msg } from '#domain/message.ts';
import type { CalendarNews } from '#domain/notifications.ts';
import * as pages from '#domain/pages.ts';
import { type App, type Scope, scopeOf } from '#server/app.ts';
import type { Row } from '#server/db/tables.ts';
import { greeting } from '#server/features/accounts/mail/account-mails.ts';
import { compose } from '#server/features/messaging/letter.ts';
import { wordsOf } from '#server/features/messaging/messages.ts';
import type { NewsFacts } from '#server/features/messaging/outbox.ts';
import type { MailMessage } from '#server/gateways/mail/mailer.ts';
import { translate } from '#server/i18n.ts';
import { listClashes } from './clashes.ts';
import { listBusyCalendars } from './subscriptions.ts';

type Facts = Pick<NewsFacts, 'from' | 'count'>;

/** A mail may wait for days, so it says what is true when it leaves, if anything still is. */
const FACTS_NOW: Record<
  CalendarNews,
  (scope: Scope, professionalId: string, was: Facts) => Promise<Facts | undefined>
> = {
  async calendarClash(scope, professionalId, was) {
    const open = (await listClashes(scope, professionalId)).filter(({ from }) => from >= was.from);
    return open[0] && { from: open[0].from, count: Math.min(open.length, was.count ?? 1) };
  },
  async calendarFailing(scope, professionalId, was) {
    const calendars = await listBusyCalendars(scope, professionalId);
    return calendars.some(({ fault, readAt }) => fault && readAt === was.from) ? was : undefined;
  },
};

export async function calendarMail(
  app: App,
  recipient: Row<'users'>,
  news: CalendarNews,
  was: Facts,
): Promise<MailMessage | null> {
  const own = app.db.selectFrom('professionals').select('id').where('userId', '=', recipient.id);
  const facts = await FACTS_NOW[news](scopeOf(app), (await own.executeTakeFirstOrThrow()).id, was);
  if (!facts) return null;
  const { email: to, locale } = recipient;
  const { title, body } = wordsOf(news, { name: '', ...facts }, locale);
  return compose(app.settings, {
    to,
    locale,
    subject: title,
    paragraphs: [greeting(recipient), body],
    action: { label: translate(msg('Apri gli altri calendari'), locale), route: pages.busyCalendars },
  });
}
