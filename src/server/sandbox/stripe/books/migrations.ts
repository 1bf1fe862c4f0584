import { sql } from 'kysely';
import type { Kysely } from 'kysely';
import { type Migration, Migrator } from 'kysely/migration';
import { SCHEMA } from './tables.ts';

const FIRST_TABLES = `
  create table ${SCHEMA}.accounts (
    id text primary key, email text not null, name text not null, status text not null,
    metadata jsonb not null, created timestamptz not null);
  create table ${SCHEMA}.links (
    id text primary key, account_id text not null references ${SCHEMA}.accounts, purpose text not null,
    return_url text not null, refresh_url text not null, state text not null, expires_at timestamptz not null);
  create table ${SCHEMA}.sessions (
    id text primary key, status text not null, account_id text not null references ${SCHEMA}.accounts,
    amount int not null, fee int not null, label text not null, email text not null, locale text not null,
    success_url text not null, cancel_url text not null, client_reference_id text, metadata jsonb not null,
    payment_metadata jsonb not null, payment_intent_id text, created timestamptz not null,
    expires_at timestamptz not null);
  create index on ${SCHEMA}.sessions (expires_at) where status = 'open';
  create table ${SCHEMA}.charges (
    id text primary key, position bigserial unique, payment_intent_id text not null,
    account_id text not null references ${SCHEMA}.accounts, status text not null, amount int not null,
    fee int not null, disputed boolean not null default false, metadata jsonb not null, created timestamptz not null);
  create index on ${SCHEMA}.charges (payment_intent_id);
  create index on ${SCHEMA}.charges (account_id);
  create table ${SCHEMA}.refunds (
    id text primary key, position bigserial, charge_id text not null references ${SCHEMA}.charges,
    payment_intent_id text not null, status text not null, amount int not null, transfer_reversed int not null,
    fee_refunded int not null, metadata jsonb not null, created timestamptz not null);
  create index on ${SCHEMA}.refunds (payment_intent_id);
  create table ${SCHEMA}.idempotency_keys (
    key text primary key, request text not null, status int not null, body text not null, used_at timestamptz not null);
  create index on ${SCHEMA}.idempotency_keys (used_at);
  create table ${SCHEMA}.events (
    id text primary key, position bigserial, endpoint text not null, body text not null,
    attempts int not null default 0, due_at timestamptz not null)`;

/** What a careful operator keeps at Stripe for its fees and for disputes. */
const FLOAT = 1_000_000;

const BALANCE_TABLES = `
  alter table ${SCHEMA}.sessions alter account_id drop not null, add transfer_group text;
  alter table ${SCHEMA}.charges alter account_id drop not null, add transfer_group text;
  alter table ${SCHEMA}.refunds add reason text;
  create index on ${SCHEMA}.refunds (position) where status = 'pending';
  create table ${SCHEMA}.transfers (
    id text primary key, position bigserial unique, account_id text not null references ${SCHEMA}.accounts,
    source_id text references ${SCHEMA}.charges, payment_intent_id text, transfer_group text, amount int not null,
    metadata jsonb not null, created timestamptz not null);
  create index on ${SCHEMA}.transfers (payment_intent_id);
  create index on ${SCHEMA}.transfers (transfer_group);
  create table ${SCHEMA}.reversals (
    id text primary key, position bigserial, transfer_id text not null references ${SCHEMA}.transfers,
    amount int not null, metadata jsonb not null, created timestamptz not null);
  create index on ${SCHEMA}.reversals (transfer_id);
  create table ${SCHEMA}.disputes (
    id text primary key, position bigserial, charge_id text not null references ${SCHEMA}.charges,
    payment_intent_id text not null, status text not null, amount int not null, reason text not null,
    due_by timestamptz, evidence jsonb not null, submissions int not null, created timestamptz not null);
  create index on ${SCHEMA}.disputes (payment_intent_id);
  create table ${SCHEMA}.movements (
    position bigserial primary key, account_id text references ${SCHEMA}.accounts, kind text not null,
    source_id text not null, payment_intent_id text, amount bigint not null, fee int not null default 0,
    pending_until timestamptz, is_paid_out boolean not null default false, created timestamptz not null);
  create index on ${SCHEMA}.movements (account_id);
  create index on ${SCHEMA}.movements (source_id);
  insert into ${SCHEMA}.movements (kind, source_id, amount, created) values ('topUp', 'tu_float', ${FLOAT}, 'epoch');
  create table ${SCHEMA}.platform (
    payout_interval text not null, minimum_balance int not null, allows_overdraft boolean not null);
  insert into ${SCHEMA}.platform values ('manual', 0, true);
  create table ${SCHEMA}.history (
    id text primary key, position bigserial unique, type text not null, body text not null, created timestamptz not null)`;

/** Every charge so far was a destination charge, and no balance was kept. The next payout takes what has come due. */
const BALANCES_SO_FAR = `
  update ${SCHEMA}.charges set transfer_group = 'group_' || payment_intent_id;
  insert into ${SCHEMA}.transfers (id, account_id, source_id, payment_intent_id, transfer_group, amount, metadata, created)
    select 'tr' || substr(id, 3), account_id, id, payment_intent_id, transfer_group, amount, '{}', created
    from ${SCHEMA}.charges where status = 'succeeded' order by position;
  insert into ${SCHEMA}.reversals (id, transfer_id, amount, metadata, created)
    select 'trr' || substr(id, 3), 'tr' || substr(charge_id, 3), transfer_reversed, '{}', created
    from ${SCHEMA}.refunds where transfer_reversed > 0 order by position;
  insert into ${SCHEMA}.disputes (id, charge_id, payment_intent_id, status, amount, reason, evidence, submissions, created)
    select 'du' || substr(id, 3), id, payment_intent_id, 'needs_response', amount, 'general', '{}', 0, created
    from ${SCHEMA}.charges where disputed order by position;
  alter table ${SCHEMA}.charges drop disputed;

  with paid as (
    select *, date_trunc('day', created, 'UTC') + interval '72 hours' as due from ${SCHEMA}.charges where status = 'succeeded')
  insert into ${SCHEMA}.movements (account_id, kind, source_id, payment_intent_id, amount, fee, pending_until, created)
    select m.account_id, m.kind, c.id, c.payment_intent_id, m.amount, m.fee, c.due, c.created
    from paid c, lateral (values
      (null, 'charge', c.amount, round(c.amount * 0.015) + 25),
      (null, 'transfer', -c.amount, 0), (c.account_id, 'transfer', c.amount, 0),
      (null, 'applicationFee', c.fee, 0), (c.account_id, 'applicationFee', -c.fee, 0)) m (account_id, kind, amount, fee)
    where m.amount <> 0
    union all
    select m.account_id, m.kind, r.id, c.payment_intent_id, m.amount, 0, c.due, r.created
    from paid c join ${SCHEMA}.refunds r on r.charge_id = c.id, lateral (values
      (null, 'refund', case r.status when 'failed' then 0 else -r.amount end),
      (null, 'reversal', r.transfer_reversed), (c.account_id, 'reversal', -r.transfer_reversed),
      (null, 'applicationFee', -r.fee_refunded), (c.account_id, 'applicationFee', r.fee_refunded)) m (account_id, kind, amount)
    where m.amount <> 0
    union all
    select null, 'dispute', id, payment_intent_id, -amount, 2000, null, created from ${SCHEMA}.disputes`;

const running = (...scripts: string[]): Migration => ({
  async up(db) {
    for (const script of scripts) await sql.raw(script).execute(db);
  },
});

const MIGRATIONS = {
  '001-tables': running(FIRST_TABLES),
  '002-balances': running(BALANCE_TABLES, BALANCES_SO_FAR),
};

/** With `savedTables`, stops at the tables that a backup holds: its rows are then migrated like any others. */
export async function migrate<Host>(db: Kysely<Host>, savedTables?: string[]): Promise<void> {
  const migrator = new Migrator({
    db,
    provider: { getMigrations: async () => MIGRATIONS },
    migrationTableSchema: SCHEMA,
    migrationTableName: 'stand_in_migrations',
    migrationLockTableName: 'stand_in_migrations_lock',
  });
  const hasNoBalances = savedTables && !savedTables.includes(`${SCHEMA}.movements`);
  const { error } = await (hasNoBalances ? migrator.migrateTo('001-tables') : migrator.migrateToLatest());
  if (error) throw error;
}
