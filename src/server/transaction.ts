import { AsyncLocalStorage } from 'node:async_hooks';
import type { NewId } from '#domain/desk-ids.ts';
import { MINUTE } from '#domain/time.ts';
import type { App, Scope } from './app.ts';
import { newId } from './db/ids.ts';
import type { JobName } from './jobs/queue.ts';
import type { Settings } from './settings.ts';

export interface Tx extends Scope {
  settings: Settings;
  /** When the person did it: before `now` for a change that waited on a desktop. */
  madeAt: number;
  /** For a desktop's change, the ids that it already shows. */
  newId: NewId;
  /** The job exists if and only if the transaction commits. */
  enqueue(job: JobName, id: string, afterMs?: number): Promise<void>;
}

/** What follows a change that waited on a desktop may undo it within seconds. Whatever cannot be unsaid waits this long. */
export const pauseAfter = ({ now, madeAt }: Tx): number => (now - madeAt > MINUTE ? MINUTE : 0);

const insideTransaction = new AsyncLocalStorage<true>();

/** Locks are always taken in one order: the professional, then the customer, then a coupon. */
export async function transact<Result>(app: App, work: (tx: Tx) => Promise<Result>): Promise<Result> {
  const queued = new Set<JobName>();
  const result = await app.db.transaction().execute((db) => {
    const enqueue = async (job: JobName, id: string, afterMs?: number): Promise<void> => {
      await app.jobs.add(db, job, id, afterMs);
      queued.add(job);
    };
    const now = app.clock.now();
    const tx = { db, now, madeAt: now, newId, settings: app.settings, enqueue };
    return insideTransaction.run(true, () => (app.enclose ? app.enclose(tx, work) : work(tx)));
  });
  for (const job of queued) app.jobs.wake(job);
  return result;
}

/** A call to the outside inside a transaction would hold locks while it waits, and could not be rolled back. */
export function outsideTransactions<Gateway extends object>(gateway: Gateway): Gateway {
  return new Proxy(gateway, {
    get(target, name, receiver): unknown {
      if (insideTransaction.getStore()) throw new Error(`${String(name)} was called inside a transaction`);
      return Reflect.get(target, name, receiver);
    },
  });
}
