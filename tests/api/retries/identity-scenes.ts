import type { Route } from '#contract/api.ts';
import { issueConfirmation, issueResetLink } from '#server/features/accounts/mailed-secrets.ts';
import { openMailbox } from '#server/features/reservations/client-mail/mailboxes.ts';
import { disownLink } from '#server/features/accounts/mail/discreet-mail.ts';
import { readUser } from '#server/features/accounts/account.ts';
import { of } from '#tests/support/bookings.ts';
import {
  logIn,
  newCustomer,
  newEmail,
  PASSWORD,
  registerProfessional,
  unconfirmedCustomer,
} from '#tests/support/people.ts';
import { appCode, turnOnSecondFactor } from '#tests/support/second-factor.ts';
import type { Request } from '#tests/support/stage.ts';
import type { World } from '#tests/support/world.ts';

/** Each has an account of its own, since it changes how that account logs in. */
export function identityScenes(world: World): Partial<Record<Route, () => Promise<Partial<Request>>>> {
  const { db } = world.app;

  async function withResetLink() {
    const token = await issueResetLink(db, (await newCustomer(world)).userId, false);
    return { body: { token, password: PASSWORD } };
  }

  async function withBothFactors() {
    const { api, token } = await registerProfessional(world);
    const { recoveryCodes } = await turnOnSecondFactor(api, PASSWORD);
    return { token, body: { password: PASSWORD, code: recoveryCodes[0] } };
  }

  async function withAnotherLogin() {
    const { api, token } = await logIn(world, 'user', (await newCustomer(world)).email);
    return { token, ...of((await api.call('GET /users/me/logins'))[1]!) };
  }

  return {
    'PUT /password-resets': withResetLink,
    'POST /auth/password-resets/check': withResetLink,
    'DELETE /users/me/logins': withAnotherLogin,
    'DELETE /users/me/logins/:id': withAnotherLogin,
    'POST /users/me/email/change': async () => ({
      token: (await newCustomer(world)).token,
      body: { email: newEmail(), password: PASSWORD },
    }),
    'POST /users/me/email/confirmation': async () => ({ token: (await unconfirmedCustomer(world)).token }),
    async 'PUT /users/me/email/confirmation'() {
      const { token, userId, email } = await unconfirmedCustomer(world);
      return { token, body: { code: (await issueConfirmation(db, userId, email)).code } };
    },
    async 'POST /email-disownments'() {
      const { userId, email } = await unconfirmedCustomer(world);
      const link = await disownLink(db, await readUser(db, userId), email);
      return { body: { token: link?.route.split('/').at(-1) } };
    },
    async 'PUT /client-mail-choices'() {
      const { token } = await openMailbox(db, (await registerProfessional(world)).id, newEmail());
      return { body: { token, isStopped: true } };
    },
    'POST /users/me/second-factor': async () => ({
      token: (await registerProfessional(world)).token,
      body: { password: PASSWORD },
    }),
    async 'PUT /users/me/second-factor'() {
      const { api, token } = await registerProfessional(world);
      const { key } = await api.call('POST /users/me/second-factor', { body: { password: PASSWORD } });
      return { token, body: { code: appCode(key) } };
    },
    'POST /users/me/second-factor/recovery-codes': withBothFactors,
    'POST /users/me/second-factor/removal': withBothFactors,
  };
}
