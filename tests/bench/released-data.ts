import type pg from 'pg';
import { type Scale, withoutIndexes } from './data.ts';
import { DURATION, NOW } from './layout.ts';
import { progress } from './progress.ts';

// Rows as release 0.1.0 wrote them, in the tables of the first migration.

const CLIENTS_EACH = 5;

/** What became of each hundred reservations. A refund is in percent. */
const MIX = [
  { share: 54, origin: 'marketplace', state: 'performed', is_paid: true },
  { share: 12, origin: 'marketplace', state: 'confirmed', is_paid: true },
  { share: 5, origin: 'marketplace', state: 'cancelled', is_paid: true, refund: 100 },
  { share: 2, origin: 'marketplace', state: 'cancelled', is_paid: true, refund: 50 },
  { share: 1, origin: 'marketplace', state: 'cancelled', is_paid: true },
  { share: 1, origin: 'marketplace', state: 'noShow', is_paid: true },
  { share: 1, origin: 'marketplace', state: 'performed', is_paid: true, refund: 50 },
  { share: 12, origin: 'marketplace', state: 'expired', is_paid: false },
  { share: 9, origin: 'direct', state: 'performed', is_paid: false },
  { share: 2, origin: 'direct', state: 'confirmed', is_paid: false },
  { share: 1, origin: 'direct', state: 'cancelled', is_paid: false },
];

/** Each professional has one service, and clients of their own. */
const people = (professionals: number) => `
  insert into categories (id, name, name_en, icon) values (pg_temp.id('9', 0), 'Prova', 'Test', 'health');
  insert into users (id, role, email, password_hash, first_name, last_name, created_at)
    select pg_temp.id(kind, n), role, kind || n || '@example.com', '', 'Prova', 'Numero ' || n, now()
    from (values ('c', 'professional', 1), ('d', 'user', ${CLIENTS_EACH})) kinds (kind, role, each),
      generate_series(0, ${professionals} * each - 1) n;
  insert into sessions (token_hash, user_id, expires_at) select md5(id), id, now() + interval '1 day' from users;
  insert into professionals (id, user_id, category_id, profession, does_service_in_store, address, city, lng, lat, located_at,
      stripe_account_id, payments_enabled, days, from_price)
    select pg_temp.id('a', n), pg_temp.id('c', n), pg_temp.id('9', 0), 'Professionista', true, 'Via di Prova 1', 'Milano',
      8 + 8 * random(), 38 + 8 * random(), now(), 'acct_' || n, true, '[{}]', 6000
    from generate_series(0, ${professionals - 1}) n;
  insert into services (id, professional_id, commission_id, name, description, price, duration)
    select pg_temp.id('b', n), pg_temp.id('a', n), repeat('0', 24), 'Seduta', 'Una seduta inventata', 6000, ${DURATION}
    from generate_series(0, ${professionals - 1}) n;
  insert into clients (id, professional_id, user_id, name)
    select pg_temp.id('e', n), pg_temp.id('a', n / ${CLIENTS_EACH}), pg_temp.id('d', n), 'Prova Numero ' || n
    from generate_series(0, ${professionals * CLIENTS_EACH - 1}) n`;

/** The professionals take turns, each with one visit a day. One paid booking in twenty has a coupon of 10%. */
const RESERVATIONS = `
  with mix as (
    select *, row_number() over () - 1 as position
    from json_to_recordset($3) as t (share int, origin text, state text, is_paid boolean, refund int), generate_series(1, share)),
  dealt as (
    select k, k % $1 as n, k / $1 as turn, floor(random() * 100) as position, random() < 0.05 as has_coupon,
      3000 + 500 * floor(random() * 15)::int as price
    from generate_series(0, $2::int - 1) k)
  insert into reservations (id, performed_service_id, professional_id, buyer_id, client_id, service_id, origin, state, starts_at, ends_at,
    mode, address, lng, lat, service_name, service_description, price, commission, commission_amount, discount_amount, coupon_id,
    payment_started, paid_at, qr_secret, short_code, performed_at, cancellation_by, cancellation_reason,
    refund_percentage, refund_amount, refund_status, fee_refunded, version, created_at, updated_at)
  select left(md5('r' || k), 24), left(md5('p' || k), 24), pg_temp.id('a', n),
    case when is_ours then pg_temp.id('d', client) end, case when state <> 'expired' then pg_temp.id('e', client) end,
    pg_temp.id('b', n), origin, state, at, at + interval '${DURATION} minutes',
    'store', 'Via di Prova 1', 9.19, 45.46, 'Seduta', 'Una seduta inventata', price, commission, price * commission / 100, discount,
    case when discount > 0 then pg_temp.id('f', k) end,
    is_paid or (state = 'expired' and k % 2 = 0), case when is_paid then booked_at end,
    case when is_ours then md5(k::text) end, case when is_ours then '000000' end,
    case when state = 'performed' then at end,
    case when state = 'cancelled' then case when is_ours then 'user' else 'professional' end end,
    case when state = 'cancelled' then 'Imprevisto' end,
    coalesce(refund, 0), coalesce((price - discount) * refund / 100, 0), case when refund > 0 then 'Succeeded' end,
    (price * commission / 100 - discount) * refund / 100,
    nextval('reservation_versions'), booked_at,
    case state when 'performed' then at when 'noShow' then at when 'cancelled' then at - interval '1 day' else booked_at end
  from dealt join mix using (position),
    lateral (select origin = 'marketplace' as is_ours, n * ${CLIENTS_EACH} + turn % ${CLIENTS_EACH} as client,
      $4::timestamptz - make_interval(days => $2 / $1 + 1 - turn) as past) a,
    lateral (select case when state = 'confirmed' then $4 + make_interval(days => turn + 1) else past end as at,
      past - interval '5 days' as booked_at, case when is_ours then 15 else 0 end as commission,
      case when is_paid and has_coupon then price / 10 else 0 end as discount) b
  order by k`;

const FOLLOWING_FROM_THEM = {
  coupons: `insert into coupons (id, user_id, code, value, reservation_id, is_redeemed)
    select coupon_id, buyer_id, 'PROVA10', 10, id, true from reservations where coupon_id is not null`,
  checkouts: `insert into checkouts (session_id, reservation_id, status, url, amount, fee, expires_at, payment_intent_id)
    select 'cs_' || id, id, case when paid_at is null then 'expired' else 'paid' end, 'https://checkout.example/' || id,
      price - discount_amount, commission_amount - discount_amount, created_at + interval '31 minutes',
      case when paid_at is not null then 'pi_' || id end
    from reservations where payment_started`,
  refunds: `insert into refunds (id, reservation_id, session_id, reason, percentage, amount, status, stripe_refund_id,
      transfer_reversed, fee_refunded, created_at)
    select performed_service_id, id, 'cs_' || id, case when state = 'cancelled' then 'cancellation' else 'operator' end,
      refund_percentage, refund_amount, refund_status, 're_' || id, refund_amount, fee_refunded, updated_at
    from reservations where refund_amount > 0`,
  notifications: `insert into notifications (id, user_id, event, reservation_id, facts, created_at)
    select id, buyer_id, 'booked', id, json_build_object('from', starts_at, 'serviceName', service_name), paid_at
    from reservations where paid_at is not null`,
};

/** Fills a database that has had the first migration and no other. */
export async function fillAsReleased(db: pg.Client, { professionals, reservations }: Scale) {
  await db.query(`
    set session_replication_role = replica;
    set maintenance_work_mem = '1GB';
    select setseed(0.5);
    create function pg_temp.id(kind text, n bigint) returns text language sql immutable return kind || lpad(to_hex(n), 23, '0');
    ${people(professionals)}`);
  await withoutIndexes(db, 'reservations', async () => {
    await db.query(RESERVATIONS, [professionals, reservations, JSON.stringify(MIX), NOW]);
  });
  for (const [table, insert] of Object.entries(FOLLOWING_FROM_THEM)) {
    progress(`  writing ${table}`);
    await db.query(insert);
  }
  await db.query('vacuum analyze');
  await db.query('checkpoint');
}
