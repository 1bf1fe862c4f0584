import { addDays } from '#domain/calendar.ts';
import { dayOf } from '#domain/time.ts';
import type { Cast } from './login-stories.ts';
import { bookDirectly, freeSlot } from './visits.ts';
import type { World } from './world.ts';

/** Two invented clients to remind on the next working day. The first is mailed too, and has heard nothing yet. */
export function tellReminderStory(world: World, { professional }: Cast): void {
  const { rows, now } = world;
  const [mailed] = ['Teodora Sangalli', 'Ubaldo Crippa'].flatMap((name, index) => {
    bookDirectly(world, freeSlot(world, professional, addDays(dayOf(now), 1)), name);
    const own = rows.clients.filter(({ id }) => id === professional.clientIds.get(name));
    // No line starts with these digits, so nobody real is called.
    return own.map((client) => Object.assign(client, { phoneNumber: `+39020000970${index}` }));
  });
  if (!mailed) return;
  mailed.email = 'teodora.sangalli@example.com';
  rows.mailedClients.push({ clientId: mailed.id, dueAt: new Date(now) });
}
