/** An order with no reservation is a package, which has its order's id. */
const ORDERS = `
alter table orders alter reservation_id drop not null, add waived integer not null default 0;
create index packages_sold on orders (professional_id, created_at) where reservation_id is null;

create table packages (
  id text collate "C" primary key references orders,
  sessions integer not null check (sessions > 0),
  returned_sessions integer not null default 0 check (returned_sessions between 0 and sessions),
  returned_price integer not null default 0 check (returned_price >= 0)
);

alter table reservations
  add pays_at_shop boolean not null default false,
  add package_id text collate "C" references packages deferrable initially deferred;
create index on reservations (package_id) where package_id is not null;
`;

const PAYMENTS = `
alter table payments alter reservation_id drop not null, add came_with_done boolean not null default false,
  drop constraint payments_method_check, drop constraint payments_amount_check,
  add constraint payments_method_check check (method in ('card', 'cash', 'pos', 'transfer', 'shop')),
  add constraint payments_amount_check check (
    case when method = 'card' then amount > 0 and reservation_id is not null else amount <> 0 and order_id is not null end);
create index till_payments on payments (order_id) where method <> 'card';
`;

/** To the figures, whatever is paid at the shop is direct, wherever it was booked. */
const SALE_TOTALS = `
create or replace view summed_sales as
  select r.id as reservation_id, r.professional_id, r.starts_at, r.ends_at, r.state,
    case when r.pays_at_shop then 'direct' else r.origin end as origin, r.service_id, r.service_name,
    (select coalesce(jsonb_object_agg(kind, amount), '{}')::text from (
      select kind, sum(amount) as amount from ledger_entries where order_id = r.order_id group by kind) kinds) as sums
  from reservations r where r.order_id is not null
  union all
  select o.id, o.professional_id, o.created_at, o.created_at, 'performed', 'package', o.service_id, o.service_name,
    (select coalesce(jsonb_object_agg(kind, amount), '{}')::text from (
      select kind, sum(amount) as amount from ledger_entries where order_id = o.id group by kind) kinds)
  from orders o where o.reservation_id is null;

create or replace function sum_entered_sales() returns trigger language plpgsql as $$
begin
  perform sum_sale(coalesce(reservation_id, id)) from orders where id = any(array(select order_id from entered));
  return null;
end $$;
`;

export const TILL: string = ORDERS + PAYMENTS + SALE_TOTALS;
