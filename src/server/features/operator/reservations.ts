import { totalOf } from '#domain/money.ts';
import type { App } from '#server/app.ts';
import type { Row } from '#server/db/tables.ts';
import { closeCheckoutOf } from '#server/features/marketplace/checkout/holds.ts';
import { PAYMENT_INTENT_ID, REFUND, TERMS } from '#server/features/reservations/money.ts';
import { audited, type Operator } from './audit.ts';
import { cancelInFull } from './cancellation.ts';
import { limitOf, type Listing } from './input.ts';
import { accountNamed, nameOfUser } from './look-up.ts';
import { existing } from './refusal.ts';

/** What is booked can tell of a person's health, and the operator has no need of it. */
interface ListedReservation extends Pick<Row<'reservations'>, 'id' | 'startsAt' | 'state'> {
  customer: string;
  professional: string;
  total: number;
  refunded: number;
  refundStatus: string | null;
  paymentIntentId: string | null;
}

/** Those made through Premura. `of` names a reservation, its payment at Stripe or an account. */
export async function listReservations(
  { db }: App,
  { of, ...listing }: Listing & { of?: string },
): Promise<ListedReservation[]> {
  const reservations = db
    .selectFrom('reservations as r')
    .innerJoin('users as buyer', 'buyer.id', 'r.buyerId')
    .innerJoin('professionals as p', 'p.id', 'r.professionalId')
    .innerJoin('users as owner', 'owner.id', 'p.userId')
    .select(['r.id', 'startsAt', 'state', 'buyer.email as customer', nameOfUser('owner').as('professional')])
    .select([TERMS.as('terms'), REFUND.as('refund'), PAYMENT_INTENT_ID.as('paymentIntentId')])
    .orderBy('startsAt', 'desc')
    .limit(limitOf(listing));
  const list = async (query: typeof reservations): Promise<ListedReservation[]> =>
    (await query.execute()).map(({ terms, refund, paymentIntentId, ...reservation }) => ({
      ...reservation,
      total: totalOf(terms),
      refunded: refund?.amount ?? 0,
      refundStatus: refund?.status ?? null,
      paymentIntentId,
    }));
  if (of === undefined) return list(reservations);
  const paid = await db
    .selectFrom('payments')
    .select('reservationId')
    .where('paymentIntentId', '=', of)
    .executeTakeFirst();
  const byId = await list(reservations.where('r.id', '=', paid?.reservationId ?? of.toLowerCase()));
  if (byId.length > 0) return byId;
  const { id, professionalId } = await accountNamed(db, of, 'reservation, payment or account');
  return list(reservations.where(professionalId ? 'r.professionalId' : 'r.buyerId', '=', professionalId ?? id));
}

export async function cancelReservation(
  app: App,
  operator: Operator,
  id: string,
): Promise<{ id: string; state: string; refunded: number }> {
  const cancelled = await audited(app, operator, 'reservations cancel', async (tx) => {
    existing(
      await tx.db.selectFrom('reservations').select('id').where('id', '=', id).executeTakeFirst(),
      `reservation ${id}`,
    );
    return { id, state: 'cancelled', refunded: await cancelInFull(tx, id) };
  });
  await closeCheckoutOf(app, id);
  return cancelled;
}
