export const CASES = `
create table cases (
  id text collate "C" primary key,
  kind text not null,
  professional_id text collate "C" not null references professionals,
  reservation_id text collate "C" references reservations,
  created_at timestamptz not null,
  closed_at timestamptz
);
create index on cases (reservation_id);
`;
