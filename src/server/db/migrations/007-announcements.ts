export const ANNOUNCEMENTS = `
alter table mails
  alter column message drop not null,
  add column user_id text collate "C" references users,
  add column facts jsonb not null default '{}',
  add column is_held_back boolean not null default false;
create index on mails (user_id);
`;
