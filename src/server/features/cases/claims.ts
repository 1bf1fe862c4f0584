import type { Reservation } from '#contract/models/reservation.ts';
import { answerDeadline, claimOf, isClaim, isOpen } from '#domain/cases.ts';
import { reportDeadline } from '#domain/release.ts';
import { isLive } from '#domain/reservation.ts';
import type { App, CustomerActor } from '#server/app.ts';
import { found } from '#server/failure.ts';
import { returnCoupon } from '#server/features/billing/coupons.ts';
import { refundPayment } from '#server/features/billing/refunds/order.ts';
import { countVisits, markPerformed } from '#server/features/marketplace/visits/validation.ts';
import {
  allow,
  apply,
  changeReservation,
  type Locked,
  lockReservation,
} from '#server/features/reservations/transitions.ts';
import type { Tx } from '#server/transaction.ts';
import { type CaseRow, readCaseRow } from './rows.ts';
import { addStatement, closeCase, handToOperator, openCase, operatorsTurn, turnOf, type Verdict } from './steps.ts';
import { tellOperator } from './tell.ts';

// A claim asks for a visit's money back: its professional did not come, or wrongly marked a no-show.

export const leftOf = ({ facts }: Locked): number => facts.total - (facts.refund?.amount ?? 0);

export const lockVisitOf = (tx: Tx, { reservationId }: CaseRow): Promise<Locked> =>
  lockReservation(tx, 'server', found(reservationId));

const OPENED_BY = { absence: 'reportAbsence', noShow: 'contestNoShow' } as const;

export function openClaim(
  app: App,
  actor: CustomerActor,
  id: string,
  kind: keyof typeof OPENED_BY,
  text: string,
): Promise<Reservation> {
  return changeReservation(app, actor, id, async (locked) => {
    const { tx, row, facts } = locked;
    allow(locked, OPENED_BY[kind]);
    // A no-show can be contested at any time, but once the professional is paid their silence refunds nothing.
    const isLate = tx.now >= reportDeadline(facts);
    const turn = isLate ? operatorsTurn(tx.now) : turnOf('awaitingProfessional', answerDeadline(tx.now), tx.now);
    const parties = { professionalId: row.professionalId, customerId: actor.userId };
    const claim = await openCase(tx, { kind, reservationId: id, ...parties, ...turn });
    await addStatement(tx, claim.id, 'user', text);
    await apply(locked, OPENED_BY[kind], row.state === 'noShow' ? { contestedAt: new Date(tx.now) } : {});
    if (isLate) await tellOperator(tx, claim, 'toDecide');
    else if (!claim.professionalIsActive) await tellOperator(tx, claim, 'cannotAnswer');
  });
}

/** Cancels a visit, and gives back its coupon and whatever is left of its payment. */
export async function cancelAndRefund(
  locked: Locked,
  event: 'upholdClaim' | 'loseDispute',
  cancellationBy: 'professional' | 'operator',
): Promise<void> {
  const { tx, row } = locked;
  const amount = leftOf(locked);
  const cancellationReason = event === 'upholdClaim' ? 'claimUpheld' : 'disputeLost';
  await apply(locked, event, { cancellationBy, cancellationReason }, amount);
  if (row.state === 'performed') await countVisits(tx, row.professionalId, -1);
  await returnCoupon(tx.db, row);
  await refundPayment(tx, { reservationId: row.id, amount, reason: 'case' });
}

/** Gives the customer everything back. The refund comes before the closing, which would otherwise free the money. */
export async function upholdClaim(tx: Tx, claim: CaseRow, verdict: Omit<Verdict, 'refunded'>): Promise<void> {
  const locked = await lockVisitOf(tx, claim);
  await cancelAndRefund(locked, 'upholdClaim', verdict.outcome === 'agreed' ? 'professional' : 'operator');
  await closeCase(tx, claim, { ...verdict, refunded: leftOf(locked) });
}

/**
 * When the professional answered by a deed: they read the QR code, or took back the contested no-show. Neither closes
 * the claim, since a code can be had beforehand and a mark taken back at the last hour.
 */
function deedAt({ kind }: CaseRow, { row }: Locked): Date | null {
  if (row.state === 'performed') return row.performedAt;
  return kind === 'noShow' && row.state === 'confirmed' ? row.updatedAt : null;
}

/** Brings an open claim up to date with its visit and with the clock. */
export async function followClaim(tx: Tx, claim: CaseRow): Promise<void> {
  if (!isClaim(claim) || !claim.dueAt) return;
  const locked = await lockVisitOf(tx, claim);
  if (!isLive(locked.row.state) || leftOf(locked) === 0) return closeCase(tx, claim, { outcome: 'settled' });
  if (claim.status !== 'awaitingProfessional') return;
  const answeredAt = deedAt(claim, locked);
  if (answeredAt && answeredAt < claim.dueAt) return handToOperator(tx, claim);
  if (tx.now >= claim.dueAt.getTime()) return upholdClaim(tx, claim, { outcome: 'unanswered' });
}

/** The customer's word that the visit took place also ends their claim that it did not. */
export function confirmVisit(app: App, actor: CustomerActor, id: string): Promise<Reservation> {
  return changeReservation(app, actor, id, async (locked) => {
    const { tx, facts } = locked;
    await markPerformed(locked, 'confirmVisit');
    const claim = claimOf(facts);
    if (claim && isOpen(claim))
      await closeCase(tx, await readCaseRow(tx.db, actor, claim._id), { outcome: 'confirmed' });
  });
}
