import { type RawBuilder, sql } from 'kysely';
import { IS_LIVE } from '#server/features/reservations/states.ts';

/** It is in the professional's own books, and may still be owed. */
export const SOLD_AT_SHOP: RawBuilder<boolean> = sql`(pays_at_shop and coalesce(order_id, package_id) is not null)`;

/** The record `clients as c` holds the professional's own writing or dealings. */
export const HOLDS_OWN_WORK: RawBuilder<boolean> = sql`(c.is_joined or (c.deleted_at is null and (
  num_nonnulls(c.phone_number, c.email, c.notes, c.birth_date, c.fiscal_code, c.billing_address) > 0
  or exists (select from visit_notes where client_id = c.id)
  or exists (select from client_attachments where client_id = c.id)
  or exists (select from orders where client_id = c.id and payer_id is null)
  or exists (select from reservations r
    where client_id = c.id and ((origin = 'direct' and ${IS_LIVE}) or ${SOLD_AT_SHOP})))))`;
