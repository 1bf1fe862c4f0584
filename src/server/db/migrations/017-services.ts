export const SERVICES = `
alter table services
  add column modes text[] not null default '{store,home}',
  add column home_price integer check (home_price > 0),
  add column is_health_care boolean not null default false,
  add column is_bookable_online boolean not null default true;

update services set is_health_care = true where professional_id in (
  select id from professionals where category_id in (
    select id from categories where is_regulated union select category_id from categories_to_regulate));

-- Which service is the shortest now depends on the place, so search asks the services.
alter table professionals
  add column start_interval integer not null default 15,
  add column sells_in_store boolean not null default true,
  add column sells_at_home boolean not null default true,
  drop column shortest_service_id;
`;
