/**
 * Each runs once, in a transaction, and `user_version` counts them. Add to the end; never edit one that was released.
 * When a sealed record changes shape, add one that empties the tables.
 */
export const MIGRATIONS = [
  `create table reservations (
     id text primary key,
     performed_service_id text not null unique,
     starts_at integer not null,
     sealed blob not null
   ) strict;
   create index reservations_by_start on reservations (starts_at, id);
   create table facts (name text primary key, sealed blob not null) strict;`,
  'create table clients (id text primary key, sealed blob not null) strict;',
];
