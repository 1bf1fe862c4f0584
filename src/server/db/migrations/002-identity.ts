export const IDENTITY = `
alter table users
  add column email_confirmed_at timestamptz,
  add column email_disowned_at timestamptz,
  add column predates_confirmation boolean not null default true;
alter table users alter column predates_confirmation set default false;

create table disown_links (
  token_hash text collate "C" primary key,
  user_id text collate "C" not null references users,
  expires_at timestamptz not null
);
create index on disown_links (user_id);
`;
