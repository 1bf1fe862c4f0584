import type { Generated } from 'kysely';
import type { OwnBy } from '#domain/own-clients.ts';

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
  /** How an account stands with a professional whom it has booked. With no row, the marketplace brought it. */
  clientStandings: {
    userId: string;
    professionalId: string;
    ownBy: OwnBy | null;
    /** The records that looked like it or a relative at its first booking, unless that made it own. They may have gone. */
    lookalikeIds: Generated<string[]>;
    isShopWithheld: Generated<boolean>;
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
