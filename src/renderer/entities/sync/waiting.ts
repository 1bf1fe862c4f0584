import { atom, useAtomValue } from 'jotai';
import type { DesktopStatus } from '#contract/desktop/models.ts';
import { desktopStatusAtom } from '#renderer/api/desktop-status.ts';
import { store } from '#renderer/api/stored.ts';

/** Online too a change passes through the outbox. It is worth a word only if it stays there this long. */
const PASSING_MS = 2000;

const outboxNow = (): DesktopStatus['outbox'] | undefined => store.get(desktopStatusAtom)?.outbox;

/** The outbox as it was a moment ago. */
const earlierAtom = atom(outboxNow());
earlierAtom.onMount = (set) => {
  set(outboxNow());
  return store.sub(desktopStatusAtom, () => setTimeout(set, PASSING_MS, outboxNow()));
};

interface Waiting {
  count: number;
  ids: ReadonlySet<string>;
}

const waitingAtom = atom((get): Waiting => {
  const [status, earlier] = [get(desktopStatusAtom), get(earlierAtom)];
  const { waiting = 0, waitingIds = [] } = status?.outbox ?? {};
  if (status?.connection === 'offline') return { count: waiting, ids: new Set(waitingIds) };
  const lasting = new Set(earlier?.waitingIds);
  return { count: Math.min(waiting, earlier?.waiting ?? 0), ids: new Set(waitingIds.filter((id) => lasting.has(id))) };
});

/** The changes that are on this computer alone, and the records that show one. */
export const useWaiting = (): Waiting => useAtomValue(waitingAtom);
