import type { DeskChange } from '#contract/desk/changes.ts';
import type { Subject } from '#contract/desk/seen.ts';
import type { ErrorCode } from '#contract/errors.ts';
import type { NewId } from '#domain/desk-ids.ts';
import type { Problem } from '#domain/problems.ts';
import type { Interval } from '#domain/time.ts';
import type { Edits } from './shop.ts';

/** A change as the rules judge it, at the time when it was made. */
export type Wish = Omit<DeskChange, 'seen'> & { newId: NewId };

/** What ties a change to earlier ones, by the ids of visits, packages, clients, notes, payments and time off. */
export interface Footprint {
  creates: string[];
  changes: string[];
  /** Needed to exist, and left as they are. */
  uses: string[];
  frees: Interval[];
  takes: Interval[];
}

export interface Accepted {
  verdict: 'accepted';
  /** What the server will answer. A code that cannot be checked here has no answer, and no edits. */
  answer?: object;
  /** To send: a typed name is now the known client's id, and `expected` is filled in. */
  body: DeskChange['body'];
  subject: Subject;
  edits: Edits;
  footprint: Footprint;
}

export type Verdict =
  | Accepted
  | { verdict: 'refused'; code: ErrorCode; problems: Record<string, Problem> }
  /** The copy does not hold what it would take to decide, or it moves money that Premura holds. */
  | { verdict: 'needsServer' };
