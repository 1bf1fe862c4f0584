import type { Locale } from '#domain/locale.ts';

/** Stripe did not answer, or answered with a fault of its own: the call may or may not have taken effect. */
export class PaymentsUnreachable extends Error {}

/** Stripe understood the call and said no: repeating it will not help. */
export class PaymentsRefused extends Error {}

/** Stands for the reservation in the card page that `doctor` opens and closes. */
export const TRIAL_CHECKOUT = 'doctor';

export interface NewCheckout {
  reservationId: string;
  amount: number;
  /** The line on the card page. Never a service's name or a customer's notes. */
  label: string;
  email: string;
  locale: Locale;
  expiresAt: Date;
  successUrl: string;
  cancelUrl: string;
}

export type CheckoutState = { status: 'open' | 'expired' } | { status: 'paid'; paymentIntentId: string };

export interface RefundOrder {
  refundId: string;
  paymentIntentId: string;
  amount: number;
  /** The failed attempt that a new one may follow. Without it, a failure is only reported. */
  replaces?: string | null;
}

export type RefundState =
  | { status: 'pending' | 'succeeded'; stripeRefundId: string }
  | { status: 'failed'; stripeRefundId: string; reason: string };

/** Orders the difference between `total` and what the professional has had, as in `PaymentRecord`. */
export interface ShareOrder {
  /** Ours. An order that Stripe has carried out is never carried out again. */
  transferId: string;
  paymentIntentId: string;
  accountId: string;
  /** What the professional is to have had from this payment afterwards. */
  total: number;
}

export type ShareSent =
  /** With no id when there was nothing to send. */
  | { status: 'sent'; stripeTransferId: string | null }
  | { status: 'refused'; cause: 'account' | 'platformBalance' | 'other'; reason: string };

export interface ShareTakenBack {
  stillHad: number;
  refusal: string | null;
}

export interface DisputeState {
  stripeDisputeId: string;
  status: 'needsResponse' | 'underReview' | 'won' | 'lost';
  amount: number;
  /** What the bank holds now: nothing for an inquiry, or once the dispute is won. */
  withdrawn: number;
  /** Stripe's fees so far, less those it has given back. */
  fee: number;
  reason: string;
  dueBy: Date | null;
}

/** Both lists are oldest first. */
export interface PaymentNews {
  /** `refundId` is ours, and null for a refund made in Stripe's dashboard. */
  refunds: (RefundState & { amount: number; refundId: string | null })[];
  disputes: DisputeState[];
}

/** The bank reads these texts as they are. */
export interface DisputeAnswer {
  stripeDisputeId: string;
  customerName: string;
  customerEmail: string;
  serviceDate: string;
  description: string;
  timeline: string;
}

/** What a webhook asks us to read again. Its own content is never trusted: it may be old or repeated. */
export type WebhookCue =
  | { subject: 'checkout'; sessionId: string }
  | { subject: 'payment'; paymentIntentId: string }
  | { subject: 'account'; accountId: string }
  | { subject: 'none' };

export type WebhookEndpoint = 'platform' | 'connect';

/** One card payment as Stripe's books have it. */
export interface PaymentRecord {
  paymentIntentId: string;
  reservationId: string | null;
  amount: number;
  /** Pending refunds count, and failed ones do not. */
  refunded: number;
  /** The professional's: every transfer less its reversals and, for a destination charge, less the fee not refunded. */
  had: number;
  disputes: DisputeState[];
}

export interface PaymentChanges {
  /** Null when Stripe cannot tell: the cursor was null, or is older than the 30 days of events that it keeps. */
  paymentIntentIds: string[] | null;
  cursor: string;
}

/** When Stripe empties the platform's own balance into its bank account. */
export interface PayoutSchedule {
  /** `manual`, `daily`, `weekly` or `monthly`. */
  interval: string;
  /** What an automatic payout leaves. */
  minimumBalance: number;
}

/** How Stripe is set up to call us, and how that is going. */
export interface WebhookSetup {
  endpoints: { url: string; isEnabled: boolean; hears: WebhookEndpoint; events: string[] }[];
  /** When each of the latest events that some endpoint has not accepted was made. */
  undelivered: Date[];
}

export interface PaymentGateway {
  createAccount(owner: { professionalId: string; email: string; name: string }): Promise<string>;
  createOnboardingLink(link: { accountId: string; returnUrl: string; refreshUrl: string }): Promise<string>;
  createDashboardLink(accountId: string): Promise<string>;
  isAccountReady(accountId: string): Promise<boolean>;

  createCheckout(checkout: NewCheckout): Promise<{ sessionId: string; url: string }>;
  readCheckout(sessionId: string): Promise<CheckoutState>;
  /** Expires the session if it is still open, and says how it ended. */
  closeCheckout(sessionId: string): Promise<CheckoutState>;

  /** Safe to repeat: a refund that Stripe already holds for this order is returned instead, unless the order replaces it. */
  refund(order: RefundOrder): Promise<RefundState>;
  /** Sends nothing: the refund that `refund` would return instead of making one. */
  findRefund(order: RefundOrder): Promise<RefundState | null>;
  readRefund(stripeRefundId: string): Promise<RefundState>;

  /** Safe to repeat. "Refused" means that no attempt has worked: in doubt it throws `PaymentsUnreachable`. */
  sendShare(order: ShareOrder): Promise<ShareSent>;
  /** Likewise. It reverses the newest transfer first, and stops at a refusal. */
  takeBackShare(order: ShareOrder): Promise<ShareTakenBack>;

  readPaymentNews(paymentIntentId: string): Promise<PaymentNews>;
  /** Submits the evidence, unless some has been. Refused when the dispute has ended unanswered. */
  answerDispute(answer: DisputeAnswer): Promise<void>;

  /** Newest first. A payment that changes meanwhile may come in part as it was: read one that differs again. */
  listPayments(): AsyncIterable<PaymentRecord>;
  readPayment(paymentIntentId: string): Promise<PaymentRecord | null>;
  changesSince(cursor: string | null): Promise<PaymentChanges>;

  /** Null when the signature is wrong. */
  readWebhook(endpoint: WebhookEndpoint, rawBody: Buffer, signature: string): WebhookCue | null;
  readWebhookSetup(): Promise<WebhookSetup>;
  readPayoutSchedule(): Promise<PayoutSchedule>;
}
