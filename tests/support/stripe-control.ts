import { ofetch } from 'ofetch';
import type { Claim } from '#server/sandbox/stripe/books/disputes.ts';
import type { Statement } from '#server/sandbox/stripe/books/statement.ts';
import type { Tables } from '#server/sandbox/stripe/books/tables.ts';
import { CREDENTIALS } from '#server/sandbox/stripe/credentials.ts';
import type { FaultPlan } from '#server/sandbox/stripe/faults.ts';

/** Drives the Stripe stand-in whose API answers at `apiUrl`. A change resolves once its webhooks have been handled. */
export function stripeControl(apiUrl: string) {
  const call = <Answer = void>(name: string, body: object = {}) =>
    ofetch<Answer>(`${apiUrl}/control/${name}`, {
      method: 'POST',
      headers: { authorization: `Bearer ${CREDENTIALS.secretKey}` },
      body,
    });

  return {
    /** Replaces the plan, in the one process that serves this API. With no argument, all is well again. */
    faults: (plan: FaultPlan = {}) => call('faults', plan),
    /** Ends a hold and delivers every webhook that waits. */
    releaseWebhooks: (order: 'oldestFirst' | 'newestFirst' = 'oldestFirst') => call('release-webhooks', { order }),
    /** As a day's wait would. */
    pruneIdempotencyKeys: () => call('prune-keys'),
    setAccountEnabled: (accountId: string, enabled: boolean) => call('account', { accountId, enabled }),
    /** Ends a pending refund, or fails one that had succeeded. */
    settleRefund: (stripeRefundId: string, status: 'succeeded' | 'failed') =>
      call('settle-refund', { stripeRefundId, status }),
    /** The two options are for a destination charge only. */
    refundInDashboard: (paymentIntentId: string, amount: number, { reverseTransfer = false, refundFee = false } = {}) =>
      call<{ id: string }>('dashboard-refund', { paymentIntentId, amount, reverseTransfer, refundFee }),
    reverseInDashboard: (stripeTransferId: string, amount: number) =>
      call('dashboard-reversal', { stripeTransferId, amount }),
    /** Of all that has not been refunded, unless told. Left unanswered for two weeks, it is lost. */
    dispute: (paymentIntentId: string, claim: Omit<Claim, 'paymentIntentId'> = {}) =>
      call<{ id: string }>('dispute', { paymentIntentId, ...claim }),
    /** Only an inquiry is escalated, to a dispute. One that was lost can still be won. */
    decideDispute: (stripeDisputeId: string, outcome: 'won' | 'lost' | 'escalated') =>
      call('decide-dispute', { stripeDisputeId, outcome }),
    /** Turns an open session into one of the first release: paying it makes a destination charge. */
    makeDestinationCharge: (sessionId: string, destination: { accountId: string; fee: number }) =>
      call('destination-session', { sessionId, ...destination }),
    /** These stay until set again. */
    setPlatform: (settings: Partial<Tables['platform']>) => call('platform', settings),
    /** Empties a connected account's balance, or the platform's with null, as if all of it had come due. */
    payOut: (accountId: string | null) => call<{ amount: number }>('pay-out', { accountId }),
    topUp: (amount: number) => call('top-up', { amount }),
    /** The stand-in's books, whatever the faults. */
    books: () => call<Statement>('books'),
    /** Those that took money, oldest first. */
    payments: async () => (await call<Statement>('books')).payments,
  };
}

/** Presses a button of a hosted checkout or onboarding page. */
export async function submitHostedPage(url: string, outcome: 'success' | 'declined' = 'success') {
  const answer = await fetch(url, { method: 'POST', body: new URLSearchParams({ outcome }), redirect: 'manual' });
  return { status: answer.status, location: answer.headers.get('location'), text: await answer.text() };
}
