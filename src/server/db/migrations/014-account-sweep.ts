export const ACCOUNT_SWEEP = `
create table account_sweep (
  is_only boolean primary key default true check (is_only),
  after_account_id text not null,
  round_started_at timestamptz not null,
  next_at timestamptz not null
);
insert into account_sweep values (true, '', 'epoch', 'epoch');
`;
