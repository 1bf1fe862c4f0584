import type { Validation } from '#contract/endpoints/visits.ts';
import { granted } from '#contract/failure.ts';
import type { Bill } from '#contract/models/till.ts';
import { payerOf, reopening, replacingAssumed, settlingDone } from '#domain/bill-changes.ts';
import { isoOf } from '#domain/time.ts';
import { changeBill } from './bills.ts';
import { type Draft, held, type Outcome } from './draft.ts';
import { drawWhenDone, releaseFromPackage } from './sessions.ts';
import { changeVisit } from './tallies.ts';
import { apply, writeVisit } from './visit-record.ts';

// What became of a visit: done or missed, and either taken back.

const billOf = (draft: Draft, id: string): Bill => held(draft.visit(id).bill);

/** True if that settles it. */
function replaceAssumed(draft: Draft, id: string, form: Validation): boolean {
  const change = granted(replacingAssumed(billOf(draft, id), form));
  if (change) changeBill(draft, billOf(draft, id), change);
  return change !== null && change.entered.length > 0;
}

/** Of a visit that is paid at the shop. */
export function markDone(draft: Draft, id: string, form: Validation): void {
  const { state, package: session } = draft.visit(id).reservation;
  const isRepeat = state === 'performed';
  if (!isRepeat) apply(draft, id, 'markDone', { performedService: { timestamp: isoOf(draft.now) } });
  else if (replaceAssumed(draft, id, form)) return;
  const payer = granted(payerOf(form, session !== undefined));
  if (typeof payer === 'object') drawWhenDone(draft, id, payer.drawsOn);
  if (payer !== 'till') return;

  if (!isRepeat) writeVisit(draft, id, { isSold: true });
  const change = granted(settlingDone(billOf(draft, id), form, isRepeat, draft.now));
  if (change) changeBill(draft, billOf(draft, id), change);
}

export function reopenDirect(draft: Draft, id: string): Outcome {
  return changeVisit(draft, id, () => {
    apply(draft, id, 'reopenDirect', { performedService: { timestamp: null } });
    // A session that was booked as one stays one.
    if (draft.visit(id).isDrawnWhenDone) releaseFromPackage(draft, id);
    changeBill(draft, billOf(draft, id), granted(reopening(billOf(draft, id))));
  });
}

export function markNoShow(draft: Draft, id: string): Outcome {
  return changeVisit(draft, id, () => apply(draft, id, 'markNoShow', { noShowAt: isoOf(draft.now) }));
}

export function undoNoShow(draft: Draft, id: string): Outcome {
  return changeVisit(draft, id, () => apply(draft, id, 'undoNoShow', { contestedAt: null }));
}
