import { hash } from 'node:crypto';
import type { DeskChange } from '#contract/desk/changes.ts';
import { seenIn, staleIn } from '#contract/desk/seen.ts';
import { idsOfChange } from '#domain/desk-ids.ts';
import { DAY } from '#domain/time.ts';
import type { App, ProfessionalActor } from '#server/app.ts';
import { Failure } from '#server/failure.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import { transact, type Tx } from '#server/transaction.ts';
import { doneElsewhere } from './done-elsewhere.ts';
import { keepReceipt, receiptOf, type Renamed } from './receipts.ts';
import { subjectOf } from './subject.ts';

/** A change that says it is older counts as this old. */
const OLDEST_DAYS = 60;

export interface Delivery {
  key: string;
  change: DeskChange;
  /** The change's body, as its route has read it. */
  form: unknown;
  predatesRestore: boolean;
  /** Runs the route's own handler. */
  handle: (app: App) => Promise<object | undefined>;
}

export interface Done {
  renamed: Renamed;
  answer?: object;
}

/** A typed name may turn out to be a known client's. Time off and notes are in order by id, and so may need a later one. */
function renamedIn({ newId }: Tx, { route, body }: DeskChange, result: unknown): Renamed {
  const { _id, clientId } = (result ?? {}) as { _id?: string; clientId?: string };
  const pair = (shown: string, real = shown): Renamed => (real === shown ? {} : { [shown]: real });
  if (route === 'POST /time-off') return pair(newId('timeOff'), _id);
  if (route === 'POST /clients/:id/visit-notes') return pair(newId('note'), _id);
  return route.endsWith('/direct') && !body.clientId && body.clientName ? pair(newId('client'), clientId) : {};
}

/** The route's ordinary use case runs, in one transaction with the check that nothing is stale and with the receipt. */
export async function carryOut(app: App, actor: ProfessionalActor, delivery: Delivery): Promise<Done> {
  const { key, change, handle } = delivery;
  const { professionalId } = actor;
  let renamed: Renamed | undefined;

  async function locked(tx: Tx): Promise<Tx> {
    await lockProfessional(tx, professionalId);
    const madeAt = Math.min(tx.now, Math.max(change.madeAt, tx.now - OLDEST_DAYS * DAY));
    return { ...tx, madeAt, newId: idsOfChange(hash, actor.userId, key) };
  }

  const enclose: App['enclose'] = async (plain, work) => {
    // What the use case tidies up afterwards is no part of the change.
    if (renamed) return work(plain);
    const tx = await locked(plain);
    // An earlier attempt may have been waiting for the same lock.
    if (await receiptOf(tx.db, professionalId, key)) throw new Failure('requestRunning');
    const stale = staleIn(change.seen, seenIn(await subjectOf(tx, actor, change), change));
    if (stale.length > 0) throw new Failure('changedMeanwhile');
    const result = await work(tx);
    renamed = renamedIn(tx, change, result);
    await keepReceipt(tx.db, professionalId, key, renamed);
    return result;
  };

  try {
    const answer = await handle({ ...app, enclose });
    return { renamed: renamed ?? {}, ...(answer && { answer }) };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return transact(app, async (plain) => {
      const tx = await locked(plain);
      const earlier = await receiptOf(tx.db, professionalId, key);
      if (earlier) return { renamed: earlier };
      const known = await doneElsewhere(tx, actor, delivery, error);
      if (!known) throw error;
      await keepReceipt(tx.db, professionalId, key, known);
      return { renamed: known };
    });
  }
}
