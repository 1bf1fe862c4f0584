import type { Generated } from 'kysely';
import type { Account, EntryKind } from '#domain/ledger.ts';
import type { SaleTerms } from '#domain/money.ts';
import type { PaymentMethod } from '#domain/postings.ts';
import type { Origin, RefundStatus, State } from '#domain/reservation.ts';

export interface BookTables {
  /** One sale, frozen. The database lets only its client change, for erasure. */
  orders: SaleTerms & {
    id: string;
    professionalId: string;
    payerId: string | null;
    clientId: string;
    reservationId: string;
    serviceId: string;
    serviceName: string;
    clientName: string;
    createdAt: Date;
  };
  payments: {
    id: string;
    professionalId: string;
    reservationId: string;
    /** Null for money that bought nothing: it came after its hold had ended, or twice. */
    orderId: string | null;
    method: PaymentMethod;
    amount: number;
    fee: number;
    paymentIntentId: string | null;
    /** Another payment had already arrived for the reservation. */
    isDuplicate: Generated<boolean>;
    isVoid: Generated<boolean>;
    paidAt: Date;
  };
  refunds: {
    id: string;
    reservationId: string;
    paymentId: string;
    reason: 'cancellation' | 'strayPayment' | 'operator';
    percentage: number;
    amount: number;
    status: RefundStatus;
    stripeRefundId: string | null;
    /** The failed refund at Stripe that the operator has asked to send again. */
    replacesStripeRefundId: string | null;
    transferReversed: number | null;
    feeRefunded: number | null;
    failure: string | null;
    createdAt: Date;
  };
  /** The database refuses to change or delete a row. */
  ledgerEntries: {
    sourceId: string;
    kind: EntryKind;
    revision: number;
    fromAccount: Account;
    toAccount: Account;
    amount: number;
    /** The date that it counts under. */
    at: Date;
    recordedAt: Date;
    paymentId: string;
    orderId: string | null;
    professionalId: string;
  };
  /** The view `summed_sales`, kept up to date by triggers. Nothing else writes it. */
  saleTotals: {
    reservationId: string;
    professionalId: string;
    startsAt: Date;
    endsAt: Date;
    state: State;
    origin: Origin;
    serviceId: string;
    serviceName: string;
    /** JSON: the sum of the sale's entries of each kind. */
    sums: string;
  };
}
