import type { Database } from 'better-sqlite3';
import type { SiteConfig } from '#contract/models/site.ts';
import type { SyncPage } from '#contract/models/sync.ts';
import type { Shop } from '#main/desk/shop.ts';
import type { Log } from '#main/log.ts';
import { type Contents, type Facts, noContents, readContents, writeFacts, writePages } from './contents.ts';
import { openDisposableDatabase } from './database.ts';
import { MIGRATIONS } from './migrations.ts';
import { type ServerClock, startServerClock } from './server-clock.ts';
import { withoutNotes } from './without-notes.ts';

/** What a crash can lose of the time, should the device's clock then be set back. */
const SAVE_TIME_EVERY_MS = 10_000;

export interface AgendaCache {
  /** The pages of one sync, in one transaction. */
  apply(pages: SyncPage[], beside: { includes: number; config?: SiteConfig }): void;
  /** The same object until something in it changes. Undefined before the first sync. */
  shop(): Shop | undefined;
  cursor(): string | undefined;
  /** Which of the sent changes the copy has, as the outbox counts them. */
  includes(): number;
  syncedAt(): number | undefined;
  /** The server's time: the device's clock only measures how long ago the server said so. */
  now(): number;
  /** Grows with each sync that brings something. */
  revision(): number;
  reports(): Facts['reports'];
  reportsAt(): number | undefined;
  keepReports(reports: NonNullable<Facts['reports']>): void;
  health(): { intact: boolean; reservations: number; keepsNotes: boolean };
  rebuild(): void;
  /** From then on it holds nothing, and writes nothing. */
  close(): void;
}

interface Options {
  folder: string;
  key: Buffer;
  /** False where the key itself cannot be kept safe. */
  keepsNotes: boolean;
  log: Log;
  onRebuilt: () => void;
}

function shopOf({ facts, visits, people }: Contents, keepsNotes: boolean): Shop | undefined {
  const { sync, profile, frame, services, till, config } = facts;
  if (!sync || !profile || !frame) return undefined;
  const { firstDay, clockStandsStill } = sync;
  return {
    firstDay,
    keepsNotes: keepsNotes && sync.keepsNotes !== false,
    profile,
    frame,
    visits,
    ...people,
    services: services ?? [],
    till: till ?? { firstDay, lines: [], onlineByDay: {} },
    packagesOfDeleted: facts.packagesOfDeleted,
    config: config && { ...config, clockStandsStill },
    billingProfile: facts.billingProfile,
    reports: facts.reports?.byKey,
    isAgendaOnly: !services,
  };
}

const bringsSomething = ({ startsOver, reservations, goneIds, frame, desk = {} }: SyncPage): boolean =>
  startsOver || frame !== null || reservations.length + goneIds.length + Object.keys(desk).length > 0;

export function openAgendaCache({ key, keepsNotes, onRebuilt, ...options }: Options): AgendaCache {
  let contents: Contents | undefined;
  let shop: Shop | undefined;
  let clock: ServerClock | undefined;
  let isClosed = false;
  const database = openDisposableDatabase({
    ...options,
    migrations: MIGRATIONS,
    onRebuilt() {
      [contents, shop] = [noContents(), undefined];
      onRebuilt();
    },
  });

  const held = (): Contents => (contents ??= database.use((db) => readContents(db, key)) ?? noContents());
  const facts = (): Facts => held().facts;
  const currentShop = (): Shop | undefined => (shop ??= shopOf(held(), keepsNotes));
  const serverClock = (): ServerClock => (clock ??= startServerClock(facts().clock ?? facts().sync));

  /** Memory follows the file only once the transaction has committed. */
  function write(work: (db: Database, before: Contents) => Contents): void {
    if (isClosed) return;
    const before = held();
    contents = database.use((db) => db.transaction(work)(db, before)) ?? contents;
  }
  const keep = (more: Facts): void => write((db, before) => writeFacts(db, key, before, more));

  function saveTime(unlessWithin: number): void {
    const reading = serverClock().read();
    const { sync, clock: saved = sync } = facts();
    if (!saved || reading.now - saved.now <= unlessWithin) return;
    try {
      keep({ clock: reading });
    } catch (error) {
      // A full disk must not stop whoever asked the time. It is tried again when it is next due.
      facts().clock = reading;
      options.log.error('save the time', error);
    }
  }

  function apply(pages: SyncPage[], { includes, config }: { includes: number; config?: SiteConfig }): void {
    const last = pages.at(-1);
    if (!last) return;
    const { cursor, firstDay, clockStandsStill } = last;
    const now = Date.parse(last.now);
    serverClock().set(now, clockStandsStill);
    const reading = serverClock().read();
    const { revision = 0, clockStandsStill: stoodStill } = facts().sync ?? {};
    const isNews = pages.some(bringsSomething);
    const sync = { ...reading, now, cursor, firstDay, includes, keepsNotes, revision: revision + Number(isNews) };
    write((db, before) => {
      const after = writePages(db, key, before, keepsNotes ? pages : pages.map(withoutNotes));
      return writeFacts(db, key, after, { sync, clock: reading, config });
    });
    if (isNews || stoodStill !== clockStandsStill) shop = undefined;
  }

  return {
    apply,
    shop: currentShop,
    cursor() {
      const { sync } = facts();
      // A copy made with no keyring lacks the notes, and one made with it has too much.
      return sync?.keepsNotes === keepsNotes ? sync.cursor : undefined;
    },
    includes: () => facts().sync?.includes ?? 0,
    syncedAt: () => facts().sync?.now,
    now() {
      saveTime(SAVE_TIME_EVERY_MS);
      return serverClock().read().now;
    },
    revision: () => facts().sync?.revision ?? 0,
    reports: () => facts().reports,
    reportsAt: () => facts().reports?.at,
    keepReports(reports) {
      keep({ reports });
      shop = undefined;
    },
    health: () => ({
      intact: database.use((db) => db.pragma('quick_check', { simple: true })) === 'ok',
      reservations: held().visits.size,
      keepsNotes,
    }),
    rebuild: () => database.rebuild(),
    close() {
      if (clock) saveTime(0);
      isClosed = true;
      [contents, shop] = [noContents(), undefined];
      database.close();
    },
  };
}
