export const CLIENT_MAIL = `
create table mailed_clients (
  client_id text collate "C" primary key references clients on delete cascade,
  due_at timestamptz
);
create index on mailed_clients (due_at) where due_at is not null;

create table client_notices (
  client_id text collate "C" not null references mailed_clients on delete cascade,
  reservation_id text collate "C" not null references reservations,
  starts_at timestamptz not null,
  ends_at timestamptz not null,
  place text not null,
  is_reminded boolean not null,
  primary key (client_id, reservation_id)
);
create index on client_notices (reservation_id);

create table client_mailboxes (
  professional_id text collate "C" not null references professionals,
  email_hash text collate "C" not null,
  token text collate "C" not null unique,
  is_stopped boolean not null default false,
  primary key (professional_id, email_hash)
);

alter table mails add client_id text collate "C" unique references mailed_clients on delete cascade;
`;
