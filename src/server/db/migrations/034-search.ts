/** A search in a city ranks a thousand professionals. These rows hold only what it reads, and are a third as wide as theirs. */
const ENTRIES = `
create table search_entries (
  lng float8 not null,
  lat float8 not null,
  -- How far they go for a home visit, as a chord in metres. 0: they sell none.
  reach float8 not null,
  performed_count integer not null,
  has_shop boolean not null,
  sells_all_everywhere boolean not null,
  id text collate "C" primary key references professionals on delete cascade,
  category_id text collate "C" not null,
  position cube not null,
  tags_ids text[] not null,
  profession_stems tsvector not null,
  -- A service's stems share a position. Their weight is A if it is sold at both places, B in the shop, C at home.
  -- One that is likely to suit anybody also has the stem *.
  service_stems tsvector not null,
  rating float8,
  range integer not null,
  band integer generated always as (floor(lat * 10)) stored,
  -- A little more than their home visits cover.
  south float8 generated always as (lat - range / 111.0) stored,
  north float8 generated always as (lat + range / 111.0) stored,
  west float8 generated always as (lng - range / 111.0 / cos(radians(least(abs(lat) + 1, 89)))) stored,
  east float8 generated always as (lng + range / 111.0 / cos(radians(least(abs(lat) + 1, 89)))) stored
) with (fillfactor = 90);

create function general_words() returns tsquery immutable return to_tsquery('italian',
  'prima | primo | valutazione | iniziale | introduttiva | conoscitivo | first | initial | assessment | '
  'visita | seduta | colloquio | consulenza | consulto | lezione | incontro | session | consultation');

create function enter_professionals(ids text[]) returns void language plpgsql as $$
begin
  with fresh as (
    select public_lng, public_lat, case when at_home then gc_to_sec(range * 1000) else 0 end, performed_count, in_store,
      coalesce(is_even, true), id, category_id, ll_to_earth(public_lat, public_lng), tags_ids, plain_stems(profession),
      coalesce(stems, '')::tsvector, rating, range
    from professionals p, lateral (
      select does_service_in_store and sells_in_store as in_store, does_service_at_home and range > 0 and sells_at_home as at_home
    ) places, lateral (
      select string_agg(format('%L:%s%s', stem, number, weight), ' ') as stems, bool_and(weight = 'A') as is_even from (
        select name_stems, row_number() over (order by s.id) as number,
          case when 'home' <> all(modes) then 'B' when 'store' <> all(modes) then 'C' else 'A' end as weight
        from services s where professional_id = p.id and deleted_at is null and is_bookable_online
      ) sold, unnest(tsvector_to_array(name_stems) || case when name_stems @@ general_words() then array['*'] end) stem
    ) offered
    where id = any(ids) and is_listed and (in_store or at_home)),
  gone as (delete from search_entries where id = any(ids) and id not in (select id from fresh))
  insert into search_entries select * from fresh on conflict (id) do update
  set (lng, lat, reach, performed_count, has_shop, sells_all_everywhere, category_id,
      position, tags_ids, profession_stems, service_stems, rating, range)
    = (excluded.lng, excluded.lat, excluded.reach, excluded.performed_count, excluded.has_shop, excluded.sells_all_everywhere, excluded.category_id,
      excluded.position, excluded.tags_ids, excluded.profession_stems, excluded.service_stems, excluded.rating, excluded.range);
end $$;
select enter_professionals(array(select id from professionals));
`;

/** An entry is written only under its professional's lock, so it is never made from rows that are out of date. */
const TRIGGERS = `
create function enter_professional() returns trigger language plpgsql set plan_cache_mode = force_generic_plan set enable_seqscan = off as $$
declare
  professional text;
begin
  if tg_table_name = 'professionals' then professional := new.id;
  else select id into professional from professionals where id = coalesce(new.professional_id, old.professional_id) for no key update;
  end if;
  perform enter_professionals(array[professional]);
  return null;
end $$;
create trigger entered after insert or delete or update of name, modes, is_bookable_online, deleted_at on services
  for each row execute function enter_professional();
create trigger entered after insert on professionals for each row when (new.is_listed) execute function enter_professional();
create trigger reentered after update on professionals for each row
  when ((new.is_listed or old.is_listed) and
    (new.is_listed, new.category_id, new.tags_ids, new.profession, new.public_lng, new.public_lat, new.range, new.rating, new.performed_count,
      new.does_service_in_store, new.does_service_at_home, new.sells_in_store, new.sells_at_home) is distinct from
    (old.is_listed, old.category_id, old.tags_ids, old.profession, old.public_lng, old.public_lat, old.range, old.rating, old.performed_count,
      old.does_service_in_store, old.does_service_at_home, old.sells_in_store, old.sells_at_home))
  execute function enter_professional();
`;

/** B-trees over bands of latitude, which are several times quicker than GiST over cubes. */
const INDEXES = `
alter table professionals drop position, drop reach;
create index on search_entries (category_id, band, lng, lat);
create index on search_entries (category_id, lat, south, north, west, east) where range > 15 and reach > 0;

-- Each stem#category, and @each cell of half a degree that comes within 50 km: no search or home visit reaches further.
-- Its cost keeps the planner to the index.
create function marks_of(stems tsvector, category text, lng float8, lat float8) returns tsvector
language plpgsql immutable cost 100000 as $$
declare
  east float8 := least(0.46 / cos(radians(least(abs(lat), 80))), 3);
begin
  return array_to_tsvector(array(select stem || '#' || category from unnest(tsvector_to_array(stems)) stem) || array(
    select '@' || x || '/' || y from generate_series(floor((lng - east - 0.01) * 2)::int, floor((lng + east + 0.01) * 2)::int) x,
      generate_series(floor((lat - 0.46) * 2)::int, floor((lat + 0.46) * 2)::int) y));
end $$;
create index on search_entries using gin (marks_of(profession_stems || service_stems, category_id, lng, lat)) with (fastupdate = off);
analyze search_entries;
`;

export const SEARCH: string = ENTRIES + TRIGGERS + INDEXES;
