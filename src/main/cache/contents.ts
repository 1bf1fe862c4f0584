import type { Database } from 'better-sqlite3';
import type { SiteConfig } from '#contract/models/site.ts';
import type { AgendaFrame, ClientFile, DeskPage, SyncedReservation, SyncPage } from '#contract/models/sync.ts';
import { listClients } from '#main/desk/client-list.ts';
import type { Report } from '#main/desk/shop.ts';
import { seal, unseal } from './seal.ts';
import type { Reading } from './server-clock.ts';

export type Facts = Partial<
  Required<Pick<DeskPage, 'till' | 'packagesOfDeleted'>> &
    NonNullable<DeskPage['setup']> & {
      sync: Reading &
        Pick<SyncPage, 'cursor' | 'firstDay'> & {
          includes?: number;
          keepsNotes?: boolean;
          /** Counts the syncs that brought something. */
          revision?: number;
        };
      clock: Reading;
      frame: AgendaFrame;
      config: SiteConfig;
      reports: { at: number; revision: number; byKey: Record<string, Report> };
    }
>;

/** All that the file holds, decrypted. The maps are replaced, never changed. */
export interface Contents {
  facts: Facts;
  visits: Map<string, SyncedReservation>;
  people: ReturnType<typeof listClients>;
}

export const noContents = (): Contents => ({ facts: {}, visits: new Map(), people: listClients([]) });

export function readContents(db: Database, key: Buffer): Contents {
  // A record that unseals is one that was written below, so the cast holds.
  const rows = <Value>(sql: string): [string, Value][] =>
    db
      .prepare<[], [string, Buffer]>(sql)
      .raw()
      .all()
      .map(([name, sealed]) => [name, unseal(key, sealed) as Value]);
  return {
    facts: Object.fromEntries(rows('select name, sealed from facts')),
    visits: new Map(rows('select id, sealed from reservations')),
    people: listClients(rows<ClientFile>('select id, sealed from clients').map(([, file]) => file)),
  };
}

export function writeFacts(db: Database, key: Buffer, before: Contents, facts: Facts): Contents {
  const given = Object.entries<unknown>(facts).filter(([, value]) => value !== undefined);
  const put = db.prepare('replace into facts values (?, ?)');
  for (const [name, value] of given) put.run(name, seal(key, value));
  return { ...before, facts: { ...before.facts, ...Object.fromEntries(given) } };
}

function writeVisits(db: Database, key: Buffer, before: Contents['visits'], pages: SyncPage[]): Contents['visits'] {
  if (pages.every(({ reservations, goneIds }) => reservations.length + goneIds.length === 0)) return before;
  const visits = new Map(before);
  const put = db.prepare('replace into reservations values (?, ?, ?, ?)');
  const drop = db.prepare('delete from reservations where id = ?');
  for (const { reservations, goneIds } of pages) {
    for (const visit of reservations) {
      const { _id, performedServiceId, from } = visit.reservation;
      put.run(_id, performedServiceId, Date.parse(from), seal(key, visit));
      visits.set(_id, visit);
    }
    for (const id of goneIds) if (visits.delete(id)) drop.run(id);
  }
  return visits;
}

function writeClients(db: Database, key: Buffer, before: Contents['people'], pages: SyncPage[]): Contents['people'] {
  if (pages.every(({ desk }) => !desk?.clients && !desk?.goneClientIds)) return before;
  const clients = new Map(before.clients);
  const put = db.prepare('replace into clients values (?, ?)');
  const drop = db.prepare('delete from clients where id = ?');
  for (const { desk } of pages) {
    for (const file of desk?.clients ?? []) {
      put.run(file.client._id, seal(key, file));
      clients.set(file.client._id, file);
    }
    for (const id of desk?.goneClientIds ?? []) if (clients.delete(id)) drop.run(id);
  }
  return listClients(clients.values());
}

/** Only the first page may start over. */
export function writePages(db: Database, key: Buffer, before: Contents, pages: SyncPage[]): Contents {
  const startsOver = pages[0]?.startsOver;
  if (startsOver) db.exec('delete from reservations; delete from clients');
  const { visits, people } = startsOver ? noContents() : before;
  const facts: Facts = {};
  for (const { frame, desk = {} } of pages) {
    const { setup, till, packagesOfDeleted } = desk;
    Object.assign(facts, setup, frame && { frame }, till && { till }, packagesOfDeleted && { packagesOfDeleted });
  }
  return {
    ...writeFacts(db, key, before, facts),
    visits: writeVisits(db, key, visits, pages),
    people: writeClients(db, key, people, pages),
  };
}
