const COLUMNS = `
alter table packages add is_void boolean not null default false;
create index client_packages on orders (client_id) where reservation_id is null;

alter table reservations
  add package_session jsonb,
  add is_session_lost boolean not null default false,
  add is_drawn_when_done boolean not null default false,
  add cancels_free boolean not null default false,
  add own_quote jsonb;
`;

/**
 * Moving or cancelling one session renumbers the others. Kept on each row, the numbers cost a read nothing, and a
 * change gives the row a new version, which is how the desktop's copy learns of it.
 */
const NUMBERING = `
create function number_sessions(package text) returns void language sql as $$
  update reservations r set package_session = numbered.session
  from (
    select s.id, jsonb_build_object(
      'number', case when counts then count(*) filter (where counts) over (order by s.starts_at, s.id) end,
      'of', p.sessions - p.returned_sessions) as session
    from packages p
      join reservations s on s.package_id = p.id,
      lateral (select s.state in ('confirmed', 'performed', 'noShow') or s.is_session_lost as counts) counted
    where p.id = package
  ) numbered
  where r.id = numbered.id and r.package_session is distinct from numbered.session
$$;

create function session_changed() returns trigger language plpgsql as $$
begin
  perform number_sessions(id) from (select new.package_id union select old.package_id) touched (id) where id is not null;
  return null;
end $$;
create trigger session_added after insert on reservations
  for each row when (new.package_id is not null) execute function session_changed();
create trigger session_changed after update of state, starts_at, package_id, is_session_lost on reservations
  for each row when (coalesce(new.package_id, old.package_id) is not null) execute function session_changed();

create function package_changed() returns trigger language plpgsql as $$
begin
  perform number_sessions(new.id);
  perform pg_notify('live', 'reservations ' || professional_id) from orders where id = new.id;
  return null;
end $$;
create trigger changed after insert or update on packages for each row execute function package_changed();
`;

export const PACKAGES: string = COLUMNS + NUMBERING;
