const RELATIVES = `
create table relatives (
  id text collate "C" primary key,
  user_id text collate "C" not null references users,
  first_name text not null,
  last_name text not null,
  deleted_at timestamptz
);
create index on relatives (user_id);

create table relative_clients (
  relative_id text collate "C" not null references relatives,
  professional_id text collate "C" not null references professionals,
  client_id text collate "C" not null references clients on delete cascade,
  primary key (relative_id, professional_id)
);
create index on relative_clients (client_id);
create index on relative_clients (professional_id);

alter table reservations add relative_id text collate "C" references relatives;
create index on reservations (relative_id) where relative_id is not null;
`;

const SAME_PERSON = `
alter table clients add is_joined boolean not null default false, add own_name text;
create index on clients (professional_id, email) where email is not null;

create function name_key(name text) returns text language sql immutable as $$
  select string_agg(word, ' ' order by word collate "C") from regexp_split_to_table(
    translate(lower(regexp_replace(normalize(name, nfd), '[\\u0300-\\u036f]', '', 'g')), '''’‘\`´ʼ', ''), '[\\s,]+') word
$$;

create table distinct_clients (
  client_id text collate "C" not null references clients on delete cascade,
  other_id text collate "C" not null references clients on delete cascade,
  primary key (client_id, other_id),
  check (client_id < other_id)
);
create index on distinct_clients (other_id);

-- Until now a customer's new name reached a client list only with their next booking.
update clients c set name = trim(u.first_name || ' ' || u.last_name) from users u
  where u.id = c.user_id and c.deleted_at is null and c.name <> trim(u.first_name || ' ' || u.last_name);
`;

export const PEOPLE: string = RELATIVES + SAME_PERSON;
