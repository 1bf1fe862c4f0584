import { atomWithStorage, createJSONStorage } from 'jotai/utils';
import { BUNDLE, sessionAtom, store } from './stored.ts';
import { createWriteKeys, type Doubts } from './write-keys.ts';

const ofThisTab = createJSONStorage<Doubts>(() => sessionStorage);
const doubtsAtom = atomWithStorage<Doubts>(`premura-${BUNDLE}:unanswered`, {}, ofThisTab, { getOnInit: true });

const keys = createWriteKeys(store.get(doubtsAtom), (doubts) => {
  try {
    store.set(doubtsAtom, doubts);
  } catch {
    // With storage full or refused, the keys last until the page is reloaded.
  }
});

addEventListener('click', ({ detail }) => keys.noteGesture(detail > 1), true);
addEventListener('keydown', () => keys.noteGesture(false), true);

/** Gives `call` the write's `Idempotency-Key`: the same as before if the person is only trying again. */
export const withKey: typeof keys.send = (route, content, call) =>
  keys.send(route, [store.get(sessionAtom)?.user._id, content], call);
