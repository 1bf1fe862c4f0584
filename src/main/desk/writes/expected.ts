import { isDeepStrictEqual } from 'node:util';
import type { Fields } from '#domain/stale-fields.ts';
import type { Draft } from './draft.ts';

/**
 * An edit that waits must not undo what another computer writes meanwhile. So it sends only the fields that it changes,
 * each with the value that the professional saw.
 */
export function expectAsSeen(draft: Draft, before: Fields, changes: Fields): void {
  const changed = Object.keys(changes).filter((name) => !isDeepStrictEqual(changes[name], before[name]));
  const changedIn = (fields: Fields): Fields => Object.fromEntries(changed.map((name) => [name, fields[name]]));
  draft.body = { ...changedIn(draft.body), expected: changedIn(before) };
}
