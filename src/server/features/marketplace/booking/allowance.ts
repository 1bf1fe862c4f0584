import { sql } from 'kysely';
import { holdMinutesLeft } from '#domain/holds.ts';
import { HOLD_MINUTES } from '#domain/limits.ts';
import { DAY, MINUTE } from '#domain/time.ts';
import type { Scope } from '#server/app.ts';
import { type Blanks, precompiled } from '#server/db/precompiled.ts';
import { Failure } from '#server/failure.ts';
import { refuseIfBlocked } from '#server/features/marketplace/blocking/refusal.ts';

/** A hold that was paid has a client, and costs nothing of the allowance. */
const findUnpaidSpans = precompiled((db, values: Blanks<{ buyerId: string; professionalId: string; since: Date }>) =>
  db
    .selectFrom('reservations')
    .select('createdAt')
    .select(sql<Date>`case when state = 'held' then held_until else least(held_until, updated_at) end`.as('endedAt'))
    .where('buyerId', '=', values.buyerId)
    .where('professionalId', '=', values.professionalId)
    .where('clientId', 'is', null)
    .where('heldUntil', 'is not', null)
    .where('createdAt', '>', values.since),
);

/** For how many minutes this customer may now hold this professional's time. Throws if they may not at all. */
export async function allowedMinutes({ db, now }: Scope, professionalId: string, buyerId: string): Promise<number> {
  await refuseIfBlocked(db, professionalId, buyerId);
  const since = new Date(now - DAY - HOLD_MINUTES * MINUTE);
  const spans = await findUnpaidSpans(db, { buyerId, professionalId, since });
  const minutes = holdMinutesLeft(
    spans.map(({ createdAt, endedAt }) => ({ from: createdAt.getTime(), to: endedAt.getTime() })),
    now,
  );
  if (minutes === 0) throw new Failure('heldTooLong');
  return minutes;
}
