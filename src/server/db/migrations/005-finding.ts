/** The rounding of `blurred`, digit for digit. */
const shown = (axis: 'lng' | 'lat'): string =>
  `case when does_service_in_store then ${axis} else floor(${axis} * 100 + 0.5) / 100 end`;
const POSITION = `ll_to_earth(${shown('lat')}, ${shown('lng')})`;

export const FINDING = `
-- With no shop, the position is a home. All that search reads is derived from the rounded one.
alter table professionals drop column position, drop column reach;
alter table professionals
  add column public_lng double precision generated always as (${shown('lng')}) stored,
  add column public_lat double precision generated always as (${shown('lat')}) stored,
  add column position cube generated always as (${POSITION}) stored,
  add column reach cube generated always as (earth_box(${POSITION}, range * 1000)) stored;
create index listed_shops on professionals using gist (position) where is_listed and does_service_in_store;
create index listed_shops_by_category on professionals using gist (category_id, position) where is_listed and does_service_in_store;
create index listed_home_visits on professionals using gist (reach) where is_listed and does_service_at_home and range > 0;
analyze professionals;

-- A calendar tells homes from the shop, and is still read from the index alone.
drop index calendars;
create index calendars on reservations (professional_id, starts_at) include (ends_at, state, lng, lat, mode);
`;
