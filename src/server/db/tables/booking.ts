import type { Generated } from 'kysely';

export interface BookingTables {
  coupons: {
    id: string;
    userId: string;
    code: string;
    value: number;
    reservationId: string | null;
    isRedeemed: Generated<boolean>;
  };
}
