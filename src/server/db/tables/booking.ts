import type { Generated } from 'kysely';

export interface BookingTables {
  /** A customer who may not book a professional. */
  blocks: {
    id: string;
    professionalId: string;
    userId: string;
    /** The unpaid hold that it was made from, which may since have been pruned. Its start is all that is known of them. */
    holdId: string | null;
    heldStart: Date | null;
    createdAt: Date;
  };
  coupons: {
    id: string;
    userId: string;
    code: string;
    value: number;
    reservationId: string | null;
    isRedeemed: Generated<boolean>;
  };
}
