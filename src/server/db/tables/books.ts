import type { Generated } from 'kysely';
import type { Account, EntryKind } from '#domain/ledger.ts';
import type { SaleTerms } from '#domain/money.ts';
import type { DisputeStatus, WaitsFor } from '#domain/release.ts';
import type { RefundStatus, State } from '#domain/reservation.ts';
import type { SaleOrigin } from '#domain/sales.ts';
import type { PaymentMethod } from '#domain/till.ts';
import type { TransferKind } from '#domain/transfers.ts';

export interface BookTables {
  /** One sale, frozen. The database lets only its client change, for erasure. */
  orders: SaleTerms & {
    id: string;
    professionalId: string;
    payerId: string | null;
    clientId: string;
    /** Null for a package. */
    reservationId: string | null;
    serviceId: string;
    serviceName: string;
    clientName: string;
    /** At the till: what the professional let go or, when negative, keeps beyond the price. */
    waived: Generated<number>;
    createdAt: Date;
  };
  /** Its order has the same id, and holds its client, service and price. */
  packages: {
    id: string;
    sessions: number;
    /** Given back unused, and the part of the price that went with them. */
    returnedSessions: Generated<number>;
    returnedPrice: Generated<number>;
    /** Sold by mistake. All of it counts as returned. */
    isVoid: Generated<boolean>;
  };
  payments: {
    id: string;
    professionalId: string;
    /** Null for a package's. */
    reservationId: string | null;
    /** Null for money that bought nothing: it came after its hold had ended, or twice. */
    orderId: string | null;
    method: PaymentMethod;
    /** Negative for money given back at the till. */
    amount: number;
    /** Entered by marking its visit done, so that reopening takes it back. `shop` always was. */
    cameWithDone: Generated<boolean>;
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
    /** Its place among its payment's refunds, from 0. */
    turn: number;
    reason: 'cancellation' | 'strayPayment' | 'operator' | 'case' | 'dispute' | 'dashboard';
    percentage: number;
    /** Zero only for a dispute's, once the bank has changed its mind. */
    amount: number;
    status: RefundStatus;
    stripeRefundId: string | null;
    /** The failed refund at Stripe that the operator has asked to send again. */
    replacesStripeRefundId: string | null;
    /** The platform's part of `amount`. */
    feeRefunded: number;
    /** The part that the customer had from their bank, and that is not sent again. */
    paidByDispute: Generated<number>;
    failure: string | null;
    createdAt: Date;
  };
  /** What became of a payment's share for its professional. Only transfers and their reversals pass through Stripe. */
  transfers: {
    id: string;
    paymentId: string;
    professionalId: string;
    kind: TransferKind;
    amount: number;
    status: RefundStatus;
    stripeTransferId: string | null;
    failure: string | null;
    failureCause: 'account' | 'platformBalance' | 'other' | null;
    createdAt: Date;
    /** When it succeeded, or last failed. */
    settledAt: Date | null;
  };
  /** The payments whose `professionalHeld` account is not at zero. Only `updateBooks` writes the amount. */
  heldShares: {
    paymentId: string;
    professionalId: string;
    /** Negative while a refund's part is still to be taken back. */
    amount: number;
    waitsFor: WaitsFor;
    releaseAt: Date;
    /** When to queue its job. Null while one is queued. */
    dueAt: Date | null;
  };
  disputes: {
    id: string;
    paymentId: string;
    reservationId: string;
    stripeDisputeId: string;
    status: DisputeStatus;
    amount: number;
    /** What Stripe has taken from the platform and not given back. An inquiry takes nothing. */
    withdrawn: number;
    fee: number;
    reason: string;
    dueBy: Date | null;
    createdAt: Date;
  };
  /** Those whose entries have changed since `reconcile` last found them in order. */
  unreconciledPayments: { paymentId: string; changes: number };
  /** The last run of `reconcile` that found no difference. At most one row. */
  reconciliation: { stripeCursor: string | null; ranAt: Date };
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
    /** Or a package's id. */
    reservationId: string;
    professionalId: string;
    startsAt: Date;
    endsAt: Date;
    state: State;
    origin: SaleOrigin;
    serviceId: string;
    serviceName: string;
    /** JSON: the sum of the sale's entries of each kind. */
    sums: string;
  };
}
