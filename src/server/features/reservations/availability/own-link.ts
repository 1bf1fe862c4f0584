import { type RawBuilder, sql } from 'kysely';

/** Over `professionals as p`: all that being listed takes, with the leave to pay at the shop in place of Stripe. */
export const TAKES_SHOP_BOOKINGS: RawBuilder<boolean> = sql`(p.allows_pay_at_shop and p.is_active
  and not p.awaits_check and p.from_price is not null and p.days <> '[]')`;

/** The key that opens a professional who is not listed, and is booked only by their own clients. Null for any other. */
export const SHOP_KEY: RawBuilder<string | null> =
  sql`case when not p.is_listed and ${TAKES_SHOP_BOOKINGS} then link_key(p.id) end`;

/** The service as it stands for whoever holds this key. */
export function openedBy<Service extends { isListed: boolean; shopKey: string | null }>(
  service: Service,
  linkKey?: string | null,
): Service {
  return linkKey && linkKey === service.shopKey ? { ...service, isListed: true } : service;
}
