export const RETRIES = `
create table keyed_writes (
  id text collate "C" primary key,
  fingerprint text not null,
  credential text collate "C",
  attempt text not null,
  running_until timestamptz not null,
  has_written boolean not null default false,
  sealed_answer text,
  created_at timestamptz not null default now()
);
create index on keyed_writes (credential) where credential is not null;
create index on keyed_writes (created_at);

create index unpaid_holds on reservations (updated_at) where origin = 'marketplace' and paid_at is null;
create index on notifications (created_at);
create index on notifications (reservation_id) where reservation_id is not null;
create index on contact_requests (reservation_id) where reservation_id is not null;
create index on phone_scans (reservation_id) where reservation_id is not null;
create index expired_checkouts on checkouts (expires_at) where status = 'expired';
alter table notifications
  drop constraint notifications_reservation_id_fkey,
  add foreign key (reservation_id) references reservations on delete cascade;
alter table phone_scans
  drop constraint phone_scans_reservation_id_fkey,
  add foreign key (reservation_id) references reservations on delete cascade;
`;
