import { sql } from 'kysely';
import type { Page } from '#contract/client.ts';
import type { Party } from '#contract/models/backoffice/people.ts';
import type { App } from '#server/app.ts';
import { newId } from '#server/db/ids.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import { audited, type Operator } from './audit.ts';
import { listed, type Listing, nameIfGiven, percentFrom } from './input.ts';
import { accountNamed, partyOf } from './look-up.ts';
import { existing, refusal } from './refusal.ts';

const SHOWN = ['coupons.id', 'code', 'value as percent'] as const;

interface Coupon {
  id: string;
  code: string;
  percent: number;
}

type CouponStatus = 'redeemed' | 'unused' | 'held';

export async function listCoupons(
  { db }: App,
  { account, ...listing }: Listing & { account?: string },
): Promise<Page<Coupon & { status: CouponStatus; customer: Party }>> {
  const status = sql<CouponStatus>`case when is_redeemed then 'redeemed' when reservation_id is null then 'unused' else 'held' end`;
  let coupons = db
    .selectFrom('coupons')
    .innerJoin('users', 'users.id', 'userId')
    .select([...SHOWN, status.as('status'), partyOf('users').as('customer')]);
  if (account !== undefined) coupons = coupons.where('userId', '=', (await accountNamed(db, account)).id);
  return listed(coupons.orderBy('coupons.id', 'desc'), listing);
}

export function addCoupon(
  app: App,
  operator: Operator,
  input: { account: string; percent: number; code?: string },
): Promise<Coupon & { userId: string }> {
  return audited(app, operator, 'coupons add', async ({ db }) => {
    const { id: userId, role } = await accountNamed(db, input.account);
    if (role !== 'user') throw refusal('notACustomer');
    const value = percentFrom(1, input.percent);
    return db
      .insertInto('coupons')
      .values({ id: newId(), userId, code: nameIfGiven('code', input.code) ?? `SCONTO${value}`, value })
      .returning([...SHOWN, 'userId'])
      .executeTakeFirstOrThrow();
  });
}

export function removeCoupon(app: App, operator: Operator, id: string): Promise<Coupon & { userId: string }> {
  return audited(app, operator, 'coupons remove', async (tx) => {
    const { db } = tx;
    const holder = db.selectFrom('coupons').select('userId').where('id', '=', id);
    const named = db
      .selectFrom('reservations')
      .select('professionalId')
      .where('buyerId', '=', holder)
      .where('couponId', '=', id);
    for (const { professionalId } of await named.orderBy('professionalId').execute())
      await lockProfessional(tx, professionalId);
    // The customer's lock, under which a booking takes a coupon.
    existing(
      await db.selectFrom('users').select('id').where('id', '=', holder).forNoKeyUpdate().executeTakeFirst(),
      `coupon ${id}`,
    );
    const { reservationId, isRedeemed } = await holder
      .select(['reservationId', 'isRedeemed'])
      .executeTakeFirstOrThrow();
    if (reservationId || isRedeemed) throw refusal('couponTaken');
    // Holds that ended, and bookings refunded in full, still name it. They keep their discount.
    await db
      .updateTable('reservations')
      .set({ couponId: null })
      .where('buyerId', '=', holder)
      .where('couponId', '=', id)
      .execute();
    return db
      .deleteFrom('coupons')
      .where('id', '=', id)
      .returning([...SHOWN, 'userId'])
      .executeTakeFirstOrThrow();
  });
}
