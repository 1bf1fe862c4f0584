/**
 * What changed in each professional's shop, and in which transaction. Rows are only ever added, so writers never wait
 * for each other here, and a reader tells by its snapshots which ones are new to it, in whatever order they committed.
 */
const JOURNAL = `
create table shop_journal (
  professional_id text collate "C" not null,
  client_id text collate "C",
  reservation_id text collate "C",
  reaches_visits boolean not null default false,
  reaches_till boolean not null default false,
  xid xid8 not null default pg_current_xact_id(),
  created_at timestamptz not null default now()
);
create index on shop_journal (professional_id, xid);
`;

/** A visit shows how many its client has had, and a package's sessions are copied all or none. */
const VISITS = `
create function journal_reservation() returns trigger language plpgsql as $$
declare
  reaches boolean := (new.client_id, new.state, new.starts_at, new.package_id, new.is_session_lost)
      is distinct from (old.client_id, old.state, old.starts_at, old.package_id, old.is_session_lost)
    and (new.state = 'performed' or old.state = 'performed' or coalesce(new.package_id, old.package_id) is not null);
begin
  insert into shop_journal values (new.professional_id, new.client_id, new.id, reaches is true);
  if old.client_id is not null and old.client_id is distinct from new.client_id then
    insert into shop_journal values (new.professional_id, old.client_id, null, true);
  end if;
  return null;
end $$;
create trigger journaled after insert or update on reservations for each row execute function journal_reservation();

create function journal_person() returns trigger language plpgsql as $$
begin
  if tg_table_name = 'users' then
    perform journal(professional_id, client_id, id) from reservations where buyer_id = new.id;
  else
    perform journal(professional_id, client_id, id) from reservations where relative_id = new.id;
  end if;
  return null;
end $$;
create trigger journaled after update of first_name, last_name, phone_number, profile_pic_id on users for each row
  when ((new.first_name, new.last_name, new.phone_number, new.profile_pic_id)
    is distinct from (old.first_name, old.last_name, old.phone_number, old.profile_pic_id))
  execute function journal_person();
create trigger journaled after update of first_name, last_name on relatives for each row execute function journal_person();
`;

/** With the cue, which a reservation sends by itself. */
const WRITING = `
create function journal(professional text, client text, reservation text, visits boolean = false, till boolean = false)
returns void language plpgsql as $$
begin
  insert into shop_journal values (professional, client, reservation, visits, till);
  perform pg_notify('live', 'reservations ' || professional);
end $$;
`;

/** Once a statement, for an import adds thousands. */
const CLIENTS = `
create function journal_clients() returns trigger language plpgsql as $$
begin
  insert into shop_journal select professional_id, id, null, tg_op = 'UPDATE' from touched;
  perform pg_notify('live', 'reservations ' || professional_id) from touched group by professional_id;
  return null;
end $$;
create trigger journal_added after insert on clients referencing new table as touched execute function journal_clients();
create trigger journal_changed after update on clients referencing new table as touched execute function journal_clients();
create trigger journal_deleted after delete on clients referencing old table as touched execute function journal_clients();

create function journal_client_part() returns trigger language plpgsql as $$
begin
  perform journal(professional_id, id, null) from clients where id in (new.client_id, old.client_id);
  return null;
end $$;
create trigger journaled after insert or update or delete on visit_notes for each row execute function journal_client_part();
create trigger journaled after insert or update or delete on relative_clients for each row execute function journal_client_part();
`;

/** Money paid by card goes with a change of its reservation, whose cue is enough. */
const MONEY = `
create function journal_order() returns trigger language plpgsql as $$
begin
  perform journal(new.professional_id, client_id, new.reservation_id, till => new.client_name <> old.client_name)
    from (select new.client_id union select old.client_id) owners (client_id);
  return null;
end $$;
create trigger journaled after update on orders for each row execute function journal_order();

create function journal_package() returns trigger language plpgsql as $$
begin
  perform journal(professional_id, client_id, null, visits => true) from orders where id = new.id;
  return null;
end $$;
create trigger journaled after insert or update on packages for each row execute function journal_package();

create function journal_payment() returns trigger language plpgsql as $$
begin
  if new.method = 'card' then
    insert into shop_journal values (new.professional_id, null, new.reservation_id);
  else
    perform journal(professional_id, client_id, reservation_id) from orders where id = new.order_id;
  end if;
  return null;
end $$;
create trigger journaled after insert or update on payments for each row execute function journal_payment();

create function journal_refund() returns trigger language plpgsql as $$
begin
  insert into shop_journal select professional_id, null, id from reservations where id = new.reservation_id;
  return null;
end $$;
create trigger journaled after insert or update on refunds for each row execute function journal_refund();

create function journal_entries() returns trigger language plpgsql as $$
begin
  insert into shop_journal select distinct professional_id, null, null, false, true from entered;
  return null;
end $$;
create trigger journaled after insert on ledger_entries referencing new table as entered execute function journal_entries();
`;

export const SHOP_JOURNAL: string = JOURNAL + WRITING + VISITS + CLIENTS + MONEY;
