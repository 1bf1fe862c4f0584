import { MINUTE } from '#domain/time.ts';
import { pauseAfter, type Tx } from '#server/transaction.ts';

/** Time to take back a slip of the hand in the agenda. */
const PAUSE = MINUTE;

/** These clients' appointments may have changed. Nothing happens for one who is not mailed. */
export async function clientMailIsDue(
  tx: Tx,
  clientIds: (string | null)[],
  when: 'now' | 'afterPause' = 'now',
): Promise<void> {
  await tx.db
    .updateTable('mailedClients')
    .set({ dueAt: new Date(tx.now + (when === 'now' ? pauseAfter(tx) : PAUSE)) })
    .where('clientId', 'in', clientIds)
    .execute();
}
