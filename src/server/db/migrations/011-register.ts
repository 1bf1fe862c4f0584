export const REGISTER = `
alter table categories add column is_regulated boolean not null default false;

-- The starter categories that are health professions by law, where the operator has not made something else of them.
create table categories_to_regulate (category_id text collate "C" primary key references categories);
insert into categories_to_regulate select id from categories where (icon, lower(name)) in (
  ('physiotherapy', 'fisioterapia'), ('nutrition', 'nutrizione'), ('psychology', 'psicologia'),
  ('podiatry', 'podologia'), ('nursing', 'assistenza infermieristica'));

create table register_checks (
  professional_id text collate "C" primary key references professionals,
  status text not null default 'missing',
  details jsonb,
  number_key text,
  approved jsonb,
  approved_at timestamptz,
  reason text,
  submitted_at timestamptz,
  operator_told_at timestamptz,
  exempt_since timestamptz,
  asked_in_category_id text collate "C" not null references categories,
  grace_until timestamptz,
  last_notice text,
  due_at timestamptz
);
create index on register_checks (due_at) where due_at is not null;
create index on register_checks (number_key) where number_key is not null;
create index on register_checks (status) where exempt_since is null;

-- Search, free times, booking and the waiting list all go by is_listed, and its indexes go with it.
alter table professionals drop column is_listed, add column awaits_check boolean not null default false;
alter table professionals add column is_listed boolean
  generated always as (is_active and payments_enabled and from_price is not null and days <> '[]' and not awaits_check) stored;
create index listed_shops on professionals using gist (position) where is_listed and does_service_in_store;
create index listed_shops_by_category on professionals using gist (category_id, position) where is_listed and does_service_in_store;
create index listed_home_visits on professionals using gist (reach) where is_listed and does_service_at_home and range > 0;
analyze professionals;
`;
