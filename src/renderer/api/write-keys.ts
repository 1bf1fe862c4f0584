import { ApiFailure } from '#contract/client.ts';
import { newKey } from '#contract/idempotency.ts';
import { HOUR } from '#domain/time.ts';

interface SentWrite {
  key: string;
  /** What it writes to: `services`, `reservations`, `auth`. */
  subject: string;
  gesture: number;
  sentAt: number;
  state: 'running' | 'answered' | 'lost';
}

/** Writes that may have been carried out unseen, by a checksum of the request. */
export type Doubts = Record<string, SentWrite>;

export interface WriteKeys {
  /** A click or a key press. The second click of a double click is no new gesture. */
  noteGesture(isSecondClick: boolean): void;
  /** `content` is all that tells this write from another on the same route. */
  send<Result>(route: string, content: unknown, call: (key: string) => Promise<Result>): Promise<Result>;
}

const DOUBLE_CLICK_MS = 1000;
const DOUBT_MS = HOUR;
const PROVES_NOTHING: ApiFailure['code'][] = ['offline', 'internal', 'unavailable', 'requestRunning'];

/** The write may have been carried out all the same. */
export const isLost = (error: unknown): boolean =>
  !(error instanceof ApiFailure) || PROVES_NOTHING.includes(error.code);

const withFiles = (_: string, value: unknown): unknown =>
  value instanceof File ? [value.name, value.size, value.lastModified] : value;

/** Stands for a text that must stay out of storage. */
function checksum(text: string): string {
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum = (Math.imul(sum, 31) + text.charCodeAt(at)) | 0;
  return String(sum);
}

/**
 * Tells a repeat from a new wish. The same write keeps its key while it is under way, after its answer was lost, and on
 * a double click. `keep` is given what should outlast a reload.
 */
export function createWriteKeys(kept: Doubts, keep: (doubts: Doubts) => void): WriteKeys {
  const writes = new Map(Object.entries(kept));
  let [gesture, secondClickAt] = [0, -Infinity];

  function isRepeated({ state, sentAt, gesture: its }: SentWrite): boolean {
    if (state === 'answered') return its === gesture && Date.now() - secondClickAt < DOUBLE_CLICK_MS;
    return Date.now() - sentAt < DOUBT_MS;
  }

  function keepDoubts(): void {
    const doubts = [...writes].filter(([name, { state }]) => state !== 'answered' && !name.startsWith('secret'));
    keep(Object.fromEntries(doubts.map(([name, write]) => [name, { ...write, gesture: -1, state: 'lost' }])));
  }

  function begin(name: string, subject: string): SentWrite {
    const earlier = writes.get(name);
    const key = earlier && isRepeated(earlier) ? earlier.key : newKey();
    // After another change to the same things, doing the first one again is meant: on, off, on.
    if (key !== earlier?.key) {
      for (const [other, write] of writes)
        if (write.subject === subject && write.gesture !== gesture) writes.delete(other);
    }
    const write: SentWrite = { key, subject, gesture, sentAt: Date.now(), state: 'running' };
    writes.set(name, write);
    keepDoubts();
    return write;
  }

  return {
    noteGesture(isSecondClick) {
      secondClickAt = isSecondClick ? Date.now() : -Infinity;
      if (!isSecondClick) gesture++;
    },
    async send(route, content, call) {
      const text = JSON.stringify([route, content], withFiles);
      // After a collision the server refuses the key, and the next try has a new one.
      const name = (/password\w*":/i.test(text) ? 'secret' : '') + checksum(text);
      const write = begin(name, route.split('/')[1] ?? '');
      try {
        const result = await call(write.key);
        write.state = 'answered';
        return result;
      } catch (error) {
        if (isLost(error)) {
          // One button can send several writes, as to register and then log in. Pressed again, it repeats them all.
          for (const each of writes.values()) if (each.gesture === write.gesture) each.state = 'lost';
        } else if (writes.get(name) === write) writes.delete(name);
        throw error;
      } finally {
        keepDoubts();
      }
    },
  };
}
