import { startRefusal } from '#domain/availability.ts';
import { checkoutLink, type ChosenSlot } from '#domain/links.ts';
import { translate } from '#domain/locale.ts';
import { dayOf, singleDay } from '#domain/time.ts';
import { HEAD_START_MINUTES } from '#domain/waiting-list.ts';
import { formatDuration, formatEuros, formatWhen, fullName } from '#domain/wording.ts';
import { type App, scopeOf } from '#server/app.ts';
import type { Row } from '#server/db/tables.ts';
import { loadOffer, visitOf } from '#server/features/availability/offers.ts';
import { wordsOf } from '#server/features/notifications/messages.ts';
import { isOver } from '#server/features/waiting-list/waits.ts';
import type { MailMessage } from '#server/gateways/mail/mailer.ts';
import { greeting } from './account-mails.ts';
import { compose } from './letter.ts';

/** Null once the time has gone, or its reader has left the waiting list. */
export async function freedTimeMail(app: App, recipient: Row<'users'>, slot: ChosenSlot): Promise<MailMessage | null> {
  const { db, now } = scopeOf(app);
  const start = Date.parse(slot.from);
  const wait = await db
    .selectFrom('waits as w')
    .innerJoin('professionals as p', 'p.id', 'w.professionalId')
    .innerJoin('users as owner', 'owner.id', 'p.userId')
    .select(['w.home', 'owner.firstName', 'owner.lastName'])
    .where('w.userId', '=', recipient.id)
    .where('w.serviceId', '=', slot.serviceId)
    .where('w.day', '=', dayOf(start))
    .where((eb) => eb.not(isOver(now)))
    .executeTakeFirst();
  if (!wait) return null;
  const offer = await loadOffer(db, slot.serviceId, singleDay(dayOf(start)));
  if (startRefusal(offer.calendar, visitOf(offer, slot.mode, wait.home ?? undefined), start, now)) return null;

  const { email: to, locale } = recipient;
  const say = (italian: string, english: string): string => translate([italian, english], locale);
  const { title, body } = wordsOf('slotFreed', { name: fullName(wait), from: slot.from }, locale);
  const headStart = say(
    `L'orario non è riservato. Tra ${HEAD_START_MINUTES} minuti avvisiamo chi è in lista dopo di te.`,
    `The time is not reserved. In ${HEAD_START_MINUTES} minutes we tell whoever is next on the list.`,
  );
  return compose(app.settings, {
    to,
    locale,
    subject: title,
    paragraphs: [greeting(recipient), body, headStart],
    details: [
      [say('Servizio', 'Service'), `${offer.name} (${formatDuration(offer.duration)})`],
      [say('Quando', 'When'), formatWhen(start, locale)],
      [say('Prezzo', 'Price'), formatEuros(offer.price, locale)],
    ],
    action: { label: say('Prenota questo orario', 'Book this time'), route: checkoutLink(slot) },
  });
}
