import { couponApplies } from '#domain/money.ts';
import type { Db } from '#server/db/tables.ts';
import { Failure, found } from '#server/failure.ts';

/** Takes the coupon for a hold, and answers its percentage. The caller holds the customer's lock. */
export async function reserveCoupon(
  db: Db,
  id: string,
  hold: { id: string; buyerId: string; commission: number },
): Promise<number> {
  const coupon = found(
    await db
      .selectFrom('coupons')
      .selectAll()
      .where('id', '=', id)
      .where('userId', '=', hold.buyerId)
      .executeTakeFirst(),
  );
  if (coupon.reservationId !== null || coupon.isRedeemed) throw new Failure('couponUnavailable');
  if (!couponApplies(coupon.value, hold.commission)) throw new Failure('couponNotValid');
  await db.updateTable('coupons').set({ reservationId: hold.id }).where('id', '=', id).execute();
  return coupon.value;
}

type Holder = { id: string; couponId: string | null };

async function setCoupon(
  db: Db,
  { id, couponId }: Holder,
  changes: { isRedeemed: boolean; reservationId?: null },
): Promise<void> {
  // Once returned it may serve another reservation, which this one must not disturb.
  if (couponId)
    await db.updateTable('coupons').set(changes).where('id', '=', couponId).where('reservationId', '=', id).execute();
}

export const redeemCoupon = (db: Db, reservation: Holder): Promise<void> =>
  setCoupon(db, reservation, { isRedeemed: true });

export const returnCoupon = (db: Db, reservation: Holder): Promise<void> =>
  setCoupon(db, reservation, { isRedeemed: false, reservationId: null });
