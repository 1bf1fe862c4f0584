import { nextReminderAt } from '#domain/client-notices.ts';
import { DAY, HOUR } from '#domain/time.ts';
import type { App } from '#server/app.ts';
import { countAttempt } from '#server/db/throttles.ts';
import { post } from '#server/features/messaging/outbox.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import { forEach } from '#server/jobs/for-each.ts';
import { transact, type Tx } from '#server/transaction.ts';
import { hasStopped } from './mailboxes.ts';
import { type Untold, untoldOf } from './untold.ts';

/** From one professional in 24 hours. What is over them waits, and then leaves as one mail. */
const DAILY_MAILS = { toOneAddress: 10, inAll: 300 };

async function isWithinLimits({ db }: Tx, { professionalId, email }: Untold): Promise<boolean> {
  const count = async (key: string): Promise<number> => (await countAttempt(db, `client mail ${key}`, DAY)).count;
  if ((await count(`${professionalId} ${email}`)) > DAILY_MAILS.toOneAddress) return false;
  return (await count(professionalId)) <= DAILY_MAILS.inAll;
}

/** Answers when to look again. */
async function queueIfUntold(tx: Tx, clientId: string): Promise<number | null> {
  const untold = await untoldOf(tx, clientId);
  if (!untold) return null;
  const { professionalId, professional, email: to, notices, ahead } = untold;
  const isWaiting = await tx.db.selectFrom('mails').select('id').where('clientId', '=', clientId).executeTakeFirst();
  if (notices.length > 0 && !isWaiting && !(await hasStopped(tx.db, professionalId, to))) {
    if (!(await isWithinLimits(tx, untold))) return tx.now + HOUR;
    await post(tx, { kind: 'clientNotice', userId: professional.userId, clientId });
  }
  return nextReminderAt(ahead, tx.now);
}

export async function queueClientMails(app: App): Promise<void> {
  const due = await app.db
    .selectFrom('mailedClients')
    .innerJoin('clients', 'clients.id', 'clientId')
    .select(['id', 'professionalId'])
    .where('dueAt', '<=', new Date(app.clock.now()))
    .execute();
  await forEach(app, due, ({ id, professionalId }) =>
    transact(app, async (tx) => {
      await lockProfessional(tx, professionalId);
      const own = tx.db.updateTable('mailedClients').where('clientId', '=', id);
      const isStillDue = own.set({ dueAt: null }).where('dueAt', '<=', new Date(tx.now)).returning('clientId');
      if (!(await isStillDue.executeTakeFirst())) return;
      const next = await queueIfUntold(tx, id);
      if (next) await own.set({ dueAt: new Date(next) }).execute();
    }),
  );
}
