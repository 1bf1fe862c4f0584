/**
 * Only a condition on the expiry may use `live_holds`, or stale statistics have one customer's holds looked for among
 * everybody's. Without `dealings`, a customer's past with a professional is found by reading all of the professional's.
 */
export const BOOKING_INDEXES = `
drop index live_holds;
create index live_holds on reservations (hold_expires_at) where state = 'held' and hold_expires_at is not null;
create index dealings on reservations (buyer_id, professional_id) where buyer_id is not null;
`;
