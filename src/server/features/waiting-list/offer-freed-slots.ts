import { checkoutLink } from '#domain/links.ts';
import { translate } from '#domain/locale.ts';
import type { Day } from '#domain/time.ts';
import { HEAD_START_MINUTES } from '#domain/waiting-list.ts';
import { formatDuration, formatEuros, formatWhen, fullName } from '#domain/wording.ts';
import { type App, scopeOf } from '#server/app.ts';
import { greeting } from '#server/features/mail/account-mails.ts';
import { compose } from '#server/features/mail/letter.ts';
import { queueMail } from '#server/features/mail/outbox.ts';
import { addNotification } from '#server/features/notifications/announce.ts';
import { wordsOf } from '#server/features/notifications/messages.ts';
import { readUser } from '#server/features/profiles/account.ts';
import { lockProfessional } from '#server/features/reservations/locks.ts';
import { forEach } from '#server/jobs/for-each.ts';
import { transact, type Tx } from '#server/transaction.ts';
import { type InLine, turnsOn } from './lines.ts';
import { isOver } from './waits.ts';

async function tell(tx: Tx, waiter: InLine, start: number): Promise<void> {
  const { userId, professionalId, serviceId, mode } = waiter;
  const from = new Date(start).toISOString();
  const slot = { professionalId, serviceId, mode, from };
  const facts = { name: fullName(await readUser(tx.db, waiter.professionalUserId)), from, slot };
  await addNotification(tx, { userId, event: 'slotFreed' }, facts);

  const recipient = await readUser(tx.db, userId);
  const { email: to, locale } = recipient;
  const say = (italian: string, english: string): string => translate([italian, english], locale);
  const { title, body } = wordsOf('slotFreed', facts, locale);
  const headStart = say(
    `L'orario non è riservato. Tra ${HEAD_START_MINUTES} minuti avvisiamo chi è in lista dopo di te.`,
    `The time is not reserved. In ${HEAD_START_MINUTES} minutes we tell whoever is next on the list.`,
  );
  const mail = compose(tx.settings, {
    to,
    locale,
    subject: title,
    paragraphs: [greeting(recipient), body, headStart],
    details: [
      [say('Servizio', 'Service'), `${waiter.serviceName} (${formatDuration(waiter.visit.duration)})`],
      [say('Quando', 'When'), formatWhen(start, locale)],
      [say('Prezzo', 'Price'), formatEuros(waiter.price, locale)],
    ],
    action: { label: say('Prenota questo orario', 'Book this time'), route: checkoutLink(slot) },
  });
  await queueMail(tx, 'slotFreed', mail);
}

function serveLine(app: App, professionalId: string, day: Day): Promise<void> {
  return transact(app, async (tx) => {
    await lockProfessional(tx, professionalId);
    for (const { waiter, seenStarts, toldStarts, from } of await turnsOn(tx, day, professionalId)) {
      const offer = from === undefined ? undefined : JSON.stringify({ from, at: tx.now });
      const isStillWaiting = await tx.db
        .updateTable('waits')
        .set({ seenStarts: JSON.stringify(seenStarts), toldStarts: JSON.stringify(toldStarts), offer })
        .where('id', '=', waiter.id)
        .returning('id')
        .executeTakeFirst();
      if (isStillWaiting && from !== undefined) await tell(tx, waiter, from);
    }
  });
}

/**
 * It compares the waiting list with the calendars, so it needs to hear of no event: a cancellation, a move, a hold
 * that ran out and longer hours all look the same. Only a line in which something is due takes a lock.
 */
export async function offerFreedSlots(app: App): Promise<void> {
  await app.db.deleteFrom('waits as w').where(isOver(app.clock.now())).execute();
  for (const { day } of await app.db.selectFrom('waits').select('day').distinct().execute()) {
    const due = new Set((await turnsOn(scopeOf(app), day)).map(({ waiter }) => waiter.professionalId));
    await forEach(app, [...due], (professionalId) => serveLine(app, professionalId, day));
  }
}
