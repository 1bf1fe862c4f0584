import type { ClientMail } from '#contract/endpoints/client-mail.ts';
import type { ProfessionalActor, Scope } from '#server/app.ts';
import type { Row } from '#server/db/tables.ts';
import { Failure, found } from '#server/failure.ts';
import { readUser } from '#server/features/accounts/account.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import type { Tx } from '#server/transaction.ts';
import { MAIL_ADDRESS } from './address.ts';
import { clientMailIsDue } from './due.ts';
import { tellOfCancellations } from './letter.ts';
import { hasStopped } from './mailboxes.ts';

export async function readClientMail({ db }: Scope, professionalId: string, clientId: string): Promise<ClientMail> {
  const { email, mailedId, attempts } = found(
    await db
      .selectFrom('clients as c')
      .leftJoin('mailedClients as mailed', 'mailed.clientId', 'c.id')
      .leftJoin('mails', 'mails.clientId', 'c.id')
      .select([MAIL_ADDRESS.as('email'), 'mailed.clientId as mailedId', 'mails.attempts'])
      .where('c.id', '=', clientId)
      .where('c.professionalId', '=', professionalId)
      .where('c.deletedAt', 'is', null)
      .executeTakeFirst(),
  );
  return {
    isOn: mailedId !== null,
    hasAddress: email !== null,
    hasStopped: email !== null && (await hasStopped(db, professionalId, email)),
    isUndelivered: Boolean(attempts),
  };
}

/** With it go what they were told and any mail that waits. Answers whether it was on. */
export async function stopMailing({ db }: Tx, clientId: string): Promise<boolean> {
  const stopped = await db.deleteFrom('mailedClients').where('clientId', '=', clientId).returning('clientId').execute();
  return stopped.length > 0;
}

async function startMailing({ db, now }: Tx, clientId: string): Promise<void> {
  await db
    .insertInto('mailedClients')
    .values({ clientId, dueAt: new Date(now) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** A new address has been told nothing yet. */
export async function followNewAddress(tx: Tx, clientId: string, email: string | null): Promise<void> {
  if ((await stopMailing(tx, clientId)) && email) await startMailing(tx, clientId);
}

export async function switchClientMail(
  tx: Tx,
  { professionalId, userId }: ProfessionalActor,
  clientId: string,
  isOn: boolean,
): Promise<ClientMail> {
  await lockProfessional(tx, professionalId);
  const before = await readClientMail(tx, professionalId, clientId);
  if (isOn) {
    if (!before.hasAddress) throw new Failure('clientHasNoEmail');
    if (before.hasStopped) throw new Failure('clientStoppedMail');
    if (!(await readUser(tx.db, userId)).emailConfirmedAt) throw new Failure('senderUnconfirmed');
  }
  await (isOn ? startMailing : stopMailing)(tx, clientId);
  return readClientMail(tx, professionalId, clientId);
}

type Merged = Pick<Row<'clients'>, 'id' | 'email'>;

/** Call it before their visits move. If either was mailed, the one that is kept is, and no address is left misinformed. */
export async function mergeMailing(tx: Tx, kept: Merged, folded: Merged): Promise<void> {
  const { db } = tx;
  if (await db.selectFrom('mailedClients').select('clientId').where('clientId', '=', folded.id).executeTakeFirst()) {
    await startMailing(tx, kept.id);
    const toldToKept = db.selectFrom('clientNotices').select('reservationId').where('clientId', '=', kept.id);
    const notices = db.updateTable('clientNotices').where('clientId', '=', folded.id);
    if ((kept.email ?? folded.email) !== folded.email) await tellOfCancellations(tx, folded.id);
    else await notices.set({ clientId: kept.id }).where('reservationId', 'not in', toldToKept).execute();
  }
  await clientMailIsDue(tx, [kept.id]);
}
