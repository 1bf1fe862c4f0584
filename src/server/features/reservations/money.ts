import { type RawBuilder, sql } from 'kysely';
import type { SaleTerms } from '#domain/money.ts';
import type { RefundStatus } from '#domain/reservation.ts';

// What the books say of `reservations as r`. Billing writes them.

/** Its order's terms, or until it is sold the quoted ones. */
export const TERMS: RawBuilder<SaleTerms> = sql`coalesce(r.quote, (
  select jsonb_build_object('price', price, 'commission', commission,
    'commissionAmount', commission_amount, 'discountAmount', discount_amount)
  from orders where id = r.order_id))`;

export const PRICE: RawBuilder<number> = sql`(${TERMS} ->> 'price')::int`;

const CARD_PAYMENT = sql`from payments where reservation_id = r.id and method = 'card' and not is_duplicate`;

/** Also when the money came too late to confirm it. Not `exists`, which the planner may answer by reading the table. */
export const IS_PAID_BY_CARD: RawBuilder<boolean> = sql`((select 1 ${CARD_PAYMENT}) is not null)`;

export const IS_PAID_AT_SHOP: RawBuilder<boolean> = sql`(r.origin = 'direct' or r.pays_at_shop)`;

export const PAYMENT_INTENT_ID: RawBuilder<string | null> = sql`(select payment_intent_id ${CARD_PAYMENT})`;

export interface RefundSum {
  refundPercentage: number;
  amount: number;
  status: RefundStatus;
}

/** Its refunds as one, with the worst status, which sorts first. A duplicate payment's is no part of its story. */
export const REFUND: RawBuilder<RefundSum | null> = sql`(
  select json_build_object('refundPercentage', sum(f.percentage), 'amount', sum(f.amount), 'status', min(f.status))
  from refunds f where f.reservation_id = r.id and f.amount > 0
    and not (select is_duplicate from payments where id = f.payment_id)
  having count(*) > 0)`;

// What the till says of `orders as o`.

/** Less what was given back. */
export const PAID_AT_TILL: RawBuilder<number> = sql`(
  select coalesce(sum(amount), 0)::int from payments where order_id = o.id and method <> 'card' and not is_void)`;

/** A package's price falls with the sessions that are given back. */
export const PRICE_AT_TILL: RawBuilder<number> = sql`(o.price - case when o.reservation_id is null
  then (select returned_price from packages where id = o.id) else 0 end)`;

/** `owedOf`, for anything but a cancelled visit. */
export const OWED: RawBuilder<number> = sql`(${PRICE_AT_TILL} - o.waived - ${PAID_AT_TILL})`;

/** Back on `reservations as r`: null unless it is paid at the shop and has an order. */
export const AT_TILL: RawBuilder<{ paid: number; waived: number } | null> = sql`case when ${IS_PAID_AT_SHOP} then (
  select json_build_object('paid', ${PAID_AT_TILL}, 'waived', o.waived) from orders o where o.id = r.order_id) end`;
