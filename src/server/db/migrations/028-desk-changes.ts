export const DESK_CHANGES = `
create table desk_receipts (
  professional_id text collate "C" not null references professionals,
  key text collate "C" not null,
  renamed jsonb not null,
  created_at timestamptz not null default now(),
  primary key (professional_id, key)
);
create index on desk_receipts (created_at);
`;
