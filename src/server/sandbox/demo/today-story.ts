import { bookableStarts } from '#domain/availability.ts';
import { boundsOf, DAY, dayOf, instantOf, singleDay } from '#domain/time.ts';
import { Dice, nth } from './dice.ts';
import type { Cast } from './login-stories.ts';
import type { Professional, Service } from './professionals.ts';
import { bookDirectly, inShop, reserve, type Slot, slotAt } from './visits.ts';
import type { World } from './world.ts';

const EVENING = 19 * 60;

/** Today's free start nearest to the evening, open or not, so that the day's times stay on sale. */
function eveningSlot({ now }: World, professional: Professional, service: Service): Slot {
  const day = singleDay(dayOf(now));
  const allDay = { ...professional.calendar, extraOpenings: [boundsOf(day)] };
  const distance = (from: number): number => Math.abs(from - instantOf(day.firstDay, EVENING));
  const starts = bookableStarts(allDay, inShop(professional, service), day, boundsOf(day).from - DAY);
  const [from] = starts.toSorted((a, b) => distance(a) - distance(b));
  if (from === undefined) throw new Error('The demo professional has no time left today');
  return slotAt(professional, service, from);
}

/** Two visits wait to be marked done today: the next session of the first package, and one of a client with a debt. */
export function tellTodayStory(shared: World, { professional }: Cast): void {
  const world = { ...shared, dice: new Dice('today') };
  const sessions = world.rows.reservations.filter((row) => row.packageId && row.professionalId === professional.id);
  const { clientId, packageId, serviceId, quote, ownQuote } = nth(sessions, 0);
  const service = professional.services.find(({ id }) => id === serviceId) ?? nth(professional.services, 0);
  reserve(world, eveningSlot(world, professional, service), { origin: 'direct', clientId, packageId, quote, ownQuote });

  const slot = eveningSlot(world, professional, nth(professional.services, 0));
  bookDirectly(world, slot, 'Ernesto Bellini', { state: 'confirmed', performedAt: null });
}
