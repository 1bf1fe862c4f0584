import type { App } from '#server/app.ts';
import { closeCheckoutOf } from '#server/features/marketplace/checkout/holds.ts';
import { audited, type Operator } from './audit.ts';
import { cancelInFull } from './cancellation.ts';
import { existing } from './refusal.ts';

export async function cancelReservation(
  app: App,
  operator: Operator,
  id: string,
  expectedRefundable?: number,
): Promise<{ id: string; state: string; refunded: number }> {
  const cancelled = await audited(app, operator, 'reservations cancel', async (tx) => {
    existing(
      await tx.db.selectFrom('reservations').select('id').where('id', '=', id).executeTakeFirst(),
      `reservation ${id}`,
    );
    return { id, state: 'cancelled', refunded: await cancelInFull(tx, id, expectedRefundable) };
  });
  await closeCheckoutOf(app, id);
  return cancelled;
}
