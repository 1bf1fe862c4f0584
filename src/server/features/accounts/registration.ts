import type { Api } from '#contract/api.ts';
import type { Parsed, Role } from '#contract/endpoint.ts';
import type { Login } from '#contract/models/account.ts';
import type { Locale } from '#domain/locale.ts';
import type { App } from '#server/app.ts';
import { newId } from '#server/db/ids.ts';
import { invalid } from '#server/failure.ts';
import { queueAccountMail } from '#server/features/accounts/mail/account-mails.ts';
import { transact, type Tx } from '#server/transaction.ts';
import { stampConsents } from './consents.ts';
import { hashPassword } from './password-hash.ts';

type CustomerForm = Parsed<Api['POST /auth/register/user'], 'body'>;

export async function register(
  app: App,
  role: Role,
  form: CustomerForm,
  locale: Locale,
  addProfile?: (tx: Tx, userId: string) => Promise<void>,
): Promise<Login['user']> {
  if (form.repeatPassword !== form.password) throw invalid({ repeatPassword: { problem: 'passwordMismatch' } });
  const passwordHash = await hashPassword(form.password);
  const { email, firstName, lastName, phoneNumber } = form;
  const id = newId();

  await transact(app, async (tx) => {
    const consents = stampConsents(form, tx.now);
    await tx.db
      .insertInto('users')
      .values({
        id,
        role,
        email,
        passwordHash,
        firstName,
        lastName,
        phoneNumber,
        locale,
        consents,
        createdAt: new Date(tx.now),
      })
      .execute();
    await addProfile?.(tx, id);
    await queueAccountMail(tx, 'welcome', id);
  });
  return { _id: id, email, role };
}

export function registerCustomer(app: App, form: CustomerForm, locale: Locale): Promise<Login['user']> {
  return register(app, 'user', form, locale);
}
