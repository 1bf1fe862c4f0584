import { hash } from 'node:crypto';
import type { DeskChange } from '#contract/desk/changes.ts';
import { idsOfChange, type NewId } from '#domain/desk-ids.ts';
import type { AgendaCache } from '#main/cache/agenda-cache.ts';
import { decide } from '#main/desk/decide.ts';
import { applyEdits, forkOf } from '#main/desk/edits.ts';
import type { Edits, Shop } from '#main/desk/shop.ts';
import type { Log } from '#main/log.ts';
import type { Outbox } from './outbox.ts';
import type { StoredEntry } from './store.ts';

/** The copy with the outbox laid over it. */
export interface Overlay {
  /** Not to be kept: the next change is laid over the same maps. */
  shop(): Shop | undefined;
  /** The records that these entries have changed in it. */
  idsChangedBy(entries: StoredEntry[]): string[];
}

interface Parts {
  cache: Pick<AgendaCache, 'shop' | 'includes'>;
  outbox: Outbox;
  userId: string;
  log: Log;
}

interface Laid {
  copy: Shop;
  shop: Shop;
  /** In order. One that no longer applies has no edits. */
  edits: Map<DeskChange, Edits | undefined>;
}

export function createOverlay({ cache, outbox, userId, log }: Parts): Overlay {
  let laid: Laid | undefined;

  function editsOf(shop: Shop, { key, change }: StoredEntry): Edits | undefined {
    const shown = idsOfChange(hash, userId, key);
    const newId: NewId = (...thing) => outbox.renamed()[shown(...thing)] ?? shown(...thing);
    try {
      const verdict = decide(shop, { ...change, newId });
      return verdict.verdict === 'accepted' ? verdict.edits : undefined;
    } catch (error) {
      // One change that cannot be shown must not take the agenda with it.
      log.error('overlay', error);
      return undefined;
    }
  }

  function lay(): Laid | undefined {
    const copy = cache.shop();
    if (!copy) return undefined;
    const includes = cache.includes();
    const entries = [...outbox.sent().filter(({ position }) => position > includes), ...outbox.free()].filter(
      ({ isInOldCopy }) => !isInOldCopy,
    );
    // A new change is laid over the rest. Anything else starts again from the copy.
    if (laid?.copy !== copy || [...laid.edits.keys()].some((change, index) => change !== entries[index]?.change))
      laid = { copy, shop: copy, edits: new Map() };
    const added = entries.slice(laid.edits.size);
    // Copying 20,000 clients for each change would take a good part of a save, so the overlay keeps its fork.
    if (added.length > 0) laid.shop = laid.shop === copy ? forkOf(copy) : { ...laid.shop };
    for (const entry of added) {
      const edits = editsOf(laid.shop, entry);
      if (edits) applyEdits(laid.shop, edits);
      laid.edits.set(entry.change, edits);
    }
    return laid;
  }

  return {
    shop: () => lay()?.shop,
    idsChangedBy(entries) {
      const shown = lay()?.edits;
      const ids = entries.flatMap(({ change, footprint }) => {
        const edits = shown?.get(change);
        if (!edits) return [];
        const payments = (edits.tillLines ?? []).map(({ paymentId }) => paymentId);
        return [...footprint.creates, ...footprint.changes, ...payments];
      });
      return [...new Set(ids)];
    },
  };
}
