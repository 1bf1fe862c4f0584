import type { DeskChange } from '#contract/desk/changes.ts';
import { seenIn } from '#contract/desk/seen.ts';
import { applyEdits, forkOf } from '#main/desk/edits.ts';
import type { Edits, Shop } from '#main/desk/shop.ts';
import type { Accepted } from '#main/desk/verdict.ts';
import type { Entry } from '#main/outbox/entry.ts';
import { renameIn } from '#main/outbox/renaming.ts';
import { type Desk, idsOf, judge } from './case.ts';

/** A way of settling, tried on a copy of the shop. Nothing is stored until the outbox is handed it. */
export class Draft {
  readonly entries: Entry[] = [];
  readonly discarded: string[] = [];
  /** For the dependants alone: what they spoke of now has this id. */
  readonly ids: Record<string, string> = {};
  /** For everything, from now on: what was to be created is there already. */
  readonly renamed: Record<string, string> = {};
  /** The first step that the rules did not take. No later one is tried. */
  failed?: Pick<Entry, 'key' | 'change'>;

  readonly #desk: Desk;
  readonly #base: Shop;
  #fork?: Shop;
  #unapplied: Edits[] = [];

  constructor(desk: Desk, shop: Shop) {
    this.#desk = desk;
    this.#base = shop;
  }

  /** Most drafts have one step, and never need the copy. */
  shop(): Shop {
    for (const edits of this.#unapplied.splice(0)) applyEdits((this.#fork ??= forkOf(this.#base)), edits);
    return this.#fork ?? this.#base;
  }

  /** The change now rests on what is there. */
  add(key: string, wanted: DeskChange): Accepted | undefined {
    if (this.failed) return undefined;
    // As it will be stored: a field that was set to undefined is gone.
    const change = JSON.parse(JSON.stringify(wanted)) as DeskChange;
    const verdict = judge(this.#desk, this.shop(), key, change);
    if (verdict.verdict !== 'accepted') {
      this.failed = { key, change };
      return undefined;
    }
    this.take(key, change, verdict);
    return verdict;
  }

  /** Keeps a change that is still a conflict. */
  leave(entry: Entry): void {
    const creates = entry.footprint.creates.filter((id) => !this.renamed[id]);
    this.entries.push(this.withNewIds({ ...entry, footprint: { ...entry.footprint, creates } }));
  }

  withNewIds<Value extends object>(value: Value): Value {
    return renameIn(value, { ...this.ids, ...this.renamed });
  }

  take(key: string, change: DeskChange, { body, subject, edits, footprint }: Accepted): void {
    const seen = seenIn(subject, { route: change.route, body });
    this.entries.push({ key, change: { ...change, body, seen }, after: [], footprint, edits });
    this.#unapplied.push(edits);
    // A name that was new when it was typed is a known client's by now.
    if (!change.body.clientId && change.body.clientName && typeof body.clientId === 'string')
      this.renamed[idsOf(this.#desk, key)('client')] = body.clientId;
  }
}
