import { keepClosed } from '#server/features/reservations/availability/periods.ts';
import type { Locked } from '#server/features/reservations/transitions.ts';

/** Turns the time that a reservation has just left into time off, before the waiting list can be offered it. */
export async function blockVacatedTime({ tx, row }: Locked): Promise<void> {
  const { professionalId, startsAt, endsAt } = row;
  if (endsAt.getTime() <= tx.now) return;
  await keepClosed(tx, professionalId, { from: startsAt.getTime(), to: endsAt.getTime() });
}
