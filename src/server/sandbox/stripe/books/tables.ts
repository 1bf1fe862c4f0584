import type { Generated, JSONColumnType, Kysely, Selectable } from 'kysely';
import type { WebhookEndpoint } from '#server/gateways/payments/payment-gateway.ts';

export const SCHEMA = 'stripe_stand_in';

type Metadata = JSONColumnType<Record<string, string>>;

// `position` keeps the order of creation, which a sandbox clock that stands still or goes back cannot.
export interface Tables {
  accounts: {
    id: string;
    email: string;
    name: string;
    status: 'onboarding' | 'active' | 'disabled';
    metadata: Metadata;
    created: Date;
  };
  links: {
    id: string;
    accountId: string;
    purpose: 'onboarding' | 'dashboard';
    /** Both are empty for the dashboard, which leads nowhere. */
    returnUrl: string;
    refreshUrl: string;
    state: 'new' | 'opened' | 'used';
    expiresAt: Date;
  };
  sessions: {
    id: string;
    status: 'open' | 'complete' | 'expired';
    /** With `fee`, as in `charges`. */
    accountId: string | null;
    amount: number;
    fee: number;
    transferGroup: string | null;
    label: string;
    email: string;
    locale: 'it' | 'en';
    successUrl: string;
    cancelUrl: string;
    clientReferenceId: string | null;
    metadata: Metadata;
    paymentMetadata: Metadata;
    paymentIntentId: string | null;
    created: Date;
    expiresAt: Date;
  };
  charges: {
    id: string;
    position: Generated<number>;
    paymentIntentId: string;
    /** Only for a destination charge, which gives this account all but the application's `fee` at once. */
    accountId: string | null;
    status: 'succeeded' | 'failed';
    amount: number;
    fee: number;
    transferGroup: string | null;
    metadata: Metadata;
    created: Date;
  };
  refunds: {
    id: string;
    position: Generated<number>;
    chargeId: string;
    paymentIntentId: string;
    status: 'pending' | 'succeeded' | 'failed';
    /** Why it is pending or has failed, when Stripe itself is the cause. */
    reason: 'insufficient_funds' | 'charge_for_pending_refund_disputed' | null;
    amount: number;
    transferReversed: number;
    feeRefunded: number;
    metadata: Metadata;
    created: Date;
  };
  transfers: {
    id: string;
    position: Generated<number>;
    accountId: string;
    /** The charge that funds it. */
    sourceId: string | null;
    /** The payment that it is for, by its source or else by its metadata. */
    paymentIntentId: string | null;
    transferGroup: string | null;
    amount: number;
    metadata: Metadata;
    created: Date;
  };
  reversals: {
    id: string;
    position: Generated<number>;
    transferId: string;
    amount: number;
    metadata: Metadata;
    created: Date;
  };
  disputes: {
    id: string;
    position: Generated<number>;
    chargeId: string;
    paymentIntentId: string;
    /** With "warning" it is an inquiry: the bank has only asked. */
    status: `${'warning_' | ''}${'needs_response' | 'under_review'}` | 'warning_closed' | 'won' | 'lost';
    amount: number;
    reason: string;
    dueBy: Date | null;
    evidence: Metadata;
    submissions: number;
    created: Date;
  };
  /** Stripe's balance transactions. A balance is the sum of their amounts less their fees. */
  movements: {
    position: Generated<number>;
    /** Null for the platform. */
    accountId: string | null;
    kind: 'charge' | 'refund' | 'transfer' | 'reversal' | 'applicationFee' | 'dispute' | 'payout' | 'topUp';
    /** The object that caused it. */
    sourceId: string;
    paymentIntentId: string | null;
    amount: number;
    /** Stripe's own. */
    fee: number;
    pendingUntil: Date | null;
    /** Whether a connected account's payout has covered it. */
    isPaidOut: Generated<boolean>;
    created: Date;
  };
  /** One row: the settings of the platform's own account. */
  platform: {
    payoutInterval: 'manual' | 'daily';
    minimumBalance: number;
    /** Whether a refund may overdraw the balance, as where Stripe can debit the bank account. If not, it waits. */
    allowsOverdraft: boolean;
  };
  /** The events of the last 30 days, in real time. */
  history: { id: string; position: Generated<number>; type: string; body: string; created: Date };
  idempotencyKeys: { key: string; request: string; status: number; body: string; usedAt: Date };
  /** Webhooks still to be delivered. */
  events: {
    id: string;
    position: Generated<number>;
    endpoint: WebhookEndpoint;
    body: string;
    attempts: Generated<number>;
    dueAt: Date;
  };
}

export type Store = Kysely<Tables>;
export type Account = Selectable<Tables['accounts']>;
export type Link = Selectable<Tables['links']>;
export type Session = Selectable<Tables['sessions']>;
export type Charge = Selectable<Tables['charges']>;
export type Refund = Selectable<Tables['refunds']>;
export type Transfer = Selectable<Tables['transfers']>;
export type Reversal = Selectable<Tables['reversals']>;
export type Dispute = Selectable<Tables['disputes']>;
export type Movement = Selectable<Tables['movements']>;

export type QueuedEvent = Selectable<Tables['events']>;

export function storeIn<Host>(db: Kysely<Host>): Store {
  // The host's own tables are out of reach in this schema.
  return db.withSchema(SCHEMA) as unknown as Store;
}
