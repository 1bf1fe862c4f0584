const TABLES = `
create table transfers (
  id text collate "C" not null,
  payment_id text collate "C" not null,
  professional_id text collate "C" not null,
  kind text not null check (kind in ('transfer', 'transferReversal', 'debt', 'debtRepayment', 'debtClosure')),
  amount integer not null check (amount > 0),
  status text not null check (status in ('Pending', 'Succeeded', 'Failed')),
  stripe_transfer_id text,
  failure text,
  failure_cause text,
  created_at timestamptz not null,
  settled_at timestamptz
);

create table held_shares (
  payment_id text collate "C" primary key references payments,
  professional_id text collate "C" not null references professionals,
  amount integer not null,
  waits_for text not null,
  release_at timestamptz not null,
  due_at timestamptz
);
create index on held_shares (professional_id, release_at);
create index on held_shares (due_at);

create table disputes (
  id text collate "C" primary key,
  payment_id text collate "C" not null references payments,
  reservation_id text collate "C" not null references reservations,
  stripe_dispute_id text not null unique,
  status text not null check (status in ('needsResponse', 'underReview', 'won', 'lost')),
  amount integer not null,
  withdrawn integer not null,
  fee integer not null,
  reason text not null,
  due_by timestamptz,
  created_at timestamptz not null
);
create index on disputes (reservation_id);

create table unreconciled_payments (
  payment_id text collate "C" primary key references payments,
  changes integer not null
);
create table reconciliation (stripe_cursor text, ran_at timestamptz not null);

alter table reservations add column no_show_at timestamptz;

-- A card page that is open during the upgrade still pays the professional at once.
alter table checkouts add column is_destination boolean not null default true;
alter table checkouts alter is_destination set default false;
`;

/** Earlier payments reached the professional at once. Each row takes the id under which the ledger already has it. */
const EARLIER_TRANSFERS = `
insert into transfers (id, payment_id, professional_id, kind, amount, status, created_at, settled_at)
  select source_id, payment_id, professional_id, kind, sum(amount), 'Succeeded', min(at), min(at)
  from ledger_entries where kind in ('transfer', 'transferReversal')
  group by source_id, payment_id, professional_id, kind having sum(amount) > 0;

alter table transfers add primary key (id),
  add foreign key (payment_id) references payments,
  add foreign key (professional_id) references professionals;
create index on transfers (payment_id);
create index on transfers (professional_id, settled_at);
create index debts on transfers (professional_id) where kind in ('debt', 'debtRepayment', 'debtClosure');
create index failed_transfers on transfers (created_at) where status = 'Failed';
create unique index one_transfer_under_way on transfers (payment_id) where status = 'Pending';
analyze transfers;
`;

/** Where a refund is unsettled, the professional's part of it may be still to take back. The first sweep looks. */
const REFUNDS = `
update refunds f set fee_refunded = (
    select coalesce(sum(case kind when 'commissionReturn' then amount when 'couponReturn' then -amount end), 0)
    from ledger_entries where source_id = f.id)
  where fee_refunded is null;

alter table refunds alter fee_refunded set not null, drop column transfer_reversed,
  add column paid_by_dispute integer not null default 0,
  add column turn integer not null default 0,
  drop constraint refunds_payment_id_reason_key, drop constraint refunds_reason_check,
  drop constraint refunds_amount_check, add check (amount > 0 or reason = 'dispute'),
  add check (reason in ('cancellation', 'strayPayment', 'operator', 'case', 'dispute', 'dashboard'));
update refunds f set turn = 1
  where exists (select from refunds where payment_id = f.payment_id and (created_at, reason) < (f.created_at, f.reason));
alter table refunds add unique (payment_id, turn);

insert into held_shares
  select p.id, p.professional_id, -sum(f.amount - f.fee_refunded), 'transfer', p.paid_at, 'epoch'
  from refunds f join payments p on p.id = f.payment_id where f.status <> 'Succeeded' group by p.id;
`;

export const TRANSFERS: string = TABLES + EARLIER_TRANSFERS + REFUNDS;
