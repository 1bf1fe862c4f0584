export const PRACTICE = `
alter table reservations add column client_erased boolean not null default false;

-- Clients deleted until now lose what deleting one takes from their bookings.
update reservations set client_erased = true where client_id in (select id from clients where deleted_at is not null);
update reservations
  set additional_info = null, cancellation_reason = null, cancellation_note = null, move_message = null,
    address = case when mode = 'home' then '' else address end, lng = null, lat = null
  where client_erased and origin = 'direct';
`;
