import { isDeepStrictEqual } from 'node:util';
import type { Choice, Conflict, Settled } from '#contract/desktop/conflicts.ts';
import type { Entry } from '#main/outbox/entry.ts';
import { type Case, caseOf, type Desk } from './case.ts';
import { clientKeptFrom, judgeAgain, lostWith } from './dependants.ts';
import { Draft } from './draft.ts';
import { conflictOf } from './list.ts';
import { attempt } from './remedies/attempt.ts';

function isOffered({ shown, choices, placing, takesAnyClient, clashes, cause }: Conflict, choice: Choice): boolean {
  if (choice.shown !== shown) return false;
  if (choice.kind === 'place') return placing !== undefined;
  if (choice.kind === 'useClient') return takesAnyClient;
  if (choice.kind === 'placeDates') return cause === 'timeTaken' && !placing && choice.starts.length === clashes.length;
  return choices.some((offered) => isDeepStrictEqual(offered, choice));
}

function giveUp(held: Case, dependants: Entry[]): Draft {
  const draft = new Draft(held.desk, held.shop);
  const lost = [held.entry, ...lostWith(held.entry, dependants)];
  const others = dependants.filter((each) => !lost.includes(each));
  const clients = lost.flatMap((each) => clientKeptFrom(each, others) ?? []);
  draft.discarded.push(...lost.map(({ key }) => key).filter((key) => !clients.some((kept) => kept.key === key)));
  judgeAgain(held, draft, [...clients, ...others]);
  return draft;
}

function draftOf(held: Case, { cause, clashes }: Conflict, choice: Choice): Draft | undefined {
  const dependants = held.desk.outbox.dependants(held.entry.key);
  if (choice.kind === 'discard') return giveUp(held, dependants);
  if (choice.kind === 'retry') {
    const draft = new Draft(held.desk, held.shop);
    const { refusal: _refusal, ...again } = held.entry;
    draft.entries.push(again, ...dependants);
    return draft;
  }
  const draft = attempt(held, cause, clashes, choice);
  if (draft) judgeAgain(held, draft, dependants);
  return draft;
}

/** It needs no network. A choice that was made on anything but what is there now does nothing. */
export function settle(desk: Desk, key: string, choice: Choice): Settled {
  const shop = desk.shop();
  const unsent = desk.outbox.unsent();
  const entry = unsent.find((each) => each.key === key);
  if (!entry?.refusal) return { outcome: 'gone' };
  if (!shop) return { outcome: 'outdated' };
  const held = caseOf(desk, shop, entry);
  const conflict = conflictOf(held);
  const draft = isOffered(conflict, choice) && draftOf(held, conflict, choice);
  if (!draft) return { outcome: 'outdated' };
  desk.outbox.settle({ resend: draft.entries, discard: draft.discarded, renamed: draft.renamed });
  return { outcome: 'settled', conflicts: draft.entries.filter(({ refusal }) => refusal).length };
}
