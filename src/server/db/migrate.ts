import { sql } from 'kysely';
import { VERSION } from '#server/version.ts';
import { INITIAL_SCHEMA } from './migrations/001-initial.ts';
import { IDENTITY } from './migrations/002-identity.ts';
import { RETRIES } from './migrations/003-retries.ts';
import { HOLDS } from './migrations/004-holds.ts';
import { FINDING } from './migrations/005-finding.ts';
import { PRACTICE } from './migrations/006-practice.ts';
import { ANNOUNCEMENTS } from './migrations/007-announcements.ts';
import { LEDGER } from './migrations/008-ledger.ts';
import { TRANSFERS } from './migrations/009-transfers.ts';
import { CASES } from './migrations/010-cases.ts';
import { REGISTER } from './migrations/011-register.ts';
import { BACKOFFICE } from './migrations/012-backoffice.ts';
import { DISTURBANCES } from './migrations/013-disturbances.ts';
import { ACCOUNT_SWEEP } from './migrations/014-account-sweep.ts';
import { TILL } from './migrations/015-till.ts';
import { PACKAGES } from './migrations/016-packages.ts';
import { SERVICES } from './migrations/017-services.ts';
import { OWN_CLIENTS } from './migrations/018-own-clients.ts';
import { PEOPLE } from './migrations/019-people.ts';
import { CLIENT_RECORDS } from './migrations/020-client-records.ts';
import { BUSY_CALENDARS } from './migrations/021-busy-calendars.ts';
import { CLIENT_MAIL } from './migrations/022-client-mail.ts';
import { INVOICING } from './migrations/023-invoices.ts';
import { SISTEMA_TS } from './migrations/024-sistema-ts.ts';
import { INVOICE_BATCHES } from './migrations/025-invoice-batches.ts';
import { COMMISSION_INVOICES } from './migrations/026-commission-invoices.ts';
import { STAMP_STICKERS } from './migrations/027-stamp-stickers.ts';
import { DESK_CHANGES } from './migrations/028-desk-changes.ts';
import { SHOP_JOURNAL } from './migrations/029-shop-journal.ts';
import { EVERYDAY_WORDS } from './migrations/030-everyday-words.ts';
import { TEXT_INDEX } from './migrations/031-text-index.ts';
import { PUBLIC_PAGES } from './migrations/032-public-pages.ts';
import { AMENDMENTS } from './migrations/033-amendments.ts';
import { SEARCH } from './migrations/034-search.ts';
import { BOOKING_INDEXES } from './migrations/035-booking-indexes.ts';
import type { Db } from './tables.ts';

/** In order. A released migration never changes: add another. */
const MIGRATIONS = [
  INITIAL_SCHEMA,
  IDENTITY,
  RETRIES,
  HOLDS,
  FINDING,
  PRACTICE,
  ANNOUNCEMENTS,
  LEDGER,
  TRANSFERS,
  CASES,
  REGISTER,
  BACKOFFICE,
  DISTURBANCES,
  ACCOUNT_SWEEP,
  TILL,
  PACKAGES,
  SERVICES,
  OWN_CLIENTS,
  PEOPLE,
  CLIENT_RECORDS,
  BUSY_CALENDARS,
  CLIENT_MAIL,
  INVOICING,
  SISTEMA_TS,
  INVOICE_BATCHES,
  COMMISSION_INVOICES,
  STAMP_STICKERS,
  DESK_CHANGES,
  SHOP_JOURNAL,
  EVERYDAY_WORDS,
  TEXT_INDEX,
  PUBLIC_PAGES,
  AMENDMENTS,
  SEARCH,
  BOOKING_INDEXES,
];

/** A database's format is the number of migrations that it has had. */
export const LATEST_FORMAT: number = MIGRATIONS.length;

const MIGRATION_LOCK = 7_700_001;

export function newerRelease(what: 'database' | 'backup', release: string): Error {
  return new Error(
    `This ${what} is from Premura ${release}, a newer release than this one (${VERSION}). Install ${release} or later.`,
  );
}

/** 0 for a database that Premura has never started on. One that this release cannot read is refused. */
export async function formatOf(db: Db): Promise<number> {
  const { rows: tables } =
    await sql`select 1 from pg_tables where schemaname = current_schema and tablename = 'migrations'`.execute(db);
  if (tables.length === 0) return 0;
  const { rows } = await sql<{
    version: number;
    release: string;
  }>`select * from migrations order by version desc`.execute(db);
  const [latest] = rows;
  if (latest && latest.version > LATEST_FORMAT) throw newerRelease('database', latest.release);
  return latest?.version ?? 0;
}

/** Processes that start together take turns, until `tx` ends. */
export async function lockSchema(tx: Db): Promise<void> {
  await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(tx);
}

export async function migrateWithin(tx: Db, format: number = LATEST_FORMAT): Promise<void> {
  await lockSchema(tx);
  await sql`create table if not exists migrations (version integer primary key, release text not null)`.execute(tx);
  const applied = await formatOf(tx);
  for (const [index, statements] of MIGRATIONS.slice(applied, format).entries()) {
    await sql.raw(statements).execute(tx);
    // A table with a check still to be made cannot be altered by the next one.
    await sql`set constraints all immediate`.execute(tx);
    await sql`insert into migrations values (${applied + index + 1}, ${VERSION})`.execute(tx);
  }
}

/** In one transaction, so that a crash leaves nothing half done. */
export const migrate = (db: Db): Promise<void> => db.transaction().execute((tx) => migrateWithin(tx));
