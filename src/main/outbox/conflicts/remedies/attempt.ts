import type { DeskChange } from '#contract/desk/changes.ts';
import { seenIn } from '#contract/desk/seen.ts';
import type { Cause, Clash, Remedy } from '#contract/desktop/conflicts.ts';
import { type Case, caseOf, codeOf, refusalOf } from '#main/outbox/conflicts/case.ts';
import { causeOf } from '#main/outbox/conflicts/cause.ts';
import { Draft } from '#main/outbox/conflicts/draft.ts';
import { isBooking, laterDatesIn, serviceIn, visitIn } from '#main/outbox/conflicts/records.ts';
import { addAnew, giveToClient, joinedTexts, takeAsSamePerson } from './clients.ts';
import { correctedMeanwhile, moneyOnTop } from './money.ts';
import { redo } from './redo.ts';
import { place, placeDates } from './times.ts';

/** Those that change the change. Retrying and giving up need no trial. */
export type Mending = Exclude<Remedy, { kind: 'retry' | 'discard' }>;

/** A booking can have several of these at once. They are mended one at a time, in this order. */
const OBSTACLES: Cause[] = ['serviceGone', 'clientGone', 'namesakes', 'noSession', 'timeTaken'];

function onTop(held: Case, amount: number | undefined): Partial<DeskChange> {
  const { desk, shop, entry } = held;
  if (amount) return moneyOnTop(held, amount);
  const paymentId = correctedMeanwhile(held);
  if (paymentId) return { id: paymentId };
  const [next] = laterDatesIn(shop, entry);
  const state = visitIn(shop, entry)?.reservation.state;
  if (next && (state === 'cancelled' || state === 'performed')) return { id: next._id, body: {} };
  // The visit was moved to after the mark was made, and its time may have come since.
  return codeOf(held) === 'notStartedYet' ? { madeAt: desk.now() } : { seen: {} };
}

function carryOut(held: Case, draft: Draft, remedy: Mending, clashes: Clash[]): void {
  const { change } = held.entry;
  const withBody = (parts: DeskChange['body']): void => redo(held, draft, { body: { ...change.body, ...parts } });
  switch (remedy.kind) {
    case 'place':
      return place(held, draft, remedy.from);
    case 'placeDates':
      return placeDates(held, draft, clashes, remedy.starts);
    case 'apply':
      return redo(held, draft, onTop(held, remedy.amount));
    case 'keepBothTexts':
      return withBody(joinedTexts(held) ?? {});
    case 'keepTerms':
      return withBody({});
    case 'samePerson':
      return takeAsSamePerson(held, draft, remedy.clientId, remedy.keeps);
    case 'useClient':
      return giveToClient(held, draft, remedy.clientId);
    case 'addAnew':
      return addAnew(held, draft);
    case 'useService': {
      const { serviceId, mode } = remedy;
      if (!isBooking(change)) return withBody({ serviceId });
      const body = { ...change.body, serviceId, mode };
      return redo(held, draft, {
        body,
        seen: seenIn({ service: serviceIn(held.shop, serviceId) }, { ...change, body }),
      });
    }
    case 'usePackage':
      return withBody({ packageId: remedy.packageId, ...(!isBooking(change) && { paidWith: 'package' }) });
    case 'withoutPackage':
      return withBody({ packageId: undefined, drawsOnPackages: true });
    case 'markDone':
      return withBody({ paidWith: remedy.paidWith, packageId: undefined, amount: undefined });
  }
}

/** Undefined if the remedy cannot work on this shop. One that only clears the way to the next obstacle leaves a conflict. */
export function attempt(held: Case, cause: Cause, clashes: Clash[], remedy: Mending): Draft | undefined {
  const { desk, shop, entry } = held;
  const draft = new Draft(desk, shop);
  carryOut(held, draft, remedy, clashes);
  const { failed } = draft;
  if (!failed) return draft.entries.length + draft.discarded.length > 0 ? draft : undefined;
  if (failed.key !== entry.key || !OBSTACLES.includes(cause)) return undefined;
  const mended = caseOf(desk, draft.shop(), { ...entry, ...failed });
  if (OBSTACLES.indexOf(causeOf(mended)) <= OBSTACLES.indexOf(cause)) return undefined;
  draft.leave({ ...mended.entry, refusal: refusalOf(mended) });
  return draft;
}
