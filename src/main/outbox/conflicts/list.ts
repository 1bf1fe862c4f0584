import { hash } from 'node:crypto';
import type { Conflict, Unsent } from '#contract/desktop/conflicts.ts';
import { type Case, caseOf, codeOf, type Desk, refusalOf } from './case.ts';
import { causeOf } from './cause.ts';
import { deedOf } from './deed.ts';
import { lostWith } from './dependants.ts';
import { clashesOf, newlyCovered, placingOf } from './placing.ts';
import { remediesFor } from './remedies/offer.ts';
import { versionsOf } from './versions.ts';

export function conflictOf(held: Case): Conflict {
  const { desk, shop, entry } = held;
  const cause = causeOf(held);
  const placing = ['timeTaken', 'visitCancelled', 'visitGone'].includes(cause) ? placingOf(held) : undefined;
  const clashes = placing ? clashesOf(held, placing) : cause === 'coversBookings' ? newlyCovered(held) : [];
  const versions = versionsOf(held, cause);
  const dependants = desk.outbox.dependants(entry.key);
  const lost = lostWith(entry, dependants);
  // An edit can put one namesake in another's place, and show no difference.
  const isSoAlready =
    cause === 'changed' &&
    entry.change.route !== 'PUT /reservations/:id/direct' &&
    Object.keys(versions.mine).length === 0;
  const remedies = isSoAlready ? [{ kind: 'discard' } as const] : remediesFor(held, cause, placing, clashes);
  const code = cause === 'refused' && codeOf(held);
  const [keys, clashing] = [dependants.map(({ key }) => key), clashes.map(({ from, inTheWay }) => [from, inTheWay])];
  const shown = hash('sha256', JSON.stringify([entry.change, cause, versions, clashing, keys]));
  // With no free time near, another can still be chosen.
  const takesAnyTime = placing?.starts.length === 1 && (remedies.length > 1 || clashes[0]?.freeTimes.length === 0);
  return {
    key: entry.key,
    shown,
    deed: deedOf(shop, entry),
    cause: isSoAlready ? 'soAlready' : cause,
    reason: (code && code !== entry.refusal?.code ? refusalOf(held) : entry.refusal)?.message ?? '',
    ...versions,
    clashes,
    behind: dependants.map((each) => ({ deed: deedOf(shop, each), isLostWithIt: lost.includes(each) })),
    choices: remedies.map((remedy) => ({ ...remedy, shown })),
    takesAnyClient: cause === 'clientGone' || cause === 'namesakes',
    ...(takesAnyTime && { placing: placing.room }),
  };
}

/** Until there is a copy of the shop nothing can be judged, so everything counts as waiting. */
export function listConflicts(desk: Desk): Unsent {
  const shop = desk.shop();
  const unsent = desk.outbox.unsent();
  const conflicts = shop
    ? unsent.filter(({ refusal }) => refusal).map((entry) => conflictOf(caseOf(desk, shop, entry)))
    : [];
  const listed = new Set(conflicts.flatMap(({ key, behind }) => [key, ...behind.map(({ deed }) => deed.key)]));
  return { conflicts, waiting: unsent.filter(({ key }) => !listed.has(key)).map((entry) => deedOf(shop, entry)) };
}
