/** The default is set apart from the column, so that an installation that already exists keeps its categories' rates. */
const SETTINGS = `
alter table installation
  add own_commission integer check (own_commission between 0 and 50),
  add link_secret text not null default gen_random_uuid()::text;
alter table installation alter own_commission set default 3;

create function link_key(professional_id text) returns text language sql stable as $$
  select left(encode(sha256(convert_to(link_secret || professional_id, 'utf8')), 'hex'), 12) from installation
$$;

alter table professionals add allows_pay_at_shop boolean not null default false;
`;

const STANDINGS = `
alter table reservations add own_by text, add no_show_forgiven boolean not null default false;

create table client_standings (
  user_id text collate "C" not null references users,
  professional_id text collate "C" not null references professionals,
  own_by text check (own_by in ('list', 'link')),
  lookalike_ids text[] not null default '{}',
  is_shop_withheld boolean not null default false,
  primary key (user_id, professional_id)
);

-- Until now an account's record was made by its first booking, and an id begins with the time at which it was made.
insert into client_standings (user_id, professional_id, lookalike_ids)
  select c.user_id, c.professional_id, array_agg(earlier.id)
  from clients c join clients earlier using (professional_id, folded_name)
  where c.user_id is not null and earlier.user_id is null and earlier.id < c.id
  group by 1, 2;
`;

export const OWN_CLIENTS: string = SETTINGS + STANDINGS;
