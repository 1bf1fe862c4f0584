import { startRefusal } from '#domain/availability.ts';
import { visitOf } from '#domain/fits.ts';
import { checkoutLink, type ChosenSlot } from '#domain/links.ts';
import { type Message, msg } from '#domain/message.ts';
import { priceAt } from '#domain/service.ts';
import { dayOf, singleDay } from '#domain/time.ts';
import { HEAD_START_MINUTES } from '#domain/waiting-list.ts';
import { formatDuration, formatEuros, formatWhen, fullName } from '#domain/wording.ts';
import { type App, scopeOf } from '#server/app.ts';
import type { Row } from '#server/db/tables.ts';
import { greeting } from '#server/features/accounts/mail/account-mails.ts';
import { compose } from '#server/features/messaging/letter.ts';
import { wordsOf } from '#server/features/messaging/messages.ts';
import { loadBookableService } from '#server/features/reservations/availability/bookable-service.ts';
import type { MailMessage } from '#server/gateways/mail/mailer.ts';
import { I18N, translate } from '#server/i18n.ts';
import { isOver } from './waits.ts';

/** Null once the time has gone, or its reader has left the waiting list. */
export async function freedTimeMail(app: App, recipient: Row<'users'>, slot: ChosenSlot): Promise<MailMessage | null> {
  const { db, now } = scopeOf(app);
  const start = Date.parse(slot.from);
  const wait = await db
    .selectFrom('waits as w')
    .innerJoin('professionals as p', 'p.id', 'w.professionalId')
    .innerJoin('users as owner', 'owner.id', 'p.userId')
    .select(['w.home', 'owner.firstName', 'owner.lastName'])
    .where('p.isListed', '=', true)
    .where('w.userId', '=', recipient.id)
    .where('w.serviceId', '=', slot.serviceId)
    .where('w.day', '=', dayOf(start))
    .where((eb) => eb.not(isOver(now)))
    .executeTakeFirst();
  if (!wait) return null;
  const service = await loadBookableService(db, slot.serviceId, singleDay(dayOf(start)));
  if (startRefusal(service.calendar, visitOf(service, slot.mode, wait.home ?? undefined), start, now)) return null;

  const { email: to, locale } = recipient;
  const say = (message: Message): string => translate(message, locale);
  const { title, body } = wordsOf('slotFreed', { name: fullName(wait), from: slot.from }, locale);
  const headStart = say(
    msg(
      "L'orario non è riservato. Tra {minutes, plural, one {# minuto} other {# minuti}} avvisiamo chi è in lista dopo di te.",
      { minutes: HEAD_START_MINUTES },
    ),
  );
  return compose(app.settings, {
    to,
    locale,
    subject: title,
    paragraphs: [greeting(recipient), body, headStart],
    details: [
      [say(msg('Servizio')), `${service.name} (${formatDuration(service.duration)})`],
      [say(msg('Quando')), formatWhen(start, I18N[locale])],
      [say(msg('Prezzo')), formatEuros(priceAt(service, slot.mode), locale)],
    ],
    action: { label: say(msg('Prenota questo orario')), route: checkoutLink(slot) },
  });
}
