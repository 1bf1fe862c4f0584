import { scope } from 'arktype';
import type Stripe from 'stripe';

// Only what the stand-in models is accepted: anything else is refused rather than ignored.
const { type } = scope({
  // In v1 everything travels as form text.
  count: ['/^[1-9]\\d{0,11}$/', '=>', Number],
  flag: ["'true' | 'false'", '=>', (text: string): boolean => text === 'true'],
  webUrl: 'string.url & /^https?:/ & string <= 5000',
  email: '/^[^\\s@]+@[^\\s@]+\\.[^\\s@]+$/',
  metadata: { '[/^.{1,40}$/]': 'string <= 500' },
});

/** Fails to compile if the SDK does not know what a schema accepts. */
type Accepts<Params> = { infer: Params };

const page = { 'limit?': 'count', 'starting_after?': 'string' } as const;
const include = "('configuration.recipient' | 'defaults' | 'identity' | 'requirements')[]";

export const nothing = type({ '+': 'reject' });

export const newAccount = type({
  contact_email: 'email',
  display_name: 'string > 0',
  dashboard: "'express'",
  identity: { country: "'it' | 'IT'" },
  defaults: { responsibilities: { fees_collector: "'application'", losses_collector: "'application'" } },
  configuration: { recipient: { capabilities: { stripe_balance: { stripe_transfers: { requested: 'true' } } } } },
  'metadata?': 'metadata',
  'include?': include,
}).onDeepUndeclaredKey('reject') satisfies Accepts<Stripe.V2.Core.AccountCreateParams>;

export const accountQuery = type({ 'include?': include }).onDeepUndeclaredKey(
  'reject',
) satisfies Accepts<Stripe.V2.Core.AccountRetrieveParams>;

export const newAccountLink = type({
  account: 'string',
  use_case: { type: "'account_onboarding'", account_onboarding: { refresh_url: 'webUrl', return_url: 'webUrl' } },
}).onDeepUndeclaredKey('reject') satisfies Accepts<Stripe.V2.Core.AccountLinkCreateParams>;

export const newSession = type({
  mode: "'payment'",
  allowed_payment_method_types: ["'card'"],
  line_items: [
    {
      quantity: 'count',
      price_data: { currency: "'eur'", unit_amount: 'count', product_data: { name: 'string > 0' } },
    },
  ],
  payment_intent_data: {
    capture_method: "'automatic'",
    transfer_group: 'string > 0',
    'metadata?': 'metadata',
  },
  'managed_payments?': { enabled: 'flag' },
  'metadata?': 'metadata',
  'client_reference_id?': 'string <= 200',
  customer_email: 'email',
  locale: "'it' | 'en'",
  expires_at: 'count',
  success_url: 'webUrl',
  cancel_url: 'webUrl',
}).onDeepUndeclaredKey('reject') satisfies Accepts<Stripe.Checkout.SessionCreateParams>;

export const chargeQuery = type({
  ...page,
  'payment_intent?': 'string',
  'expand?': "('data.application_fee' | 'data.transfer')[]",
}).onDeepUndeclaredKey('reject') satisfies Accepts<Stripe.ChargeListParams>;

export const newRefund = type({
  payment_intent: 'string',
  'amount?': 'count',
  'reverse_transfer?': 'flag',
  'refund_application_fee?': 'flag',
  'metadata?': 'metadata',
}).onDeepUndeclaredKey('reject') satisfies Accepts<Stripe.RefundCreateParams>;

export const refundQuery = type({
  ...page,
  '+': 'reject',
  payment_intent: 'string',
}) satisfies Accepts<Stripe.RefundListParams>;

export const newTransfer = type({
  '+': 'reject',
  amount: 'count',
  currency: "'eur'",
  destination: 'string',
  'source_transaction?': 'string',
  'transfer_group?': 'string > 0',
  'metadata?': 'metadata',
}) satisfies Accepts<Stripe.TransferCreateParams>;

export const transferQuery = type({
  ...page,
  '+': 'reject',
  'transfer_group?': 'string',
}) satisfies Accepts<Stripe.TransferListParams>;

export const newReversal = type({
  '+': 'reject',
  'amount?': 'count',
  'metadata?': 'metadata',
}) satisfies Accepts<Stripe.TransferCreateReversalParams>;

export const disputeQuery = type({
  ...page,
  '+': 'reject',
  'payment_intent?': 'string',
}) satisfies Accepts<Stripe.DisputeListParams>;

export const disputeAnswer = type({
  evidence: {
    customer_name: 'string <= 5000',
    customer_email_address: 'string <= 5000',
    service_date: 'string <= 5000',
    product_description: 'string <= 20000',
    uncategorized_text: 'string <= 20000',
  },
  submit: ["'true'", '=>', (): boolean => true],
}).onDeepUndeclaredKey('reject') satisfies Accepts<Stripe.DisputeUpdateParams>;

/** Only as the test of Stripe's test mode makes one: confirmed at once, with a test card. */
export const newPaymentIntent = type({
  amount: 'count',
  currency: "'eur'",
  allowed_payment_method_types: ["'card'"],
  payment_method: "'pm_card_visa' | 'pm_card_bypassPending' | 'pm_card_createDispute'",
  confirm: ["'true'", '=>', (): boolean => true],
  capture_method: "'automatic'",
  'transfer_group?': 'string > 0',
  'transfer_data?': { destination: 'string' },
  'application_fee_amount?': 'count',
  'metadata?': 'metadata',
}).onDeepUndeclaredKey('reject') satisfies Accepts<Stripe.PaymentIntentCreateParams>;

export const endpointQuery = type({
  '+': 'reject',
  'limit?': 'count',
}) satisfies Accepts<Stripe.WebhookEndpointListParams>;

export const eventQuery = type({ '+': 'reject', 'limit?': 'count', delivery_success: "'false'" }).or({
  ...page,
  '+': 'reject',
  types: '0 < string[] <= 20',
});
