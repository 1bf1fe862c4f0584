export const CLIENT_RECORDS = `
alter table clients
  add birth_date date,
  add fiscal_code text,
  add billing_address jsonb;

create table visit_notes (
  id text collate "C" primary key,
  client_id text collate "C" not null references clients,
  day date not null,
  text text not null,
  created_at timestamptz not null,
  edited_at timestamptz
);
create index on visit_notes (client_id, day);

create table client_attachments (
  id text collate "C" primary key,
  professional_id text collate "C" not null references professionals,
  client_id text collate "C" not null references clients,
  name text not null,
  media_type text not null,
  extension text not null,
  content bytea not null,
  size integer not null generated always as (octet_length(content)) stored,
  created_at timestamptz not null
);
create index on client_attachments (client_id);
create index on client_attachments (professional_id);
`;
