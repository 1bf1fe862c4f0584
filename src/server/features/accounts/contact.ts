import { newId } from '#server/db/ids.ts';
import type { Row } from '#server/db/tables.ts';
import { contactRequestMail, leadMail } from '#server/features/messaging/operator-mails.ts';
import { queueMail } from '#server/features/messaging/outbox.ts';
import type { Tx } from '#server/transaction.ts';
import { readUser } from './account.ts';

export async function fileContactRequest(
  tx: Tx,
  sender: { userId: string } | { email: string },
  {
    type,
    text,
    reservationId = null,
  }: Pick<Row<'contactRequests'>, 'type' | 'text'> & { reservationId?: string | null },
): Promise<{ _id: string }> {
  const { email, id: userId } = 'userId' in sender ? await readUser(tx.db, sender.userId) : { ...sender, id: null };
  const request = { id: newId(), type, text, reservationId, userId, email, createdAt: new Date(tx.now) };
  await tx.db.insertInto('contactRequests').values(request).execute();
  await queueMail(tx, 'contactRequest', contactRequestMail(tx.settings, request), userId);
  return { _id: request.id };
}

export async function fileLead(tx: Tx, form: Omit<Row<'leads'>, 'id' | 'createdAt'>): Promise<{ _id: string }> {
  const lead = { ...form, id: newId(), createdAt: new Date(tx.now) };
  await tx.db.insertInto('leads').values(lead).execute();
  await queueMail(tx, 'lead', leadMail(tx.settings, lead));
  return { _id: lead.id };
}
