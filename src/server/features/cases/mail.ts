import { msg } from '#domain/message.ts';
import * as pages from '#domain/pages.ts';
import { type CaseNews, isStillTrueOfCase } from '#domain/stale-news.ts';
import type { App } from '#server/app.ts';
import type { Row } from '#server/db/tables.ts';
import { found } from '#server/failure.ts';
import { greeting } from '#server/features/accounts/mail/account-mails.ts';
import { compose } from '#server/features/messaging/letter.ts';
import { wordsOf } from '#server/features/messaging/messages.ts';
import type { NewsFacts } from '#server/features/messaging/outbox.ts';
import type { MailMessage } from '#server/gateways/mail/mailer.ts';
import { translate } from '#server/i18n.ts';
import { briefOf, readCaseRow } from './rows.ts';
import { otherNameOf } from './tell.ts';

/** The mail of a case's news. Null: no longer true. What the two sides wrote is read in the app alone. */
export async function caseMail(
  { db, settings, clock }: App,
  recipient: Row<'users'>,
  news: CaseNews,
  facts: NewsFacts,
): Promise<MailMessage | null> {
  const caseId = found(facts.caseId);
  const row = await readCaseRow(db, 'server', caseId);
  const check = { itsCase: briefOf(row), now: clock.now(), outcome: facts.verdict?.outcome };
  if (!isStillTrueOfCase(news, check)) return null;

  const { email: to, locale } = recipient;
  const reader = recipient.id === row.customerId ? 'user' : 'professional';
  const words = wordsOf(news, { ...facts, name: otherNameOf(row, reader) }, locale);
  return compose(settings, {
    to,
    locale,
    subject: words.title,
    paragraphs: [greeting(recipient), words.body],
    details: row.reason ? [[translate(msg('Motivo'), locale), row.reason]] : [],
    action: {
      label: translate(msg('Apri la segnalazione'), locale),
      route: (reader === 'user' ? pages.customerCase : pages.professionalCase)(caseId),
    },
  });
}
