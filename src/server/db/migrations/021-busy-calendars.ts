export const BUSY_CALENDARS = `
create table busy_calendars (
  id text collate "C" primary key,
  professional_id text collate "C" not null references professionals,
  url text not null,
  name text,
  read_at timestamptz not null,
  tried_at timestamptz not null,
  attempt integer not null default 0,
  fault text,
  failing_since timestamptz,
  is_fault_told boolean not null default false,
  copy_count integer not null default 0,
  unreadable_count integer not null default 0
);
create index on busy_calendars (professional_id);
create index on busy_calendars (tried_at);

create table busy_times (
  calendar_id text collate "C" not null references busy_calendars on delete cascade,
  professional_id text collate "C" not null references professionals,
  starts_at timestamptz not null,
  ends_at timestamptz not null check (ends_at > starts_at),
  primary key (calendar_id, starts_at)
);
create index on busy_times (professional_id, ends_at, starts_at);

create table clashes (
  reservation_id text collate "C" primary key references reservations on delete cascade,
  professional_id text collate "C" not null references professionals,
  starts_at timestamptz not null
);
create index on clashes (professional_id);
`;
