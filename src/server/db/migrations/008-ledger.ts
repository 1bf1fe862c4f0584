const TABLES = `
create table orders (
  id text collate "C" not null,
  professional_id text collate "C" not null,
  payer_id text collate "C",
  client_id text collate "C" not null,
  reservation_id text collate "C" not null,
  service_id text collate "C" not null,
  service_name text not null,
  client_name text not null,
  price integer not null,
  commission integer not null,
  commission_amount integer not null,
  discount_amount integer not null check (discount_amount between 0 and commission_amount),
  created_at timestamptz not null
);

create table payments (
  id text collate "C" not null,
  professional_id text collate "C" not null,
  reservation_id text collate "C" not null,
  order_id text collate "C",
  method text not null check (method in ('card', 'shop')),
  amount integer not null check (amount > 0),
  fee integer not null,
  payment_intent_id text collate "C",
  is_duplicate boolean not null default false,
  is_void boolean not null default false,
  paid_at timestamptz not null
);

create table ledger_entries (
  at timestamptz not null,
  recorded_at timestamptz not null,
  amount integer not null check (amount <> 0),
  revision integer not null,
  source_id text collate "C" not null,
  kind text collate "C" not null,
  from_account text not null,
  to_account text not null,
  payment_id text collate "C" not null,
  order_id text collate "C",
  professional_id text collate "C" not null
);
`;

/** An order and its payment take their reservation's id. Money that came after its hold had ended has no order. */
const ORDERS_AND_PAYMENTS = `
insert into orders
  select r.id, r.professional_id, r.buyer_id, r.client_id, r.id, r.service_id, r.service_name,
    trim(coalesce(buyer.first_name || ' ' || buyer.last_name, c.name)),
    r.price, r.commission, r.commission_amount, r.discount_amount, coalesce(r.paid_at, r.performed_at, r.starts_at)
  from reservations r join clients c on c.id = r.client_id left join users buyer on buyer.id = r.buyer_id
  where r.paid_at is not null or r.state = 'performed';

insert into payments
  select r.id, r.professional_id, r.id, case when r.client_id is not null then r.id end,
    case when r.paid_at is null then 'shop' else 'card' end,
    coalesce(c.amount, r.price - r.discount_amount), coalesce(c.fee, r.commission_amount - r.discount_amount),
    c.payment_intent_id, false, false, coalesce(r.paid_at, r.starts_at)
  from reservations r left join checkouts c on c.reservation_id = r.id and c.status = 'paid' and not c.is_duplicate
  where r.paid_at is not null or r.state = 'performed';

insert into payments
  select left(md5(c.session_id), 24), r.professional_id, r.id, null, 'card', c.amount, c.fee, c.payment_intent_id,
    true, false, coalesce(f.created_at, r.paid_at)
  from checkouts c join reservations r on r.id = c.reservation_id
    left join refunds f on f.session_id = c.session_id and f.reason = 'strayPayment'
  where c.status = 'paid' and c.is_duplicate;

alter table refunds drop constraint refunds_session_id_fkey;
update refunds f set session_id = case when c.is_duplicate then left(md5(c.session_id), 24) else c.reservation_id end
  from checkouts c where c.session_id = f.session_id;
alter table refunds rename session_id to payment_id;
alter table refunds rename constraint refunds_session_id_reason_key to refunds_payment_id_reason_key;
alter table checkouts drop column payment_intent_id, drop column is_duplicate;
analyze orders, payments, refunds;
`;

/** What `postingsDue` would have entered. A payment has at most two refunds here, so one step back is all of them. */
const ENTRIES = `
insert into ledger_entries
  select p.paid_at, p.paid_at, e.amount, 0, p.id, e.kind, e.from_account, e.to_account, p.id, p.order_id, p.professional_id
  from payments p left join orders o on o.id = p.order_id, lateral (values
    ('card', 'payment', 'customer', 'professionalHeld', p.amount),
    ('card', 'coupon', 'platform', 'professionalHeld', coalesce(o.discount_amount, 0)),
    ('card', 'commission', 'professionalHeld', 'platform', p.fee + coalesce(o.discount_amount, 0)),
    ('card', 'transfer', 'professionalHeld', 'professionalPaid', p.amount - p.fee),
    ('shop', 'tillPayment', 'customer', 'till', p.amount)
  ) e (method, kind, from_account, to_account, amount)
  where e.method = p.method and e.amount <> 0;

-- When a no-show was marked is not known. Earlier exports showed it on the payment's row, where it stays.
insert into ledger_entries
  select r.paid_at, r.paid_at, r.price, 0, r.id, 'retention', 'visits', 'retained', r.id, r.id, r.professional_id
  from reservations r where r.state = 'noShow' and r.paid_at is not null;

with estimated as (
  select f.*, p.order_id, p.professional_id, p.amount as paid, coalesce(o.discount_amount, 0) as discount,
    row_number() over (partition by p.id order by f.created_at, f.reason) = 1 as is_first,
    row_number() over settled_first as turn,
    (2 * p.fee::bigint * sum(f.amount) over settled_first + p.amount) / (2 * p.amount) as fee_so_far
  from refunds f join payments p on p.id = f.payment_id left join orders o on o.id = p.order_id
  window settled_first as (partition by p.id order by f.fee_refunded is null, f.created_at, f.reason)
), shared as (
  select *, case when is_first then discount else 0 end as coupon, status = 'Succeeded' as is_made,
    coalesce(fee_refunded,
      fee_so_far - coalesce(lag(coalesce(fee_refunded, fee_so_far)) over (partition by payment_id order by turn), 0)
    ) as share
  from estimated
)
insert into ledger_entries
  select f.created_at, f.created_at, e.amount, 0, f.id, e.kind, e.from_account, e.to_account,
    f.payment_id, f.order_id, f.professional_id
  from shared f, lateral (values
    ('refund', 'professionalHeld', 'refundsDue', f.amount),
    ('couponReturn', 'professionalHeld', 'platform', f.coupon),
    ('commissionReturn', 'platform', 'professionalHeld', f.share + f.coupon),
    ('retention', 'visits', 'retained', case when f.is_first then f.paid else 0 end - f.amount),
    ('refundPayout', 'refundsDue', 'customer', case when f.is_made then f.amount end),
    ('transferReversal', 'professionalPaid', 'professionalHeld',
      case when f.is_made then coalesce(f.transfer_reversed, 0) - f.share end)
  ) e (kind, from_account, to_account, amount)
  where e.amount <> 0;
`;

/** Three old columns are turned into the new ones: that writes the table once, and gives no row a new sync version. */
const RESERVATIONS = `
drop index sales;
alter table reservations
  drop column refund_percentage, drop column refund_amount, drop column refund_status, drop column fee_refunded,
  alter price drop not null, alter commission drop not null;
alter table reservations
  alter price type jsonb using case when client_id is null or (paid_at is null and state <> 'performed') then
    jsonb_build_object('price', price, 'commission', commission,
      'commissionAmount', commission_amount, 'discountAmount', discount_amount) end,
  alter commission type text collate "C" using
    case when client_id is not null and (paid_at is not null or state = 'performed') then id end,
  alter paid_at type timestamptz using case when client_id is not null then coalesce(paid_at, created_at) end;
alter table reservations drop column commission_amount, drop column discount_amount;
alter table reservations rename price to quote;
alter table reservations rename commission to order_id;
alter table reservations rename paid_at to confirmed_at;
`;

/** After the rows, as an index is built several times faster than it is kept up. */
const KEYS = `
alter table orders add primary key (id),
  add foreign key (professional_id) references professionals,
  add foreign key (payer_id) references users,
  add foreign key (client_id) references clients,
  add foreign key (reservation_id) references reservations,
  add foreign key (service_id) references services;
create index on orders (client_id);
create index on orders (reservation_id);

alter table payments add primary key (id), add unique (payment_intent_id),
  add foreign key (professional_id) references professionals,
  add foreign key (reservation_id) references reservations,
  add foreign key (order_id) references orders;
create index on payments (reservation_id);
alter table refunds add foreign key (payment_id) references payments;

alter table ledger_entries add primary key (source_id, kind, revision),
  add foreign key (payment_id) references payments,
  add foreign key (order_id) references orders,
  add foreign key (professional_id) references professionals;
create index on ledger_entries (order_id);
create index on ledger_entries (professional_id, at);

alter table reservations add constraint quoted_or_sold check ((quote is null) <> (order_id is null)),
  add foreign key (order_id) references orders deferrable initially deferred;

create function refuse_edit() returns trigger language plpgsql as $$
begin
  raise exception 'The books are never edited (% on %). Add an entry that corrects them.', tg_op, tg_table_name;
end $$;
create trigger append_only before update or delete or truncate on ledger_entries execute function refuse_edit();
-- An order's client can be erased or given another record, and a payment at the shop can be voided.
create trigger frozen before delete or truncate or update of id, professional_id, payer_id, reservation_id, service_id,
  service_name, price, commission, commission_amount, discount_amount, created_at on orders execute function refuse_edit();
create trigger frozen before delete or truncate or update of id, professional_id, reservation_id, order_id, method,
  amount, fee, payment_intent_id, is_duplicate, paid_at on payments execute function refuse_edit();
analyze reservations, ledger_entries;
`;

/** Looking up each sale's entries doubles the cost of a month's KPIs. So the database keeps their sums, as it would an index. */
const SALE_TOTALS = `
create view summed_sales as
  select r.id as reservation_id, r.professional_id, r.starts_at, r.ends_at, r.state, r.origin, r.service_id, r.service_name,
    (select jsonb_object_agg(kind, amount)::text from (
      select kind, sum(amount) as amount from ledger_entries where order_id = r.order_id group by kind) kinds) as sums
  from reservations r where r.order_id is not null;

create table sale_totals as select * from summed_sales;
alter table sale_totals add primary key (reservation_id);
-- A month's rows lie on hundreds of pages. This answers without visiting them.
create index on sale_totals (professional_id, starts_at) include (ends_at, state, origin, service_id, service_name, sums);
analyze sale_totals;

create function sum_sale(id text) returns void language plpgsql as $$
begin
  delete from sale_totals where reservation_id = id;
  insert into sale_totals select * from summed_sales where reservation_id = id;
end $$;

create function sum_changed_sale() returns trigger language plpgsql as $$
begin
  perform sum_sale(new.id);
  return null;
end $$;
create trigger summed after update of starts_at, ends_at, state, service_id, service_name, order_id on reservations
  for each row when (coalesce(old.order_id, new.order_id) is not null) execute function sum_changed_sale();

create function sum_entered_sales() returns trigger language plpgsql as $$
begin
  perform sum_sale(reservation_id) from orders where id = any(array(select order_id from entered));
  return null;
end $$;
create trigger summed after insert on ledger_entries referencing new table as entered execute function sum_entered_sales();
`;

export const LEDGER: string = TABLES + ORDERS_AND_PAYMENTS + ENTRIES + RESERVATIONS + KEYS + SALE_TOTALS;
