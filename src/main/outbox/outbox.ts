import type { ChangeRefusal } from '#contract/desk/changes.ts';
import { isScan } from '#contract/desk/seen.ts';
import { DAY } from '#domain/time.ts';
import type { Shop } from '#main/desk/shop.ts';
import { dependantsOf, freeIn, prerequisitesOf } from './dependencies.ts';
import type { Entry, Settling } from './entry.ts';
import { ofErasedClients } from './erased-clients.ts';
import { renameIn } from './renaming.ts';
import type { Renamed, Store, StoredEntry } from './store.ts';
import { withoutNotes } from './without-notes.ts';

/** How long a sent change is kept, for a server that is restored from a backup. */
export const SENT_DAYS = 30;

/** What can happen to an entry. Each call that changes something is one transaction. */
export interface Outbox extends Settling {
  get(key: string): StoredEntry | undefined;
  unsent(): StoredEntry[];
  sent(): StoredEntry[];
  /** The unsent that are neither conflicts nor held behind one. */
  free(): StoredEntry[];
  renamed(): Renamed;
  add(...entries: Omit<StoredEntry, 'position'>[]): void;
  markInDoubt(key: string, isInDoubt: boolean): void;
  markSent(key: string, renamed: Renamed, answer?: object): void;
  markRefused(key: string, refusal: ChangeRefusal): void;
  /** Puts sent changes back, ahead of all that waits. */
  markLost(keys: string[]): void;
  /** Lets the conflicts that a restore caused wait again, if what they rested on is back. False if there is none. */
  resume(fits: (entry: Entry) => boolean): boolean;
  /** Call it after each pull, with the new copy and the server's time. */
  tidy(copy: Shop | undefined, now: number): void;
}

interface Parts {
  store: Store;
  keepsNotes: boolean;
  /** The position of the last sent change that the copy holds. */
  copyIncludes: () => number;
}

/** The copy cannot tell whether a code would pass, nor whether a fault of the server is over. */
const mayResume = ({ predatesRestore, refusal, change }: StoredEntry): boolean =>
  predatesRestore === true && refusal !== undefined && refusal.status < 500 && !isScan(change);

export function createOutbox({ store, keepsNotes, copyIncludes }: Parts): Outbox {
  /** From the clock, so that entries which could not be read for a while come back in their place. */
  const nextPosition = (): number => Math.max(Date.now(), store.lastPosition() + 1, copyIncludes() + 1);

  function amend(key: string, changes: Partial<StoredEntry>): void {
    const entry = store.get(key);
    if (entry) store.commit({ put: [{ ...entry, ...changes }] });
  }

  /** `put` and every other entry that names one of the ids, with the new ids. */
  function renaming(pairs: Renamed, put: StoredEntry[], remove: string[]): Parameters<Store['commit']>[0] {
    if (Object.keys(pairs).length === 0) return { put, remove };
    const taken = new Set([...put.map(({ key }) => key), ...remove]);
    const others = [...store.sent(), ...store.unsent()].filter(({ key }) => !taken.has(key));
    function rename(entry: StoredEntry): StoredEntry {
      const { renamed, ...rest } = entry;
      const next = renameIn(rest, pairs);
      return next === rest ? entry : { ...next, renamed };
    }
    const earlier = Object.entries(store.renamed()).flatMap(([shown, actual]): [string, string][] =>
      pairs[actual] ? [[shown, pairs[actual]]] : [],
    );
    return {
      put: [...put.map(rename), ...others.map(rename).filter((entry, index) => entry !== others[index])],
      remove,
      renamed: { ...Object.fromEntries(earlier), ...pairs },
    };
  }

  /** Gives each the next position, and ties it to what is before it. */
  function inLine(entries: StoredEntry[], first: number, before: StoredEntry[]): StoredEntry[] {
    const line = [...before];
    for (const [index, entry] of entries.entries())
      line.push({ ...entry, position: first + index, after: prerequisitesOf(entry.footprint, line) });
    return line.slice(before.length);
  }

  return {
    get: (key) => store.get(key),
    unsent: () => store.unsent(),
    sent: () => store.sent(),
    renamed: () => store.renamed(),
    free: () => freeIn(store.unsent()),
    dependants: (key) => dependantsOf([key], store.unsent()),

    add(...entries) {
      const first = nextPosition();
      store.commit({ put: entries.map((entry, index) => ({ ...entry, position: first + index })) });
    },
    markInDoubt(key, isInDoubt) {
      if (Boolean(store.get(key)?.isInDoubt) !== isInDoubt) amend(key, { isInDoubt });
    },
    markRefused: (key, refusal) => amend(key, { refusal, isInDoubt: false }),

    markSent(key, renamed, answer) {
      const entry = store.get(key);
      if (!entry) return;
      // Sent again to a restored server, it may get other ids than the first time.
      const again = Object.entries(entry.renamed ?? {})
        .map(([shown, was]): [string, string] => [was, renamed[shown] ?? shown])
        .filter(([was, is]) => was !== is);
      const asked = entry.asked && { key: entry.asked.key, answer: answer ?? entry.asked.answer };
      const sent = { ...entry, asked, renamed, isInDoubt: false, position: nextPosition(), sentAt: Date.now() };
      const kept = keepsNotes ? sent : withoutNotes(sent);
      store.commit(renaming({ ...Object.fromEntries(again), ...renamed }, kept ? [kept] : [], kept ? [] : [key]));
    },

    markLost(keys) {
      const missing = new Set(keys);
      const lost = store
        .sent()
        .filter(({ key }) => missing.has(key))
        .map((entry) => ({
          ...entry,
          sentAt: undefined,
          predatesRestore: true,
          isInOldCopy: entry.isInOldCopy === true || entry.position <= copyIncludes(),
        }));
      const waiting = store.unsent().map((entry) => ({
        ...entry,
        ...(!entry.refusal && { predatesRestore: true }),
        after: [...new Set([...entry.after, ...prerequisitesOf(entry.footprint, lost)])],
      }));
      const first = (waiting[0]?.position ?? nextPosition()) - lost.length;
      store.commit({ put: [...inLine(lost, first, []), ...waiting] });
    },

    settle({ resend = [], discard = [], renamed = {} }) {
      const touched = new Set([...discard, ...resend.map(({ key }) => key)]);
      const again = resend.map(({ key, change, refusal, footprint, edits }) =>
        renameIn({ key, change, refusal, footprint, edits, after: [], position: 0 }, renamed),
      );
      const before = store.unsent().filter(({ key }) => !touched.has(key));
      store.commit(renaming(renamed, inLine(again, nextPosition(), before), discard));
    },

    resume(fits) {
      const put = store
        .unsent()
        .filter((entry) => mayResume(entry) && fits(entry))
        .map((entry) => ({ ...entry, refusal: undefined }));
      if (put.length > 0) store.commit({ put });
      return put.length > 0;
    },

    tidy(copy, now) {
      const isFar = (time: number, from: number): boolean => Math.abs(from - time) > SENT_DAYS * DAY;
      // By both clocks: the device's may be wrong, and a change may have waited long.
      const old = store
        .sent()
        .filter(({ sentAt = 0, change }) => isFar(sentAt, Date.now()) && isFar(change.madeAt, now));
      const erased = copy && !copy.isAgendaOnly ? ofErasedClients(store.sent(), copy) : [];
      const remove = [...old, ...erased].map(({ key }) => key);
      const put = [...store.sent(), ...store.unsent()]
        .filter(({ key, isInOldCopy }) => isInOldCopy && !remove.includes(key))
        .map((entry) => ({ ...entry, isInOldCopy: false }));
      if (remove.length + put.length > 0) store.commit({ remove, put });
      if (old.length > 0) store.forgetRenamesBefore(Date.now() - SENT_DAYS * DAY);
    },
  };
}
