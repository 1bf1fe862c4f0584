import { DAY } from '#domain/time.ts';
import type { App } from '#server/app.ts';
import { PaymentsUnreachable } from '#server/gateways/payments/payment-gateway.ts';
import { followAccount } from './connect.ts';

// Stripe rations reads. This is at most two a second from all processes together, and gets through 100,000 accounts in a day.
const BATCH = 30;
const BATCH_EVERY_MS = 15_000;
const ROUND_EVERY_MS = DAY;

/** One at a time, and no further while Stripe is out of reach. Answers how many it tried: those that failed wait a round. */
async function followEach(app: App, accountIds: string[]): Promise<number> {
  for (const [index, accountId] of accountIds.entries()) {
    try {
      await followAccount(app, accountId);
    } catch (err) {
      app.log.warn({ err }, 'account left for the next round');
      if (err instanceof PaymentsUnreachable) return index + 1;
    }
  }
  return accountIds.length;
}

/** Stripe gives up on an `account.updated` after three days, so every account is also read once a day. */
export async function sweepAccounts(app: App): Promise<void> {
  const now = Date.now();
  const turn = await app.db
    .updateTable('accountSweep')
    .set((eb) => ({
      nextAt: new Date(now + BATCH_EVERY_MS),
      roundStartedAt: eb
        .case()
        .when('afterAccountId', '=', '')
        .then(new Date(now))
        .else(eb.ref('roundStartedAt'))
        .end(),
    }))
    .where('nextAt', '<=', new Date(now))
    .returningAll()
    .executeTakeFirst();
  if (!turn) return;

  const batch = await app.db
    .selectFrom('professionals')
    .innerJoin('users', 'users.id', 'professionals.userId')
    .select('stripeAccountId')
    .where('users.deletedAt', 'is', null)
    .where('stripeAccountId', '>', turn.afterAccountId)
    .orderBy('stripeAccountId')
    .limit(BATCH)
    .execute();
  const accountIds = batch.flatMap(({ stripeAccountId }) => stripeAccountId ?? []);
  const tried = await followEach(app, accountIds);

  const isRoundOver = tried === accountIds.length && tried < BATCH;
  const nextRound = {
    afterAccountId: '',
    nextAt: new Date(Math.max(+turn.roundStartedAt + ROUND_EVERY_MS, +turn.nextAt)),
  };
  await app.db
    .updateTable('accountSweep')
    .set(isRoundOver ? nextRound : { afterAccountId: accountIds[tried - 1] })
    // After a slow batch, another process may have gone further.
    .where('afterAccountId', '=', turn.afterAccountId)
    .execute();
}
