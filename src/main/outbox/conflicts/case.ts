import { i18n } from '@lingui/core';
import { hash } from 'node:crypto';
import type { ChangeRefusal, DeskChange } from '#contract/desk/changes.ts';
import { type Seen, seenIn, staleIn } from '#contract/desk/seen.ts';
import { type ErrorCode, ERRORS } from '#contract/errors.ts';
import { idsOfChange, type NewId } from '#domain/desk-ids.ts';
import { decide } from '#main/desk/decide.ts';
import type { Shop } from '#main/desk/shop.ts';
import type { Verdict } from '#main/desk/verdict.ts';
import type { Entry, Settling } from '#main/outbox/entry.ts';
import { subjectIn } from './records.ts';

/** All that settling needs of the workspace. */
export interface Desk {
  outbox: Settling;
  /** With the waiting changes laid over it. Undefined until there is a copy. */
  shop(): Shop | undefined;
  now(): number;
  userId: string;
  newKey(): string;
}

/** A change that did not go through, held against a shop. */
export interface Case {
  desk: Desk;
  shop: Shop;
  entry: Entry;
  verdict: Verdict;
  /** What the change rested on, and no longer holds. */
  stale: (keyof Seen)[];
}

export const idsOf = ({ userId }: Desk, key: string): NewId => idsOfChange(hash, userId, key);

export function judge(desk: Desk, shop: Shop, key: string, change: Omit<DeskChange, 'seen'>): Verdict {
  const { route, id, body, madeAt } = change;
  return decide(shop, { route, ...(id && { id }), body, madeAt, newId: idsOf(desk, key) });
}

export function caseOf(desk: Desk, shop: Shop, entry: Entry): Case {
  const { key, change } = entry;
  const verdict = judge(desk, shop, key, change);
  const subject = verdict.verdict === 'accepted' ? verdict.subject : subjectIn(shop, entry);
  return { desk, shop, entry, verdict, stale: staleIn(change.seen, seenIn(subject, change)) };
}

export const codeOf = ({ verdict }: Case): ErrorCode | undefined =>
  verdict.verdict === 'refused' ? verdict.code : undefined;

/** As the server would word it. The rules leave to the server what the copy lacks. */
export function refusalOf(held: Case): ChangeRefusal {
  const code = codeOf(held) ?? (held.verdict.verdict === 'accepted' ? 'changedMeanwhile' : 'notFound');
  const [status, message] = ERRORS[code];
  return { status, code, message: i18n._(message) };
}
