import { addDays } from '#domain/calendar.ts';
import { deadlineAhead } from '#domain/cancellation.ts';
import { dayOf } from '#domain/time.ts';
import type { Cast } from './login-stories.ts';
import { bookAndPay, freeSlot } from './visits.ts';
import type { World } from './world.ts';

const IN_DAYS = 24;

/** A withdrawn proposal that waits for the demo customer to confirm, and the deadlines of the other stories' moves. */
export function tellDisturbanceStory(world: World, { customer, professional }: Cast): void {
  const { row } = bookAndPay(world, freeSlot(world, professional, addDays(dayOf(world.now), IN_DAYS)), customer);
  row.disturbances = JSON.stringify(['proposal']);

  for (const move of world.rows.reservations.filter(
    ({ moveState }) => moveState === 'requested' || moveState === 'offered',
  )) {
    const deadline = deadlineAhead({ from: move.startsAt.toISOString() }, world.now);
    if (deadline) move[move.moveState === 'requested' ? 'answerBy' : 'chooseBy'] = new Date(deadline);
  }
}
