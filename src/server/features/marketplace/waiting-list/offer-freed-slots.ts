import type { Day } from '#domain/time.ts';
import { fullName } from '#domain/wording.ts';
import { type App, scopeOf } from '#server/app.ts';
import { readUser } from '#server/features/accounts/account.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import { announceFreedTime } from '#server/features/reservations/announce.ts';
import { forEach } from '#server/jobs/for-each.ts';
import { transact, type Tx } from '#server/transaction.ts';
import { type InLine, turnsOn } from './lines.ts';
import { isOver } from './waits.ts';

async function tell(tx: Tx, waiter: InLine, start: number): Promise<void> {
  const { userId, professionalId, serviceId, mode } = waiter;
  const slot = { professionalId, serviceId, mode, from: new Date(start).toISOString() };
  await announceFreedTime(tx, userId, fullName(await readUser(tx.db, waiter.professionalUserId)), slot);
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
