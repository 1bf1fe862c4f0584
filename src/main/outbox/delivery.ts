import { type } from 'arktype';
import { type ApiClient, ApiFailure } from '#contract/client.ts';
import { ChangeOutcome, type ChangeRefusal, MOST_KEYS_AT_ONCE } from '#contract/desk/changes.ts';
import { dependantsOf } from './dependencies.ts';
import type { Outbox } from './outbox.ts';
import type { StoredEntry } from './store.ts';

/** A change that the server fails on so many times running becomes a conflict, and lets the rest through. */
const MOST_FAULTS = 5;
/** The server read the request and will never take it. Any other status says nothing against the change. */
const UNACCEPTABLE = [400, 413, 415, 422];

const Missing = type({ keys: 'string[]' });

export type Heard = Exclude<ChangeOutcome, { outcome: 'gap' }>;

export interface Delivery {
  /**
   * Sends what waits, oldest first, and throws if the server cannot be reached.
   * `inDoubt`: the server answers, but may or may not have a change. `oldServer`: it cannot take any.
   */
  deliver(): Promise<'through' | 'inDoubt' | 'oldServer'>;
  /** Puts back in the queue what a restored server has lost. False if that is nothing. */
  recoverLost(): Promise<boolean>;
}

interface Parts {
  outbox: Outbox;
  api: ApiClient;
  signal: () => AbortSignal;
  /** Whether the person who made the change is still waiting for its answer. */
  isAwaited: (key: string) => boolean;
  onHeard: (entry: StoredEntry, heard: Heard) => void;
  onLost: (count: number) => void;
}

const isStatus = (error: unknown, status: number): boolean => error instanceof ApiFailure && error.status === status;

export function createDelivery({ outbox, api, signal, isAwaited, onHeard, onLost }: Parts): Delivery {
  const faults = new Map<string, number>();

  async function missingAmong(keys: string[]): Promise<string[]> {
    const missing: string[] = [];
    for (let start = 0; start < keys.length; start += MOST_KEYS_AT_ONCE) {
      const body = { keys: keys.slice(start, start + MOST_KEYS_AT_ONCE) };
      missing.push(...Missing.assert(await api.call('POST /desk-changes/missing', { body, signal: signal() })).keys);
    }
    return missing;
  }

  async function recoverLost(): Promise<boolean> {
    const lost = await missingAmong(outbox.sent().map(({ key }) => key)).catch((error: unknown) => {
      if (isStatus(error, 404)) return [];
      throw error;
    });
    signal().throwIfAborted();
    if (lost.length === 0) return false;
    outbox.markLost(lost);
    onLost(lost.length);
    return true;
  }

  async function send({ key, change, predatesRestore }: StoredEntry): Promise<ChangeOutcome | 'inDoubt' | 'oldServer'> {
    const follows = outbox.sent().at(-1)?.key;
    try {
      const request = { params: { id: key }, body: { ...change, follows, predatesRestore }, signal: signal() };
      // Checked, because a guest network's login page answers 200 too.
      return ChangeOutcome.assert(await api.call('PUT /desk-changes/:id', request));
    } catch (error) {
      if (!(error instanceof ApiFailure)) throw error;
      const { status, code, message } = error;
      const refusal: ChangeRefusal = { status, code, message };
      if (status === 404) return 'oldServer';
      if (UNACCEPTABLE.includes(status)) return { outcome: 'refused', refusal };
      if (status < 500) throw error;
      // A server that fails at everything fails here too, and then the change is not to blame.
      if ((await missingAmong([key])).length === 0) return 'inDoubt';
      faults.set(key, (faults.get(key) ?? 0) + 1);
      return (faults.get(key) ?? 0) < MOST_FAULTS ? 'inDoubt' : { outcome: 'refused', refusal };
    }
  }

  function next(putOff: string[]): StoredEntry | undefined {
    const free = outbox.free();
    const behind = new Set(dependantsOf(putOff, free));
    return free.find((entry) => !putOff.includes(entry.key) && !behind.has(entry));
  }

  return {
    recoverLost,
    async deliver() {
      const putOff: string[] = [];
      for (let entry = next(putOff); entry; entry = next(putOff)) {
        const { key } = entry;
        outbox.markInDoubt(key, true);
        const heard = await send(entry);
        signal().throwIfAborted();
        if (heard === 'oldServer') outbox.markInDoubt(key, false);
        if (typeof heard === 'string') return heard;
        faults.delete(key);

        if (heard.outcome === 'gap') {
          outbox.markInDoubt(key, false);
          if (!(await recoverLost())) throw new Error('The server misses a change, and does not say which.');
          continue;
        }
        if (heard.outcome === 'done') outbox.markSent(key, heard.renamed, heard.answer);
        // A refusal that the person sees at once is no conflict.
        else if (isAwaited(key)) outbox.settle({ discard: [key] });
        else if (heard.refusal.status === 429) {
          outbox.markInDoubt(key, false);
          putOff.push(key);
          continue;
        } else outbox.markRefused(key, heard.refusal);
        onHeard(entry, heard);
      }
      return outbox.free().some(({ isInDoubt }) => isInDoubt) ? 'inDoubt' : 'through';
    },
  };
}
