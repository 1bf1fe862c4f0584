export const IDENTITY = `
alter table users
  add column email_confirmed_at timestamptz,
  add column pending_email text,
  add column disowned_email text,
  add column predates_confirmation boolean not null default true;
alter table users alter column predates_confirmation set default false;
create index on users (disowned_email) where disowned_email is not null;

create table email_confirmations (
  token_hash text collate "C" primary key,
  user_id text collate "C" not null references users,
  email text not null,
  code_hash text not null,
  tries integer not null default 0,
  expires_at timestamptz not null
);
create index on email_confirmations (user_id);

create table disown_links (
  token_hash text collate "C" primary key,
  user_id text collate "C" not null references users,
  email text not null,
  expires_at timestamptz not null
);
create index on disown_links (user_id);

alter table password_resets add column is_vouched boolean not null default false;

alter table sessions
  add column id text collate "C" unique,
  add column device text,
  add column last_used_at timestamptz;
update sessions set id = left(md5(token_hash), 24);
alter table sessions alter column id set not null;

create table second_factors (
  user_id text collate "C" primary key references users,
  secret text not null,
  is_on boolean not null default false,
  last_step integer not null default 0,
  recovery_hashes text[] not null default '{}'
);
`;
