import { readEmail } from '#domain/readers.ts';
import type { App } from '#server/app.ts';
import { readUser } from '#server/features/accounts/account.ts';
import { replaceEmail } from '#server/features/accounts/email-address.ts';
import { queueAccountMail } from '#server/features/accounts/mail/account-mails.ts';
import { removeSecondFactor } from '#server/features/accounts/second-factor.ts';
import { revokeOtherSessions } from '#server/features/accounts/sessions.ts';
import { audited, type Operator } from './audit.ts';
import { accountNamed } from './look-up.ts';
import { checked, refusal } from './refusal.ts';

interface Outcome {
  id: string;
  status: string;
}

/** Mails a reset link that asks for no phone number. With `email`, the account moves to that address first. */
export function recoverAccount(
  app: App,
  operator: Operator,
  { account, email }: { account: string; email?: string },
): Promise<Outcome & { hasNewEmail: boolean }> {
  return audited(app, operator, 'accounts recover', async (tx) => {
    const { id } = await accountNamed(tx.db, account);
    const { deletedAt, disownedEmail } = await readUser(tx.db, id);
    if (deletedAt) throw refusal('noLogin');
    const hasNewEmail = email !== undefined;
    if (hasNewEmail) await replaceEmail(tx, id, checked('email', readEmail(email)));
    else if (disownedEmail) throw refusal('addressDisowned');
    await queueAccountMail(tx, 'passwordReset', id, { isVouched: true });
    return { id, status: 'reset link sent', hasNewEmail };
  });
}

export function removeLostSecondFactor(app: App, operator: Operator, account: string): Promise<Outcome> {
  return audited(app, operator, 'accounts remove-second-factor', async (tx) => {
    const { id } = await accountNamed(tx.db, account);
    await removeSecondFactor(tx, id);
    await revokeOtherSessions(tx.db, id, '');
    return { id, status: 'second factor removed' };
  });
}
