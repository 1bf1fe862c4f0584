const totalsOf = (entries: string): string => `
  select to_char(at at time zone 'Europe/Rome', 'YYYY-MM') as month, kind, sum(amount) as amount
  from ${entries} group by 1, 2`;

/** Rows are only added, so that no two payments wait for one running total. */
const LEDGER_TOTALS = `
create table ledger_totals (month text collate "C" not null, kind text collate "C" not null, amount bigint not null);
insert into ledger_totals ${totalsOf(
  // An hour lies in one month, and is far cheaper to find than its date in Rome.
  `(select date_bin('1 hour', at, 'epoch') as at, kind, sum(amount) as amount from ledger_entries group by 1, 2) hours`,
)};

create function total_entries() returns trigger language plpgsql as $$
begin
  insert into ledger_totals ${totalsOf('entered')};
  return null;
end $$;
create trigger totalled after insert on ledger_entries referencing new table as entered execute function total_entries();
`;

/** Earlier requests reached the operator by mail, and were dealt with there. */
const WAITING_REQUESTS = `
alter table contact_requests add column is_waiting boolean not null default false;
alter table contact_requests alter is_waiting set default true;
create index waiting_requests on contact_requests (created_at) where is_waiting;
`;

export const BACKOFFICE: string = `${LEDGER_TOTALS}${WAITING_REQUESTS}create index on audit_log (subject, position);`;
