import { DAY } from '#domain/time.ts';
import { fullName } from '#domain/wording.ts';
import type { App } from '#server/app.ts';
import { Failure } from '#server/failure.ts';
import { queueAccountMail } from '#server/features/accounts/mail/account-mails.ts';
import { hashToken, newToken } from '#server/features/accounts/tokens.ts';
import { lockProfessional } from '#server/features/practice/locks.ts';
import { PaymentsRefused, PaymentsUnreachable } from '#server/gateways/payments/payment-gateway.ts';
import { sendCue } from '#server/http/live-hub.ts';
import { transact } from '#server/transaction.ts';
import { retryTransfersOf } from './transfers/due-shares.ts';

/** Nobody is paying here, so the usual words for a failure at Stripe would mislead. */
function blameStripe(error: unknown): never {
  const isStripes = error instanceof PaymentsUnreachable || error instanceof PaymentsRefused;
  throw isStripes ? Object.assign(new Failure('stripeUnavailable'), { cause: error }) : error;
}

async function ensureAccount(app: App, professionalId: string): Promise<string> {
  const professional = await app.db
    .selectFrom('professionals')
    .innerJoin('users', 'users.id', 'professionals.userId')
    .select(['stripeAccountId', 'paymentsEnabled', 'email', 'firstName', 'lastName'])
    .where('professionals.id', '=', professionalId)
    .executeTakeFirstOrThrow();
  if (professional.paymentsEnabled) throw new Failure('paymentsAlreadyEnabled');
  if (professional.stripeAccountId) return professional.stripeAccountId;

  const created = await app.payments.createAccount({
    professionalId,
    email: professional.email,
    name: fullName(professional),
  });
  // After a double click, the first account to be recorded stands.
  const { stripeAccountId } = await app.db
    .updateTable('professionals')
    .set((eb) => ({ stripeAccountId: eb.fn.coalesce('stripeAccountId', eb.val(created)) }))
    .where('id', '=', professionalId)
    .returning('stripeAccountId')
    .executeTakeFirstOrThrow();
  return stripeAccountId ?? created;
}

function onboardingLink(app: App, accountId: string, ticket: string): Promise<string> {
  const returnUrl = `${app.settings.publicUrl}/return/onboarding/${ticket}`;
  return app.payments.createOnboardingLink({ accountId, returnUrl, refreshUrl: `${returnUrl}/refresh` });
}

/** Stripe sends the browser back with no login (from the desktop app it never had one), so a ticket in the address says who it is. */
export async function startOnboarding(app: App, professionalId: string): Promise<string> {
  const accountId = await ensureAccount(app, professionalId).catch(blameStripe);
  const ticket = newToken();
  const expiresAt = new Date(Date.now() + DAY);
  await app.db
    .insertInto('onboardingTickets')
    .values({ tokenHash: hashToken(ticket), accountId, expiresAt })
    .execute();
  return onboardingLink(app, accountId, ticket).catch(blameStripe);
}

export async function accountOfTicket(app: App, ticket: string): Promise<string | undefined> {
  const query = app.db.selectFrom('onboardingTickets').select('accountId').where('tokenHash', '=', hashToken(ticket));
  return (await query.where('expiresAt', '>', new Date()).executeTakeFirst())?.accountId;
}

export async function renewOnboardingLink(app: App, ticket: string): Promise<string | undefined> {
  const accountId = await accountOfTicket(app, ticket);
  return accountId && onboardingLink(app, accountId, ticket);
}

function recordReadiness(app: App, owner: { id: string; userId: string }, paymentsEnabled: boolean): Promise<void> {
  return transact(app, async (tx) => {
    const before = await lockProfessional(tx, owner.id);
    if (before.paymentsEnabled === paymentsEnabled) return;
    await tx.db.updateTable('professionals').set({ paymentsEnabled }).where('id', '=', owner.id).execute();
    await sendCue(tx.db, 'account', owner.userId);
    if (paymentsEnabled) await retryTransfersOf(tx, owner.id);
    else if (before.isActive) await queueAccountMail(tx, 'paymentsStopped', owner.userId);
  });
}

/** Reads the account again. One that Stripe has disabled takes no new bookings and keeps those it has. */
export async function followAccount(app: App, accountId: string): Promise<boolean> {
  const owner = await app.db
    .selectFrom('professionals')
    .select(['id', 'userId', 'paymentsEnabled'])
    .where('stripeAccountId', '=', accountId)
    .executeTakeFirst();
  if (!owner) return false;
  const isReady = await app.payments.isAccountReady(accountId);
  if (isReady === owner.paymentsEnabled) return isReady;
  await recordReadiness(app, owner, isReady);
  // Once more: a slow answer may just have overwritten a newer one.
  return followAccount(app, accountId);
}

export async function dashboardLink(app: App, professionalId: string): Promise<string> {
  const account = await app.db
    .updateTable('professionals')
    .set({ lastConnectAccess: new Date(app.clock.now()) })
    .where('id', '=', professionalId)
    .where('paymentsEnabled', '=', true)
    .returning('stripeAccountId')
    .executeTakeFirst();
  if (!account?.stripeAccountId) throw new Failure('paymentsNotEnabled');
  return app.payments.createDashboardLink(account.stripeAccountId).catch(blameStripe);
}
