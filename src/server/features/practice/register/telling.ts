import { DEFAULT_LOCALE } from '#domain/locale.ts';
import type { RegisterEvent } from '#domain/notifications.ts';
import { ORDER_NAMES } from '#domain/register/orders.ts';
import { formatWhen, fullName } from '#domain/wording.ts';
import { newId } from '#server/db/ids.ts';
import type { Row } from '#server/db/tables.ts';
import type { Letter } from '#server/features/messaging/letter-page.ts';
import { toOperator } from '#server/features/messaging/operator-mails.ts';
import { queueMail, queueNewsMail } from '#server/features/messaging/outbox.ts';
import { I18N } from '#server/i18n.ts';
import type { Tx } from '#server/transaction.ts';
import type { Check } from './checks.ts';

/** In the app and by mail. `deadline` is the end of the days that they were given. */
export async function tellProfessional(tx: Tx, userId: string, event: RegisterEvent, deadline?: Date): Promise<void> {
  const createdAt = new Date(tx.now);
  const from = (deadline ?? createdAt).toISOString();
  await tx.db
    .insertInto('notifications')
    .values({ id: newId(), userId, event, facts: JSON.stringify({ name: '', from }), createdAt })
    .execute();
  await queueNewsMail(tx, event, { userId, reservationId: null }, { from, by: ['app', 'mail'] });
}

interface Waiting {
  tx: Tx;
  user: Row<'users'>;
  check: Check;
}

/** With a `deadline`, it is a reminder: the professional has done their part, and will leave search then. */
export async function tellOperator({ tx, user, check }: Waiting, deadline?: Date): Promise<void> {
  if (!check.details) return;
  const { order, area, number } = check.details;
  const details: Letter['details'] = [
    ['Nome', fullName(user)],
    ['Ordine', `${ORDER_NAMES[order]}, ${area}`],
    ['Numero', number],
  ];
  if (deadline) details.push(['Esce dalle ricerche', formatWhen(deadline.getTime(), I18N[DEFAULT_LOCALE])]);
  const letter = {
    subject: deadline ? "Un'iscrizione all'albo aspetta ancora" : "Iscrizione all'albo da verificare",
    paragraphs: [
      `Cercala nell'albo dell'ordine, poi decidi dal backoffice o parti da: premura registrations show ${check.professionalId}`,
    ],
    details,
  };
  await queueMail(tx, 'registrationToCheck', toOperator(tx.settings, letter), user.id);
}
