import { type Expression, type RawBuilder, sql } from 'kysely';
import { holdMinutesLeft } from '#domain/holds.ts';
import { HOLD_MINUTES } from '#domain/limits.ts';
import { DAY, type Interval, MINUTE } from '#domain/time.ts';
import type { Scope } from '#server/app.ts';
import { epochMs } from '#server/db/instants.ts';
import { Failure } from '#server/failure.ts';
import { blockRefusal, type Id, isBlocked } from '#server/features/marketplace/blocking/refusal.ts';

/** How a customer stands with a professional. */
export interface Standing {
  isBlocked: boolean;
  /** When they held the professional's time without paying. */
  unpaid: Interval[];
}

/** A hold made earlier has no minute left that counts. */
export const countedSince = (now: number): Date => new Date(now - DAY - HOLD_MINUTES * MINUTE);

/** A hold that was confirmed costs nothing of the allowance. */
export const standingOf = (
  professionalId: Id,
  buyerId: Id,
  since: Date | Expression<Date>,
): RawBuilder<Standing> => sql`
  json_build_object('isBlocked', ${isBlocked(professionalId, buyerId)}, 'unpaid', array(
    select json_build_object('from', ${epochMs('createdAt')}, 'to', ${epochMs('endedAt')})
    from reservations,
      lateral (select case when state = 'held' then held_until else least(held_until, updated_at) end) ending (ended_at)
    where buyer_id = ${buyerId} and professional_id = ${professionalId}
      and confirmed_at is null and held_until is not null and created_at > ${since}))`;

/** For how many minutes the customer may now hold the professional's time. Throws if they may not at all. */
export function allowedMinutes(standing: Standing, now: number): number {
  if (standing.isBlocked) throw blockRefusal();
  const minutes = holdMinutesLeft(standing.unpaid, now);
  if (minutes === 0) throw new Failure('heldTooLong');
  return minutes;
}

export async function readAllowance({ db, now }: Scope, professionalId: string, buyerId: string): Promise<number> {
  const query = db.selectNoFrom(standingOf(professionalId, buyerId, countedSince(now)).as('standing'));
  return allowedMinutes((await query.executeTakeFirstOrThrow()).standing, now);
}
