const TABLES = `
create table cases (
  id text collate "C" primary key,
  kind text not null check (kind in ('absence', 'noShow', 'dispute', 'review', 'profile')),
  status text not null
    check (status in ('awaitingProfessional', 'awaitingCustomer', 'awaitingOperator', 'awaitingBank', 'closed')),
  professional_id text collate "C" not null references professionals,
  customer_id text collate "C" not null references users,
  reservation_id text collate "C" references reservations,
  review_id text collate "C" unique references reviews,
  dispute_id text collate "C" unique references disputes,
  due_at timestamptz,
  remind_at timestamptz,
  bank_due_at timestamptz,
  bank_answered_at timestamptz,
  outcome text,
  reason text,
  refunded integer not null default 0,
  created_at timestamptz not null,
  closed_at timestamptz,
  check ((status = 'closed') = (closed_at is not null)),
  check ((status = 'closed') = (outcome is not null)),
  check ((status = 'closed') = (due_at is null))
);
create index on cases (reservation_id);
create index on cases (professional_id, created_at);
create index on cases (customer_id, created_at);
create index open_cases on cases (due_at) where closed_at is null;
create unique index one_claim on cases (reservation_id) where kind in ('absence', 'noShow');

create table case_statements (
  case_id text collate "C" not null references cases,
  turn integer not null,
  side text not null check (side in ('user', 'professional', 'operator')),
  text text,
  is_private boolean not null default false,
  created_at timestamptz not null,
  primary key (case_id, turn)
);

alter table reservations add column cases jsonb, add column checked_in boolean not null default false;
create index check_ins_due on reservations (starts_at) where state = 'confirmed' and buyer_id is not null and not checked_in;
`;

/** Visits whose day after has passed are not asked about. The sweep never looks at those over a week old. */
const PAST_VISITS = `
update reservations set checked_in = true
  where state = 'confirmed' and buyer_id is not null and not checked_in
    and starts_at between now() - interval '8 days' and now() - interval '2 days';
`;

/**
 * These contests went to the operator, so they stay there, and nobody's silence refunds them.
 * Their writers were promised that the professional would not read them.
 */
const EARLIER_CONTESTS = `
insert into cases (id, kind, status, professional_id, customer_id, reservation_id, created_at, due_at, remind_at)
  select left(md5(id), 24), 'noShow', 'awaitingOperator', professional_id, buyer_id, id, contested_at,
    date_trunc('second', now()) + interval '5 days', now() + interval '4 days'
  from reservations where state = 'noShow' and contested_at is not null;

insert into case_statements
  select c.id, row_number() over (partition by c.id order by q.created_at, q.id) - 1, 'user', q.text, true, q.created_at
  from cases c join contact_requests q on q.reservation_id = c.reservation_id and q.type = 'noShowContest';

update reservations r set cases = jsonb_build_array(jsonb_build_object('_id', c.id, 'kind', c.kind, 'status', c.status,
    'deadline', to_char(c.due_at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'), 'outcome', null))
  from cases c where c.reservation_id = r.id;
`;

export const CASES: string = TABLES + PAST_VISITS + EARLIER_CONTESTS;
