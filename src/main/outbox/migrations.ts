/**
 * Each runs once, in a transaction, and `user_version` counts them. Add to the end; never edit one that was released,
 * and never empty a table: nobody else has this work.
 */
export const MIGRATIONS = [
  `create table entries (
     key text primary key,
     position integer not null,
     sent_at integer,
     sealed blob not null
   ) strict;
   create table renamed (shown text primary key, actual text not null, made_at integer not null) strict;`,
];
