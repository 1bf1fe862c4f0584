import type { DeskChange } from '#contract/desk/changes.ts';
import type { Case } from '#main/outbox/conflicts/case.ts';
import type { Draft } from '#main/outbox/conflicts/draft.ts';
import { isBooking } from '#main/outbox/conflicts/records.ts';
import { book } from './times.ts';

/** Makes the change again under its own key, with these parts replaced, over whatever is there now. */
export function redo(held: Case, draft: Draft, parts: Partial<DeskChange>): void {
  const { key } = held.entry;
  const change = { ...held.entry.change, ...parts };
  if (isBooking(change)) book(held, draft, key, change);
  else draft.add(key, { ...change, body: { ...change.body, expected: undefined } });
}
