import { atom, useAtomValue } from 'jotai';
import { desktopStatusAtom } from '#renderer/api/desktop-status.ts';

interface Waiting {
  count: number;
  ids: ReadonlySet<string>;
}

const waitingAtom = atom((get): Waiting => {
  const { waiting = 0, held = 0, waitingIds } = get(desktopStatusAtom)?.outbox ?? {};
  return { count: waiting - held, ids: new Set(waitingIds) };
});

/** The changes that will go by themselves, and the records that show one. Main leaves out one that is on its way. */
export const useWaiting = (): Waiting => useAtomValue(waitingAtom);
