import { newId } from '#server/db/ids.ts';
import type { Locked } from '#server/features/reservations/transitions.ts';

/** Turns the time that a reservation has just left into time off, before the waiting list can be offered it. */
export async function blockVacatedTime({ tx, row }: Locked): Promise<void> {
  const { professionalId, startsAt, endsAt } = row;
  if (endsAt.getTime() <= tx.now) return;
  const covering = await tx.db
    .selectFrom('periods')
    .select('id')
    .where('professionalId', '=', professionalId)
    .where('kind', '=', 'timeOff')
    .where('startsAt', '<=', startsAt)
    .where('endsAt', '>=', endsAt)
    .executeTakeFirst();
  if (!covering)
    await tx.db
      .insertInto('periods')
      .values({ id: newId(), professionalId, kind: 'timeOff', startsAt, endsAt })
      .execute();
}
