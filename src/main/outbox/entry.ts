import type { ChangeRefusal, DeskChange } from '#contract/desk/changes.ts';
import type { Edits } from '#main/desk/shop.ts';
import type { Footprint } from '#main/desk/verdict.ts';

/** A change that the server has not taken yet. */
export interface Entry {
  key: string;
  change: DeskChange;
  /** Set while it is a conflict. */
  refusal?: ChangeRefusal;
  /** The keys of the entries that must be through first. */
  after: string[];
  footprint: Footprint;
  /** The records as the change left them on this computer: the professional's version. */
  edits: Edits;
}

/** What settling a conflict needs of the outbox. Each call is one transaction, and starts a sync. */
export interface Settling {
  /** Oldest first. */
  unsent(): Entry[];
  /** Those that wait for this one, however indirectly, oldest first. */
  dependants(key: string): Entry[];
  settle(outcome: {
    /** They keep their keys, and so the ids of what they create, and wait to be sent. */
    resend?: Entry[];
    discard?: string[];
    /** From now on the second id stands for the first, in every entry and read. */
    renamed?: Record<string, string>;
  }): void;
}
