import { type Occasion, type Telling, tellingsOf } from '#domain/announcements.ts';
import { isClaim } from '#domain/cases.ts';
import type { ChosenSlot } from '#domain/links.ts';
import { reportDeadline } from '#domain/release.ts';
import { fullName } from '#domain/wording.ts';
import { newId } from '#server/db/ids.ts';
import type { NotificationFacts } from '#server/db/tables/messaging.ts';
import { queueNewsMail } from '#server/features/messaging/outbox.ts';
import type { Tx } from '#server/transaction.ts';
import { meetsTimeOff } from './availability/periods.ts';
import type { ReservationRow } from './rows.ts';

interface Told {
  userId: string;
  reservationId: string | null;
  facts: NotificationFacts;
}

export async function tell(
  tx: Tx,
  { news, by }: Pick<Telling, 'news' | 'by'>,
  { facts, ...about }: Told,
): Promise<void> {
  if (by.includes('app')) {
    await tx.db
      .insertInto('notifications')
      .values({ ...about, id: newId(), event: news, facts: JSON.stringify(facts), createdAt: new Date(tx.now) })
      .execute();
  }
  // Names are looked up again when the mail leaves.
  const { name: _, relative: __, ...lasting } = facts;
  if (by.includes('mail')) await queueNewsMail(tx, news, about, { ...lasting, by });
}

/** Until when the customer can report, or the professional answer a report. */
function claimFacts({ startsAt, noShowAt, cases }: ReservationRow, occasion: Occasion): Partial<NotificationFacts> {
  if (occasion === 'markNoShow' || occasion === 'checkIn') {
    const deadline = reportDeadline({ from: startsAt.toISOString(), noShowAt: noShowAt?.toISOString() });
    return { deadline: new Date(deadline).toISOString() };
  }
  const claim = (occasion === 'reportAbsence' || occasion === 'contestNoShow') && cases?.find(isClaim);
  if (!claim) return {};
  return { caseId: claim._id, deadline: (claim.status === 'awaitingProfessional' && claim.deadline) || undefined };
}

/** Tells of what has just happened to a reservation, as the table of announcements says. */
export async function announce(
  tx: Tx,
  row: ReservationRow,
  occasion: Occasion,
  refund: Pick<NotificationFacts, 'amount' | 'refundId'> = {},
): Promise<void> {
  for (const telling of tellingsOf(occasion).filter(({ when }) => when(row))) {
    const [userId, isGone, firstName, lastName] =
      telling.to === 'user'
        ? [row.buyerId, row.buyerIsDeleted, row.professionalFirstName, row.professionalLastName]
        : [
            row.professionalUserId,
            row.professionalIsDeleted,
            row.holderFirstName ?? row.buyerFirstName,
            row.holderLastName ?? row.buyerLastName,
          ];
    if (!userId || isGone) continue;
    const facts: NotificationFacts = {
      name: fullName({ firstName, lastName }),
      ...(row.relativeId && { relative: fullName({ firstName: row.buyerFirstName, lastName: row.buyerLastName }) }),
      from: row.startsAt.toISOString(),
      ...(row.paysAtShop && { paysAtShop: true }),
      ...refund,
      ...claimFacts(row, occasion),
    };
    if (telling.news === 'cancellationToProfessional') {
      const time = { from: row.startsAt.getTime(), to: row.endsAt.getTime() };
      facts.isTimeOff = await meetsTimeOff(tx, row.professionalId, time);
    }
    await tell(tx, telling, { userId, reservationId: row.id, facts });
  }
}

/** Tells somebody on the waiting list. */
export async function announceFreedTime(tx: Tx, userId: string, name: string, slot: ChosenSlot): Promise<void> {
  for (const telling of tellingsOf('timeFreed'))
    await tell(tx, telling, { userId, reservationId: null, facts: { name, from: slot.from, slot } });
}
