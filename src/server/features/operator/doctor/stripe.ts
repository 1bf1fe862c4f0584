import { MINUTE } from '#domain/time.ts';
import { formatEuros } from '#domain/wording.ts';
import type { Host } from '#server/features/operator/host.ts';
import {
  type PaymentGateway,
  PaymentsRefused,
  type PayoutSchedule,
  TRIAL_CHECKOUT,
} from '#server/gateways/payments/payment-gateway.ts';
import { moneyOf } from '#server/installation.ts';
import { paymentsOf } from '#server/open-app.ts';
import type { Settings } from '#server/settings.ts';
import { failed, ok, type Verdict, warning } from './verdict.ts';
import { judgeWebhooks } from './webhooks.ts';

const euros = (cents: number): string => formatEuros(cents, 'en-US');

/** The same call as a customer's. Nobody gets its address, and the webhook of its expiry matches no reservation. */
async function tryCheckout(payments: PaymentGateway, { publicUrl }: Settings, now: number): Promise<Verdict> {
  const { sessionId } = await payments.createCheckout({
    reservationId: TRIAL_CHECKOUT,
    amount: 100,
    label: 'premura doctor',
    email: 'doctor@example.com',
    locale: 'it-IT',
    expiresAt: new Date(now + 31 * MINUTE),
    successUrl: publicUrl,
    cancelUrl: publicUrl,
  });
  const { status } = await payments.closeCheckout(sessionId);
  return status === 'expired'
    ? ok('A card page was opened and closed.')
    : failed(`Stripe did not close the card page ${sessionId}. Let the key write Checkout Sessions.`);
}

/** `held` is what professionals are waiting for: an automatic payout would take it to the operator's bank. */
function judgePayouts({ interval, minimumBalance }: PayoutSchedule, held: number): Verdict {
  const ofHeld = `${euros(held)} held for professionals`;
  if (interval === 'manual') return ok(`Payouts are manual. When you make one, leave the ${ofHeld}.`);
  const advice = "In Stripe's payout settings choose manual payouts, or a minimum balance well above that.";
  if (minimumBalance === 0)
    return failed(
      `Stripe pays out your whole balance ${interval}, with the ${ofHeld}, so their transfers will fail. ${advice}`,
    );
  const leaves = `Payouts are ${interval} and leave ${euros(minimumBalance)}`;
  if (minimumBalance < held) return failed(`${leaves}, less than the ${ofHeld}, so transfers can fail. ${advice}`);
  return ok(`${leaves}, which covers the ${ofHeld}. Raise it as bookings grow.`);
}

/** Nothing, in a database that cannot be read or has not been migrated: its own check tells of that. */
async function readHeld(host: Host): Promise<number> {
  try {
    const shares = (await host.database()).selectFrom('heldShares').where('amount', '>', 0);
    return (await shares.select((eb) => eb.fn.sum<number | null>('amount').as('held')).executeTakeFirst())?.held ?? 0;
  } catch {
    return 0;
  }
}

const refusedAs =
  (subject: string, advice: string) =>
  (error: unknown): Verdict => {
    if (!(error instanceof PaymentsRefused)) throw error;
    return failed(`${subject} Stripe says: "${error.message}" ${advice}`);
  };

export async function checkStripe(host: Host, settings: Settings): Promise<Verdict[]> {
  const { stripe } = settings;
  // The stand-in judges a card page's expiry by the sandbox's clock.
  const { payments, clock } = stripe ? { payments: paymentsOf(settings, stripe), clock: Date } : await host.app();
  const setup = await payments.readWebhookSetup();
  const key = moneyOf(settings) === 'test' ? warning('A test key: no real money moves.') : ok('The live key works.');
  return [
    stripe ? key : ok('The stand-in answers.'),
    ...judgeWebhooks(setup, settings, Date.now()),
    await tryCheckout(payments, settings, clock.now()).catch(
      refusedAs(
        'Customers cannot pay.',
        'Check that the account is activated for cards, and that the key can write Checkout Sessions.',
      ),
    ),
    await payments
      .readPayoutSchedule()
      .then(
        async (schedule) => judgePayouts(schedule, await readHeld(host)),
        refusedAs('The payout schedule cannot be read.', 'Let the key read your account and its balance settings.'),
      ),
  ];
}
