import { overlaps } from '#domain/time.ts';
import type { Footprint } from '#main/desk/verdict.ts';
import type { Entry } from './entry.ts';

type Linked = Pick<Entry, 'key' | 'after'>;

export const NO_FOOTPRINT: Footprint = { creates: [], changes: [], uses: [], frees: [], takes: [] };

const meet = (some: string[], others: string[]): boolean => some.some((id) => others.includes(id));

const restsOn = (later: Footprint, earlier: Footprint): boolean =>
  meet(later.uses, earlier.creates) ||
  meet(later.changes, earlier.creates) ||
  meet(later.changes, earlier.changes) ||
  later.takes.some((taken) => earlier.frees.some((freed) => overlaps(taken, freed)));

/** The keys of those among `earlier` without which a change would make no sense. */
export const prerequisitesOf = (footprint: Footprint, earlier: Pick<Entry, 'key' | 'footprint'>[]): string[] =>
  earlier.filter((entry) => restsOn(footprint, entry.footprint)).map(({ key }) => key);

/** Those in `queue` that wait for one of `keys`, however indirectly. */
export function dependantsOf<Item extends Linked>(keys: string[], queue: Item[]): Item[] {
  const reached = new Set(keys);
  const waits = ({ after }: Linked): boolean => after.some((key) => reached.has(key));
  let size: number;
  do {
    size = reached.size;
    for (const entry of queue) if (waits(entry)) reached.add(entry.key);
  } while (reached.size > size);
  return queue.filter(waits);
}

/** Behind a conflict, and not one themselves. */
export function heldIn<Item extends Entry>(queue: Item[]): Item[] {
  const conflicts = queue.filter(({ refusal }) => refusal).map(({ key }) => key);
  return dependantsOf(conflicts, queue).filter(({ refusal }) => !refusal);
}

/** Neither a conflict nor held behind one. */
export function freeIn<Item extends Entry>(queue: Item[]): Item[] {
  const held = new Set(heldIn(queue));
  return queue.filter((entry) => !entry.refusal && !held.has(entry));
}
