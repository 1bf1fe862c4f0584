import type { Generated } from 'kysely';
import type { CaseKind, CaseOutcome, CaseStatus } from '#domain/cases.ts';
import type { Actor } from '#domain/reservation.ts';

export interface CaseTables {
  cases: {
    id: string;
    kind: CaseKind;
    status: CaseStatus;
    professionalId: string;
    /** The buyer, the review's author, or who reported the profile. */
    customerId: string;
    /**
     * While it is open, a case holds back this reservation's money. So a reported review has none, and neither has the
     * dispute of a payment that bought nothing.
     */
    reservationId: string | null;
    reviewId: string | null;
    disputeId: string | null;
    /** The deadline of whoever it waits for, and when they are next reminded. */
    dueAt: Date | null;
    remindAt: Date | null;
    /** The bank's deadline as we last heard of it. A new one means that it wants a new answer. */
    bankDueAt: Date | null;
    bankAnsweredAt: Date | null;
    outcome: CaseOutcome | null;
    /** The operator's, which both sides read. */
    reason: string | null;
    refunded: Generated<number>;
    createdAt: Date;
    closedAt: Date | null;
  };
  caseStatements: {
    caseId: string;
    turn: number;
    side: Actor;
    /** Null once erased. */
    text: string | null;
    /** Only its writer and the operator read it. */
    isPrivate: Generated<boolean>;
    createdAt: Date;
  };
}
