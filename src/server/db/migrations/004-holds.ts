export const HOLDS = `
alter table reservations add column held_until timestamptz;
update reservations set held_until = created_at + interval '30 minutes'
  where origin = 'marketplace' and client_id is null;

alter table checkouts add column locale text;

create table blocks (
  id text collate "C" primary key,
  professional_id text collate "C" not null references professionals,
  user_id text collate "C" not null references users,
  hold_id text collate "C",
  held_start timestamptz,
  created_at timestamptz not null
);
create index on blocks (professional_id, user_id);
create index on blocks (user_id);
`;
