import { describe, expect, inject, test } from 'vitest';
import { hold } from '#tests/support/bookings.ts';
import {
  logIn,
  newEmail,
  newProfessional,
  PASSWORD,
  registerProfessional,
  unconfirmedCustomer,
} from '#tests/support/people.ts';
import { turnOnSecondFactor } from '#tests/support/second-factor.ts';
import { useSmtpServer } from '#tests/support/smtp.ts';
import { at } from '#tests/support/times.ts';
import { refusalCode, useWorld } from '#tests/support/world.ts';
import { commandLine } from './command-line.ts';

// The way to an embedded database, through the server's socket, is the same for every command.
describe.runIf(inject('postgresUrl'))('the operator', () => {
  const smtp = useSmtpServer();
  const world = useWorld(() => ({ SMTP_URL: smtp.url() }));
  const premura = (...args: string[]) => commandLine({ ...world.database.env, PUBLIC_URL: world.url })(...args);

  test('returns an account with a mistyped address and no phone to whoever booked', async () => {
    const [customer, professional, right] = [
      await unconfirmedCustomer(world),
      await newProfessional(world),
      newEmail(),
    ];
    await hold(customer, professional, at('09:00'));
    const recover = (email: string) => premura('accounts', 'recover', customer.email, '--email', email);
    expect(await recover(professional.email)).toEqual({ error: expect.stringContaining('already registered') });
    expect(await recover(right.toUpperCase())).toMatchObject({ id: customer.userId, hasNewEmail: true });
    expect(await refusalCode(customer.api.call('GET /reservations'))).toBe('loginRequired');

    await world.catchUp();
    const [token = ''] = smtp.to(right).flatMap(({ text }) => text?.match(/(?<=#\/password-reset\/)\S+/) ?? []);
    await world.visitor.call('PUT /password-resets', { body: { token, password: 'Nuova_2027' } });
    const { api } = await logIn(world, 'user', right, 'Nuova_2027');
    expect(await api.call('GET /users/me/email')).toMatchObject({ email: right, status: 'unconfirmed' });
  });

  test('removes the second factor of somebody who lost the phone, and logs that phone out', async () => {
    const { api, email, userId } = await registerProfessional(world);
    const remove = () => premura('accounts', 'remove-second-factor', email);
    expect(await remove()).toEqual({ error: expect.stringContaining('not on') });
    await turnOnSecondFactor(api, PASSWORD);
    expect(await remove()).toMatchObject({ id: userId });
    expect(await refusalCode(api.call('GET /users/me/logins'))).toBe('loginRequired');
    expect((await logIn(world, 'professional', email)).userId).toBe(userId);
  });
});
