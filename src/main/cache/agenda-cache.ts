import type { Database } from 'better-sqlite3';
import type { ProfessionalData } from '#contract/models/account.ts';
import type { Agenda, Period, Reservation } from '#contract/models/reservation.ts';
import type { SiteConfig } from '#contract/models/site.ts';
import type { AgendaFrame, SyncedReservation, SyncPage } from '#contract/models/sync.ts';
import { daysOfMonth, isInRange } from '#domain/calendar.ts';
import { intervalOf } from '#domain/planning.ts';
import { isLive } from '#domain/reservation.ts';
import { boundsOf, type Day, dayOf, type DayRange, type Interval, type Month, overlaps } from '#domain/time.ts';
import type { Log } from '#main/log.ts';
import { openDisposableDatabase } from './database.ts';
import { MIGRATIONS } from './migrations.ts';
import { seal, unseal } from './seal.ts';

interface Facts {
  /** `deviceNow` is what the device's clock said when the server's said `now`. */
  sync: Pick<SyncPage, 'cursor' | 'firstDay' | 'clockStandsStill'> & { now: number; deviceNow: number };
  frame: AgendaFrame;
  config: SiteConfig;
  profile: ProfessionalData;
}

/** Every reader answers undefined for what the cache does not hold. */
export interface AgendaCache {
  apply(pages: SyncPage[], surroundings?: Pick<Facts, 'config' | 'profile'>): void;
  cursor(): string | undefined;
  syncedAt(): number | undefined;
  /** The server's time: the device's clock only measures how long ago the server said so. */
  now(): number;
  agenda(days: DayRange): Agenda | undefined;
  busyDays(month: Month): Day[] | undefined;
  within(period: Interval): Reservation[] | undefined;
  confirmed(starts: Interval): Reservation[];
  reservation(id: string): Reservation | undefined;
  visit(performedServiceId: string): SyncedReservation | undefined;
  config(): SiteConfig | undefined;
  profile(): ProfessionalData | undefined;
  health(): { intact: boolean; reservations: number; keepsNotes: boolean };
  rebuild(): void;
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

const NO_NOTES = { additionalInfo: null, cancellationNote: null };

export function openAgendaCache({ key, keepsNotes, ...options }: Options): AgendaCache {
  const database = openDisposableDatabase({ ...options, migrations: MIGRATIONS });

  // A record that unseals is one that `apply` wrote, so the casts below hold.
  const records = (sql: string, ...values: unknown[]): unknown[] =>
    database.use((db) =>
      db
        .prepare<unknown[], Buffer>(sql)
        .pluck()
        .all(...values)
        .map((sealed) => unseal(key, sealed)),
    ) ?? [];
  const fact = <Name extends keyof Facts>(name: Name): Facts[Name] | undefined =>
    records('select sealed from facts where name = ?', name)[0] as Facts[Name] | undefined;
  const where = (condition: string, ...values: unknown[]): SyncedReservation[] =>
    records(
      `select sealed from reservations where ${condition} order by starts_at, id`,
      ...values,
    ) as SyncedReservation[];
  const startingIn = ({ from, to }: Interval): Reservation[] =>
    where('starts_at >= ? and starts_at < ?', from, to).map(({ reservation }) => reservation);

  function now(): number {
    const sync = fact('sync');
    if (!sync) return Date.now();
    return sync.now + (sync.clockStandsStill ? 0 : Math.max(0, Date.now() - sync.deviceNow));
  }

  function keep(db: Database, facts: Partial<Facts>): void {
    const put = db.prepare('replace into facts values (?, ?)');
    for (const [name, value] of Object.entries(facts)) put.run(name, seal(key, value));
  }

  function applyPage(db: Database, page: SyncPage): void {
    const { cursor, firstDay, clockStandsStill, frame } = page;
    if (page.startsOver) db.exec('delete from reservations');
    const put = db.prepare('replace into reservations values (?, ?, ?, ?)');
    for (const { reservation, secretHash } of page.reservations) {
      const record = { reservation: keepsNotes ? reservation : { ...reservation, ...NO_NOTES }, secretHash };
      put.run(reservation._id, reservation.performedServiceId, Date.parse(reservation.from), seal(key, record));
    }
    db.prepare('delete from reservations where id in (select value from json_each(?))').run(
      JSON.stringify(page.goneIds),
    );
    const sync = { cursor, firstDay, clockStandsStill, now: Date.parse(page.now), deviceNow: Date.now() };
    keep(db, { sync, ...(frame && { frame }) });
  }

  function agenda(days: DayRange): Agenda | undefined {
    const bounds = boundsOf(days);
    // First: if a row turns out to be damaged, the facts go with it and there is no answer, rather than an empty day.
    const entries = startingIn(bounds);
    const [sync, frame] = [fact('sync'), fact('frame')];
    if (!sync || !frame) return undefined;
    // This month's grid may begin a few days before the copy does. Older days must not pass for empty ones.
    if (days.firstDay < sync.firstDay && days.lastDay < dayOf(sync.now)) return undefined;
    const touches = (period: Pick<Period, 'from' | 'to'>): boolean => overlaps(bounds, intervalOf(period));
    return {
      ...frame,
      entries,
      timeOff: frame.timeOff.filter(touches),
      extraOpenings: frame.extraOpenings.filter(touches),
      busy: frame.busy?.filter(touches),
      holidays: frame.holidays.filter(({ day }) => isInRange(day, days)),
    };
  }

  return {
    apply: (pages, surroundings) =>
      database.use((db) =>
        db.transaction(() => {
          for (const page of pages) applyPage(db, page);
          keep(db, surroundings ?? {});
        })(),
      ),
    cursor: () => fact('sync')?.cursor,
    syncedAt: () => fact('sync')?.now,
    now,
    agenda,
    busyDays(month) {
      const live = agenda(daysOfMonth(month))?.entries.filter(({ state }) => isLive(state));
      return live && [...new Set(live.map(({ from }) => dayOf(Date.parse(from))))];
    },
    within(period) {
      const found = startingIn(period).filter(({ to }) => Date.parse(to) <= period.to);
      const sync = fact('sync');
      return sync && dayOf(period.from) >= sync.firstDay ? found : undefined;
    },
    confirmed: (starts) => startingIn(starts).filter(({ state }) => state === 'confirmed'),
    reservation: (id) => where('id = ?', id)[0]?.reservation,
    visit: (id) => where('performed_service_id = ?', id)[0],
    config() {
      const [config, sync] = [fact('config'), fact('sync')];
      return (
        config && sync && { ...config, now: new Date(now()).toISOString(), clockStandsStill: sync.clockStandsStill }
      );
    },
    profile: () => fact('profile'),
    health: () => ({
      intact: database.use((db) => db.pragma('quick_check', { simple: true })) === 'ok',
      reservations:
        database.use((db) => db.prepare<[], number>('select count(*) from reservations').pluck().get()) ?? 0,
      keepsNotes,
    }),
    rebuild: () => database.rebuild(),
    close: () => database.close(),
  };
}
