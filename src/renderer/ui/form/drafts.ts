import { sessionEndAtom } from '#renderer/api/api.ts';
import { BUNDLE, positionAtom, sessionAtom, store } from '#renderer/api/stored.ts';

/** This tab's unsaved work, by owner (an account's id, or the visitor) and then by subject. */
type Shelves = Partial<Record<string, Record<string, unknown>>>;

export const VISITOR = 'visitor';
const KEY = BUNDLE === 'webapp' ? 'premura-drafts' : `premura-${BUNDLE}:drafts`;

const currentOwner = (): string => store.get(sessionAtom)?.user._id ?? VISITOR;

const isKept = (name: string, value: unknown): boolean => !/password/i.test(name) && !(value instanceof File);

const shelves = (): Shelves => JSON.parse(sessionStorage.getItem(KEY) ?? '{}') as Shelves;

function shelve(all: Shelves): void {
  sessionStorage.setItem(
    KEY,
    JSON.stringify(all, (name, value: unknown) => (isKept(name, value) ? value : undefined)),
  );
}

export const readDraft = (owner: string, subject: string): unknown => shelves()[owner]?.[subject];

/** `undefined` removes it. What arrives late, from an account that has since left, is dropped. */
export function writeDraft(owner: string, subject: string, value: unknown): void {
  const present = currentOwner();
  if (owner !== present && owner !== VISITOR) return;
  const all = shelves();
  shelve({ ...all, [present]: { ...all[present], [subject]: value } });
}

/** For something that was erased: every subject that names its id goes with it. */
export function dropDraftsAbout(id: string): void {
  const owner = currentOwner();
  for (const subject of Object.keys(shelves()[owner] ?? {}))
    if (subject.includes(id)) writeDraft(owner, subject, undefined);
}

/**
 * Whoever logs in takes over what they typed as a visitor, and every other account's drafts go.
 * A logout, here or in another tab, leaves none. An expired login leaves its own, unseen, for its owner's return.
 */
export function followDrafts(): void {
  // Drafts under these names have no owner.
  for (const name of Object.keys(sessionStorage)) if (name.startsWith('premura-form:')) sessionStorage.removeItem(name);

  let owner = VISITOR;
  function follow(): void {
    if (currentOwner() === owner) return;
    // The address last searched for is most likely their home, and would fill the next person's checkout.
    if (owner !== VISITOR) store.set(positionAtom, null);
    owner = currentOwner();
    const all = shelves();
    if (owner !== VISITOR) shelve({ [owner]: { ...all[owner], ...all[VISITOR] } });
    else if (store.get(sessionEndAtom) !== 'expired') sessionStorage.removeItem(KEY);
  }
  store.sub(sessionAtom, follow);
  follow();
}
