import { HOUR } from '#domain/time.ts';
import { nth } from './dice.ts';
import type { Cast } from './login-stories.ts';
import type { World } from './world.ts';

/** A message that waits in the backoffice's queue, beside the cases and the registrations. */
export function tellBackofficeStory({ rows, dice, now }: World, { regulars }: Cast): void {
  const { user } = nth(regulars, 0);
  rows.contactRequests.push({
    id: dice.id(),
    type: 'support',
    userId: user.id,
    email: user.email,
    text: 'Buongiorno, vorrei regalare una seduta a mia madre: posso pagarla io? (Messaggio inventato per la demo.)',
    createdAt: new Date(now - 5 * HOUR),
  });
}
