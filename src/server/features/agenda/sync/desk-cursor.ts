import { type } from 'arktype';
import { Id } from '#contract/fields.ts';

/** How long a cursor is good for, in real time. The journal is kept longer. */
export const CURSOR_DAYS = 2;

const Whole = type('0 <= number.integer <= 8640000000000000');

/** A moment in the order of commits: every transaction had ended but those from `next` on, and the `running` ones. */
const Snapshot = type({ next: Whole, running: Whole.array() });
export type Snapshot = typeof Snapshot.infer;

/** Where a round of pages has got to. It sends the visits by start, and the clients by id. */
const Round = type({
  /** Of its first page. What commits later is for the next round. */
  began: Snapshot,
  /** The last one that was sent. Absent once they all were. */
  'visit?': [Whole, Id],
  'client?': Id,
});
export type Round = typeof Round.infer;

const DeskCursor = type({
  /** A digest of all that makes a copy start over when it changes. */
  epoch: 'string',
  /** When the copy last started over, in real time. */
  bornAt: 'number',
  /** A digest of the frame and the set-up. */
  setup: 'string',
  /** The copy has all that had committed by then. Absent during its first round. */
  'since?': Snapshot,
  'round?': Round,
});
export type DeskCursor = typeof DeskCursor.infer;

const Written = type('string.json.parse').to(DeskCursor);

export const writeCursor = (cursor: DeskCursor): string => Buffer.from(JSON.stringify(cursor)).toString('base64url');

/** Undefined for one that is not ours, such as the cursor of an agenda alone. */
export function readCursor(text: string): DeskCursor | undefined {
  const cursor = Written(Buffer.from(text, 'base64url').toString());
  return cursor instanceof type.errors ? undefined : cursor;
}
