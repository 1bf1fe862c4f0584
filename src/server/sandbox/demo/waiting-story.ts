import { bookableStarts } from '#domain/availability.ts';
import { addDays } from '#domain/calendar.ts';
import { dayOf, singleDay } from '#domain/time.ts';
import { nth } from './dice.ts';
import type { Cast } from './login-stories.ts';
import { bookAndPay, freeSlot, inShop, slotAt } from './visits.ts';
import type { World } from './world.ts';

const FULL_IN_DAYS = 17;

/** A full day that the demo customer is waiting for: cancel one of its appointments, and they are told. */
export function tellWaitingStory(world: World, { customer, professional, regulars }: Cast): void {
  const day = dayOf(freeSlot(world, professional, addDays(dayOf(world.now), FULL_IN_DAYS)).from);
  const service = nth(
    professional.services.toSorted((a, b) => a.duration - b.duration),
    0,
  );
  const firstFree = (): number | undefined =>
    bookableStarts(professional.calendar, inShop(professional, service), singleDay(day), world.now)[0];
  for (let from = firstFree(); from !== undefined; from = firstFree()) {
    bookAndPay(world, slotAt(professional, service, from), world.dice.pick(regulars));
  }
  world.rows.waits.push({
    id: world.dice.id(),
    userId: customer.user.id,
    professionalId: professional.id,
    serviceId: service.id,
    mode: 'store',
    day,
    seenStarts: '[]',
  });
}
