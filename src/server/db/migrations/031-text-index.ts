/** Bearers of a name, from which on it is quicker to walk outwards than to fetch them all. */
const MANY = 800;

const TEXT = String.raw`
-- Lower case, with no accents, and one space between words. What it gives is safe to quote in a tsquery.
create function plain_text(text) returns text immutable strict parallel safe return btrim(regexp_replace(
  translate(replace(lower(regexp_replace(normalize($1, nfd), '[\u0300-\u036f]', '', 'g')), 'ß', 'ss'), 'łøđıʼ', 'lodi '),
  '[^[:alnum:]]+', ' ', 'g'));

create function plain_stems(text) returns tsvector immutable strict parallel safe
  return strip(to_tsvector('italian', plain_text($1)));

-- Each word, and each run of two or three written as one: De Luca is also "deluca". An index row has room for only so many.
create function name_words(name text) returns setof text language sql immutable begin atomic
  select array_to_string(words[first : first + more], '')
  from string_to_array(rtrim(left(plain_text(name), 60)), ' ') words, generate_subscripts(words, 1) first, generate_series(0, 2) more
  where first + more <= cardinality(words);
end;

-- GIN reads every match of a prefix, but skips through those of a whole lexeme. So short starts, which match thousands, are lexemes.
create function name_starts(name text) returns setof text language sql immutable begin atomic
  select distinct left(word, letters) from name_words(name) word, generate_series(1, 4) letters;
end;

-- The word, whole and with each letter left out. Two words a slip of the finger apart share one of these.
create function slips_of(word text) returns text[] language plpgsql immutable strict as $$
declare
  slips text[] := array[word];
begin
  for at in 1 .. least(length(word), 30) loop
    slips := slips || overlay(word placing '' from at for 1);
  end loop;
  return slips;
end $$;
`;

/** Of listed professionals only, and of nothing but what their public profile shows. */
const TABLES = `
alter table services add name_stems tsvector generated always as (plain_stems(name)) stored;

create table indexed_professionals (
  id text collate "C" primary key,
  -- The name's words; -their starts; =those that first name and surname share; +the words of the profession and the town.
  words tsvector not null,
  spot point not null,
  offer_words text[] not null,
  service_keys text[] not null,
  -- As a suggestion shows them, which saves it two look-ups for each.
  shown json not null
);
create index on indexed_professionals using gin (words) with (fastupdate = off);
create index on indexed_professionals using gist (spot) include (id, words);

create table indexed_words (
  kind text collate "C" not null check (kind in ('name', 'about', 'offer')),
  word text collate "C" not null,
  uses integer not null,
  primary key (kind, word) include (uses)
);
create index on indexed_words using gin (slips_of(word)) with (fastupdate = off);
create index on indexed_words using gin (word gin_trgm_ops) with (fastupdate = off) where kind = 'offer';
create index on indexed_words (kind) where uses = 0;

create table indexed_services (
  key text collate "C" primary key,
  name text not null,
  uses integer not null,
  stems tsvector generated always as (plain_stems(key)) stored
);
create index on indexed_services using gin (stems) with (fastupdate = off) where uses > 2;
create index on indexed_services using gin (stems) with (fastupdate = off) where uses <= 2;
create index on indexed_services (key) where uses = 0;

-- Mercator's: on it, what is nearer on the ground is nearer, and points are quicker to compare than cubes.
create function spot_of(lng float8, lat float8) returns point immutable strict
  return point(radians(lng), asinh(tan(radians(lat))));
`;

const WRITING = `
create function index_professionals(ids text[]) returns void language plpgsql as $$
begin
  with sold as (
    select p.id, s.name, plain_text(s.name) as key from professionals p join services s on s.professional_id = p.id
    where p.id = any(ids) and p.is_listed and s.deleted_at is null and s.is_bookable_online and s.name_stems <> ''
      and (p.does_service_in_store and 'store' = any(s.modes) or p.does_service_at_home and p.range > 0 and 'home' = any(s.modes))),
  fresh as (
    select p.id, spot_of(p.public_lng, p.public_lat) as spot, coalesce(keys, '{}') as service_keys,
      json_build_object('_id', p.id, 'firstName', u.first_name, 'lastName', u.last_name,
        'profession', p.profession, 'city', p.city, 'pictureId', u.profile_pic_id) as shown,
      array_to_tsvector(array(
        select name_words(u.first_name) union all select name_words(u.last_name) union all
        select unnest(array['-' || start, case when count(*) > 1 then '=' else '-' end || start])
          from (select name_starts(u.first_name) union all select name_starts(u.last_name)) starts (start) group by start union all
        select '+' || string_to_table(plain_text(p.profession || ' ' || p.city), ' '))) as words,
      array(select distinct string_to_table(array_to_string(keys || nullif(plain_text(p.profession), ''), ' '), ' ')) as offer_words
    from professionals p join users u on u.id = p.user_id
      left join (select id, array_agg(distinct key) as keys from sold group by id) k on k.id = p.id
    where p.id = any(ids) and p.is_listed),
  changes as (
    select words, offer_words, service_keys, 1 as change from fresh union all
    select words, offer_words, service_keys, -1 from indexed_professionals where id = any(ids)),
  counted_words as (
    insert into indexed_words as w select kind, word, sum(change) from changes, lateral (
      select case when word ^@ '+' then 'about' else 'name' end, ltrim(word, '+') from unnest(tsvector_to_array(words)) word
      where left(word, 1) not in ('-', '=')
      union all select 'offer', unnest(offer_words)) held (kind, word)
    group by kind, word having sum(change) <> 0
    on conflict (kind, word) do update set uses = w.uses + excluded.uses),
  counted_services as (
    insert into indexed_services as s (key, name, uses) select key, coalesce(name, key), uses
    from (select key, sum(change) as uses from changes, unnest(service_keys) key group by key having sum(change) <> 0) counts
      left join (select key, mode() within group (order by name) as name from sold group by key) spellings using (key)
    on conflict (key) do update set uses = s.uses + excluded.uses),
  gone as (delete from indexed_professionals where id = any(ids) and id not in (select id from fresh))
  insert into indexed_professionals select id, words, spot, offer_words, service_keys, shown from fresh
  on conflict (id) do update set (words, spot, offer_words, service_keys, shown)
    = (excluded.words, excluded.spot, excluded.offer_words, excluded.service_keys, excluded.shown);

  delete from indexed_words where uses = 0;
  delete from indexed_services where uses = 0;
end $$;
select index_professionals(array(select id from professionals));
analyze professionals, indexed_professionals, indexed_words, indexed_services;
`;

/** A booking changes none of these columns, so it runs none of this. */
const TRIGGERS = `
-- Professionals share words, so they count them in turn. It runs at the commit: the last lock taken cannot deadlock.
create function index_professional() returns trigger language plpgsql set plan_cache_mode = force_generic_plan as $$
declare
  professional text;
begin
  case tg_table_name
    when 'users' then select id into professional from professionals where user_id = new.id;
    when 'services' then professional := coalesce(new.professional_id, old.professional_id);
    else professional := coalesce(new.id, old.id);
  end case;
  perform pg_advisory_xact_lock(7700031);
  if exists (select from professionals where id = professional and is_listed)
    or exists (select from indexed_professionals where id = professional) then
    perform index_professionals(array[professional]);
  end if;
  return null;
end $$;
create constraint trigger indexed after update of first_name, last_name, profile_pic_id on users initially deferred for each row
  when (new.role = 'professional'
    and (new.first_name, new.last_name, new.profile_pic_id) is distinct from (old.first_name, old.last_name, old.profile_pic_id))
  execute function index_professional();
create constraint trigger indexed after insert or delete or update of name, modes, is_bookable_online, deleted_at on services
  initially deferred for each row execute function index_professional();
create constraint trigger indexed after insert or delete on professionals initially deferred for each row
  execute function index_professional();
create constraint trigger reindexed after update on professionals initially deferred for each row
  when ((new.is_listed, new.profession, new.city, new.public_lng, new.public_lat, new.does_service_in_store, new.does_service_at_home, new.range > 0)
    <> (old.is_listed, old.profession, old.city, old.public_lng, old.public_lat, old.does_service_in_store, old.does_service_at_home, old.range > 0))
  execute function index_professional();
`;

/** Typed words are read against the distinct words, which are few, and only then are professionals looked up. */
const READING = `
-- How many hold a word that starts so. It stops counting where the answer can only be "very many".
create function uses_from(of_kind text, start text) returns integer language plpgsql stable as $$
begin
  return (select greatest(sum(uses), case when count(*) = 300 then ${MANY} else 0 end) from (
    select uses from indexed_words where kind = of_kind and word >= start and word < start || chr(1114111)
    order by word limit 300) starting);
end $$;

-- The words one slip away, the likeliest first. Short words are one slip from too many.
create function corrections(of_kind text, typed text) returns text[] language plpgsql stable as $$
begin
  if length(typed) not between 4 and 30 or typed ~ '[0-9]' then return '{}'; end if;
  return array(
    select word from (select kind, word, uses from indexed_words where slips_of(word) && slips_of(typed) offset 0) near
    where kind = of_kind and length(word) >= 4 and (length(typed) > 5 or left(word, 1) = left(typed, 1))
    order by (0.1 + similarity(word, typed)) * ln(2 + uses) desc, word limit 3);
end $$;

create function any_of(lexemes text[]) returns tsquery immutable
  return ('''' || nullif(array_to_string(lexemes, '''|'''), '') || '''')::tsquery;

create function either(tsquery, tsquery) returns tsquery immutable return coalesce($1 || $2, $1, $2);

-- Finds those with every word in their name, profession or town, and one at least in the name; null if nobody can.
-- "whole" takes no word for a start or a slip. A word in "known" means something else, so it is no slip either,
-- and no start unless it is still being typed.
create function name_query(words text[], known text[], is_typing boolean,
  out loose tsquery, out whole tsquery, out loose_uses integer, out whole_uses integer)
language plpgsql stable set plan_cache_mode = force_generic_plan set enable_seqscan = off as $$
declare
  total integer := cardinality(words);
  at integer := 0;
  typed text; is_last boolean; may_start boolean; is_particle boolean;
  held integer; starting integer; start text; fixes text[];
  as_name tsquery; as_about tsquery; as_whole tsquery; some_name tsquery; some_whole tsquery; kept integer := 0;
begin
  while at < total loop
    at := at + 1;
    typed := words[at];
    is_particle := at < total and (typed ~ '^(d|de|dei|del|della|dell|dal|dall|di|da|la|le|li|lo)$'
      or ts_lexize('italian_stem', typed) = '{}');
    if is_particle then
      continue when uses_from('name', typed || words[at + 1]) = 0;
      at := at + 1;
      typed := typed || words[at];
    end if;
    is_last := at = total;
    may_start := is_last and is_typing or typed <> all(known) and (length(typed) >= 3 or total > 1 and (is_last or length(typed) = 1));
    held := coalesce((select uses from indexed_words where kind = 'name' and word = typed), 0);
    starting := case when may_start and (is_last or held = 0 or length(typed) = 1) then uses_from('name', typed) else 0 end;

    as_about := null;
    -- Less its last vowel, "psicologo" finds a psicologa. But Ferrari is not from Ferrara.
    start := case when length(typed) > 5 and held = 0 then regexp_replace(typed, '[aeio]$', '') else typed end;
    if total > 1 and length(typed) >= 3 then
      as_about := any_of(array(
        select '+' || word from indexed_words where kind = 'about' and word >= start and word < start || chr(1114111)
          and (word = typed or held = 0 and (is_last or length(typed) > 3)) order by word = typed desc, uses desc limit 4));
    end if;

    as_whole := case when held > 0 then any_of(array[typed]) end;
    as_name := case
      when starting <= held then as_whole
      when length(typed) > 4 then (
        select case when count(*) < 20 then any_of(array_agg(word)) else ('''' || typed || ''':*')::tsquery end from (
          select word from indexed_words where kind = 'name' and word >= typed and word < typed || chr(1114111) limit 20) longer)
      -- In "maria m", Maria is not the M.
      when words[at - 1] ^@ typed and some_name is not null and not is_particle then any_of(array['=' || typed])
      else any_of(array['-' || typed]) end;
    loose_uses := greatest(starting, held);
    whole_uses := held;
    if as_name is null and as_about is null then
      if typed <> all(known) then
        fixes := corrections('name', typed);
        as_name := any_of(fixes);
        loose_uses := (select sum(uses) from indexed_words where kind = 'name' and word = any(fixes));
      end if;
      if as_name is null and total > 1 then
        as_about := any_of(array(select '+' || unnest(corrections('about', typed))));
      end if;
      if as_name is null and as_about is null then
        loose := null; whole := null;
        return;
      end if;
    end if;

    kept := kept + 1;
    loose := coalesce(loose && either(as_name, as_about), either(as_name, as_about));
    whole := case when kept = 1 then coalesce(as_whole, as_about) else whole && coalesce(as_whole, as_about) end;
    -- A trade and an initial name nobody.
    if total = 1 or length(typed) > 2 or held > 0 and length(typed) = 2 then some_name := either(some_name, as_name); end if;
    some_whole := either(some_whole, as_whole);
  end loop;

  if some_name is null then loose := null; elsif loose::text ~ '[+]' then loose := loose && some_name; end if;
  if some_whole is null then whole := null; elsif whole::text ~ '[+]' then whole := whole && some_whole; end if;
  -- Few hold several words at once.
  if kept > 1 then loose_uses := 0; whole_uses := 0; end if;
end $$;

-- The stems that a typed word stands for in professions and services; null if it is in none.
create function offer_query(typed text, may_start boolean, may_slip boolean) returns tsquery
language plpgsql stable set plan_cache_mode = force_generic_plan set enable_seqscan = off
  set pg_trgm.similarity_threshold = 0.55 as $$
declare
  stem text := (ts_lexize('italian_stem', typed))[1];
  meant text[] := '{}';
begin
  if may_start then
    meant := array(select word from indexed_words where kind = 'offer' and word >= typed and word < typed || chr(1114111)
      order by uses desc, word limit 8);
  end if;
  -- Another ending of the word will do, unless its stem is so short that half the words have it.
  if length(stem) < 3 then stem := typed; end if;
  if typed <> all(meant) and exists (select from indexed_words where kind = 'offer' and word >= stem and word < stem || chr(1114111)
    and (word = typed or length(word) <= length(stem) + 4 and (ts_lexize('italian_stem', word))[1] = stem)) then
    meant := meant || typed;
  end if;
  -- A name that several bear is no slip.
  may_slip := may_slip and meant = '{}' and not exists (select from indexed_words where kind = 'name' and word = typed and uses > 2);
  if may_slip then meant := corrections('offer', typed); end if;
  if meant = '{}' and may_slip and length(typed) >= 9 then
    meant := array(select word from indexed_words where kind = 'offer' and word % typed order by word <-> typed, word limit 1);
  end if;
  if meant = '{}' then return null; end if;
  return any_of(tsvector_to_array(to_tsvector('italian', array_to_string(meant, ' '))));
end $$;
`;

const SUGGESTING = `
-- Where many match, the nearest are met soon by walking outwards. Where few do, it is quicker to fetch them all.
create function nearest_named(query tsquery, uses integer, centre point, wanted integer) returns setof text
language plpgsql stable set plan_cache_mode = force_generic_plan set enable_seqscan = off as $$
begin
  if query is null then return;
  elsif uses < ${MANY} then
    return query select id::text from (select id, spot from indexed_professionals where words @@ query offset 0) named
      order by spot <-> centre, id limit wanted;
  elsif centre is null then
    return query select id::text from indexed_professionals i where ts_match_vq(words, query) order by i.id limit wanted;
  else
    return query select id::text from indexed_professionals where ts_match_vq(words, query) order by spot <-> centre limit wanted;
  end if;
end $$;

-- Whole words come first, or Mari could never be found among the Marias. Up to three letters are seldom a whole word.
create function suggested_professionals(words text[], known text[], centre point, wanted integer) returns text[]
language plpgsql stable set plan_cache_mode = force_generic_plan as $$
declare
  asked record := name_query(words, known, true);
  ids text[] := '{}';
begin
  if asked.whole::text <> asked.loose::text and length(words[cardinality(words)]) > 3 then
    ids := array(select nearest_named(asked.whole, asked.whole_uses, centre, wanted));
  end if;
  if asked.loose is null or cardinality(ids) = wanted then return ids; end if;
  return (ids || array(select id from nearest_named(asked.loose, asked.loose_uses, centre, wanted) id where id <> all(ids)))[:wanted];
end $$;

-- The commonest first. Names that only one or two use are countless, and are read only to fill the list.
-- A long one is left out: it would be one professional's own words, shown to all of Italy.
create function suggested_services(words text[], known text[], wanted integer) returns text[]
language plpgsql stable set plan_cache_mode = force_generic_plan set enable_seqscan = off as $$
declare
  query tsquery; term tsquery; names text[];
  total integer := cardinality(words);
begin
  for at in 1 .. total loop
    continue when length(words[at]) = 1 or ts_lexize('italian_stem', words[at]) = '{}' and (at < total or query is not null);
    term := offer_query(words[at], at = total or words[at] <> all(known), words[at] <> all(known));
    if term is null then return '{}'; end if;
    query := coalesce(query && term, term);
  end loop;
  if query is null then return '{}'; end if;
  names := array(select name from indexed_services where uses > 2 and stems @@ query order by uses desc, key limit wanted);
  if cardinality(names) = wanted then return names; end if;
  return names || array(
    select name from (select * from indexed_services where uses <= 2 and stems @@ query and length(stems) <= total + 3 limit 100) rare
    order by uses desc, length(key), key limit wanted - cardinality(names));
end $$;
`;

export const TEXT_INDEX: string = TEXT + TABLES + WRITING + TRIGGERS + READING + SUGGESTING;
