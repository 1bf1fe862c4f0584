import { sql } from 'kysely';
import { beforeEach, describe, expect, it } from 'vitest';
import { readUser } from '#server/features/accounts/account.ts';
import { bookAndPay, hold } from '#tests/support/bookings.ts';
import {
  type Customer,
  DUOMO,
  logIn,
  newCustomer,
  newEmail,
  newProfessional,
  PASSWORD,
  registerProfessional,
  unconfirmedCustomer,
} from '#tests/support/people.ts';
import { useSmtpServer } from '#tests/support/smtp.ts';
import { at } from '#tests/support/times.ts';
import { refusal, refusalCode, useWorld } from '#tests/support/world.ts';

const smtp = useSmtpServer();
const world = useWorld(() => ({ SMTP_URL: smtp.url(), RATE_LIMIT: 'on' }));
const NEW_PASSWORD = 'Nuova_2027';
const CODE_WRONG = { code: 'Il codice non è corretto o è scaduto' };

beforeEach(() => world.app.db.deleteFrom('throttles').execute());

/** The latest mail to an address, and what it carries. */
async function latest(email: string) {
  await world.catchUp();
  const { subject, text = '', html } = smtp.to(email).at(-1) ?? {};
  const tokenOf = (page: string) => new RegExp(`#/${page}/(\\S+)`).exec(text)?.[1] ?? '';
  const code = /^Codice: (\d{6})$/m.exec(text)?.[1] ?? '';
  const [token, notMe, reset] = [tokenOf('confirm-email'), tokenOf('not-me'), tokenOf('password-reset')];
  return { subject, whole: `${text} ${html}`, code, token, notMe, reset };
}

const stateOf = ({ api }: Customer) => api.call('GET /users/me/email');
const confirm = ({ api }: Customer, body: { code?: string; token?: string }) =>
  api.call('PUT /users/me/email/confirmation', { body });
const resend = ({ api }: Customer) => api.call('POST /users/me/email/confirmation');
const change = ({ api }: Customer, email: string, password = PASSWORD) =>
  api.call('POST /users/me/email/change', { body: { email, password } });
const disown = (token: string) => world.visitor.call('POST /email-disownments', { body: { token } });
const needsOf = async (token: string) =>
  (await world.visitor.call('POST /auth/password-resets/check', { body: { token } })).needs;
const reset = (token: string, phoneNumber?: string) =>
  world.visitor.call('PUT /password-resets', { body: { token, password: NEW_PASSWORD, phoneNumber } });

async function resetLink(email: string) {
  await world.catchUp();
  await world.visitor.call('POST /password-resets', { body: { email } });
  return (await latest(email)).reset;
}

const rewrite = ({ userId }: Customer, changes: { predatesConfirmation?: true; emailConfirmedAt?: null }) =>
  world.app.db.updateTable('users').set(changes).where('id', '=', userId).execute();

it('keeps a paid home visit from the owner of a mistyped address, and sends it to the corrected one', async () => {
  const [payer, right] = [await unconfirmedCustomer(world, { firstName: 'Nomeraro' }), newEmail()];
  const { shortCode } = await bookAndPay(payer, await newProfessional(world), at('10:00'), {
    mode: 'home',
    address: 'Via Rarissima 3, Milano',
    coordinates: DUOMO,
    phoneNumber: '333 111 2233',
  });
  const link = await resetLink(payer.email);
  expect(await needsOf(link)).toBe('phone');
  await change(payer, right);
  await confirm(payer, { code: (await latest(right)).code });
  expect((await latest(right)).whole).toContain(shortCode);
  expect(await refusalCode(reset(link, '333 111 2233'))).toBe('resetLinkInvalid');

  const strangers = smtp.to(payer.email);
  expect(strangers.map(({ subject }) => subject)).toContain('Una novità su Premura');
  for (const { text, html, attachments } of strangers) {
    expect(`${text} ${html}`).not.toMatch(/Nomeraro|Rarissima|Seduta|10:00|Professionista/);
    expect([attachments, html]).toEqual([[], expect.stringContaining('#/not-me/')]);
  }
});

describe('confirming', () => {
  it("takes the mailed code in the account's own session, and until then mail has no name", async () => {
    const [customer, other] = [await unconfirmedCustomer(world, { firstName: 'Nomeraro' }), await newCustomer(world)];
    const welcome = await latest(customer.email);
    expect(welcome.whole).not.toContain('Nomeraro');
    expect(welcome.notMe).not.toBe('');
    const { token, code } = welcome;
    expect(await refusalCode(confirm({ ...customer, api: world.visitor }, { token }))).toBe('loginRequired');
    expect(await refusalCode(confirm(other, { token }))).toBe('confirmationLinkInvalid');
    expect((await refusal(confirm(other, { code }))).fields).toEqual(CODE_WRONG);
    expect((await stateOf(customer)).status).toBe('unconfirmed');

    expect((await confirm(customer, { code: ` ${code.slice(0, 3)} ${code.slice(3)}` })).status).toBe('confirmed');
    expect((await confirm(customer, { token })).status).toBe('confirmed');
    expect(await refusalCode(disown(welcome.notMe))).toBe('disownLinkInvalid');
    await resetLink(customer.email);
    expect(await latest(customer.email)).toMatchObject({ whole: expect.stringContaining('Nomeraro'), notMe: '' });
  });

  it('gives a code ten tries, even sent together, and an account three mails in a row', async () => {
    const customer = await unconfirmedCustomer(world);
    const first = await latest(customer.email);
    await Promise.all(Array.from({ length: 10 }, () => refusal(confirm(customer, { code: 'ERRATO' }))));
    expect((await refusal(confirm(customer, { code: first.code }))).fields).toEqual(CODE_WRONG);

    await resend(customer);
    const second = await latest(customer.email);
    await resend(customer);
    await resend(customer);
    expect(await refusalCode(resend(customer))).toBe('tooManyRequests');
    await world.catchUp();
    expect((await confirm(customer, { code: second.code })).status).toBe('confirmed');
  });

  it('refuses an expired link', async () => {
    const customer = await unconfirmedCustomer(world);
    const { token } = await latest(customer.email);
    await sql`update email_confirmations set expires_at = expires_at - interval '3 days'`.execute(world.app.db);
    expect(await refusalCode(confirm(customer, { token }))).toBe('confirmationLinkInvalid');
  });

  it('keeps no link or code in the database, while mail waits or afterwards', async () => {
    await smtp.stop();
    const customer = await unconfirmedCustomer(world);
    await world.visitor.call('POST /password-resets', { body: { email: customer.email } });
    await world.catchUp();
    const waiting = await world.app.db.selectFrom('mails').selectAll().where('userId', '=', customer.userId).execute();
    await smtp.start();
    expect(waiting.map(({ message, facts }) => [message, facts])).toEqual([
      [null, {}],
      [null, {}],
    ]);
    await expect.poll(() => smtp.to(customer.email), { timeout: 20_000 }).toHaveLength(2);

    const mailed = smtp.to(customer.email).flatMap(({ text }) => text?.match(/(?<=#\/[\w-]+\/)\S+/g) ?? []);
    expect(mailed).toHaveLength(4);
    for (const table of ['passwordResets', 'emailConfirmations', 'disownLinks'] as const) {
      const stored = JSON.stringify(await world.app.db.selectFrom(table).selectAll().execute());
      for (const token of mailed) expect(stored).not.toContain(token);
    }
  });
});

describe('changing', () => {
  it.each([
    ['user', newCustomer],
    ['professional', registerProfessional],
  ] as const)("moves a %s's login once the new address is confirmed, and tells the old", async (role, make) => {
    const [account, email] = [await make(world, { firstName: 'Nomeraro' }), newEmail()];
    const oldLink = await resetLink(account.email);
    expect(Object.keys((await refusal(change(account, email, 'Errata.1'))).fields)).toEqual(['password']);
    expect((await refusal(change(account, account.email))).fields).toEqual({ email: 'È già il tuo indirizzo' });
    expect(await refusalCode(change(account, (await newCustomer(world)).email))).toBe('emailTaken');

    expect(await change(account, ` ${email.toUpperCase()}`)).toMatchObject({
      email: account.email,
      pendingEmail: email,
    });
    expect(await refusalCode(logIn(world, role, email))).toBe('Unauthorized');
    const { token, whole } = await latest(email);
    expect(whole).not.toContain('Nomeraro');
    expect(await confirm(account, { token })).toEqual({ email, status: 'confirmed', pendingEmail: null });

    expect((await logIn(world, role, email)).userId).toBe(account.userId);
    expect(await refusalCode(logIn(world, role, account.email))).toBe('Unauthorized');
    expect(await refusalCode(reset(oldLink))).toBe('resetLinkInvalid');
    expect((await latest(account.email)).subject).toBe("L'email del tuo account è stata cambiata");
  });

  it('tells a mistyped address nothing, and leaves its owner no hold on the account', async () => {
    const [customer, email] = [await unconfirmedCustomer(world), newEmail()];
    const { notMe } = await latest(customer.email);
    await change(customer, email);
    await confirm(customer, { code: (await latest(email)).code });
    await world.catchUp();
    expect(smtp.to(customer.email)).toHaveLength(1);
    expect(await refusalCode(disown(notMe))).toBe('disownLinkInvalid');
  });

  it('reserves no address, and confirms none with the code of another', async () => {
    const [customer, own, wanted] = [await newCustomer(world), newEmail(), newEmail()];
    await change(customer, own);
    const ownCode = (await latest(own)).code;
    await change(customer, wanted);
    const { code } = await latest(wanted);
    expect((await refusal(confirm(customer, { code: ownCode }))).fields).toEqual(CODE_WRONG);
    await newCustomer(world, { email: wanted });
    expect(await refusalCode(confirm(customer, { code }))).toBe('emailTaken');
    expect((await stateOf(customer)).email).toBe(customer.email);
  });

  it('is called off by the account, by a new password, or by the other mailbox', async () => {
    const customer = await newCustomer(world);
    const body = { oldPassword: PASSWORD, password: PASSWORD };
    for (const callOff of [
      () => customer.api.call('DELETE /users/me/email/change'),
      () => customer.api.call('PUT /users/me/password', { body }),
      disown,
    ]) {
      const email = newEmail();
      await change(customer, email);
      const { token, notMe } = await latest(email);
      await callOff(notMe);
      expect(await refusalCode(confirm(customer, { token }))).toBe('confirmationLinkInvalid');
      expect(await stateOf(customer)).toEqual({ email: customer.email, status: 'confirmed', pendingEmail: null });
    }
  });
});

describe('"this is not me"', () => {
  it('ends the mail and frees the address, and shuts nobody out', async () => {
    const payer = await unconfirmedCustomer(world);
    const { email } = payer;
    const link = await resetLink(email);
    const { notMe } = await latest(email);
    await disown(notMe);
    await disown(notMe);
    expect(await stateOf(payer)).toEqual({ email, status: 'disowned', pendingEmail: null });
    expect(await refusalCode(reset(link))).toBe('resetLinkInvalid');
    await resend(payer);
    await payer.api.call('PUT /users/me/password', { body: { oldPassword: PASSWORD, password: PASSWORD } });
    await resetLink(email);
    expect(smtp.to(email)).toHaveLength(2);

    const form = { email, password: NEW_PASSWORD, repeatPassword: NEW_PASSWORD, privacyPolicyAccepted: true };
    const owner = await world.visitor.call('POST /auth/register/user', {
      body: { firstName: 'Vera', lastName: 'Titolare', ...form },
    });
    expect((await logIn(world, 'user', email, NEW_PASSWORD)).userId).toBe(owner._id);
    expect((await logIn(world, 'user', email)).userId).toBe(payer.userId);

    const right = newEmail();
    await change(payer, right);
    expect(await confirm(payer, { code: (await latest(right)).code })).toMatchObject({
      email: right,
      status: 'confirmed',
    });
    expect(await refusalCode(logIn(world, 'user', email))).toBe('Unauthorized');
  });

  it('leaves no address behind a deleted account', async () => {
    const customer = await unconfirmedCustomer(world);
    await disown((await latest(customer.email)).notMe);
    await change(customer, newEmail());
    await world.catchUp();
    await customer.api.call('DELETE /users/me');
    expect(await readUser(world.app.db, customer.userId)).toMatchObject({ disownedEmail: null, pendingEmail: null });
    for (const table of ['emailConfirmations', 'disownLinks'] as const)
      expect(await world.app.db.selectFrom(table).selectAll().where('userId', '=', customer.userId).execute()).toEqual(
        [],
      );
  });
});

describe('a reset for an unconfirmed address', () => {
  async function withBooking(phoneNumber?: string) {
    const customer = await unconfirmedCustomer(world, { phoneNumber });
    await hold(customer, await newProfessional(world), at('09:00'));
    return customer;
  }

  it('takes only the link while there is nothing to read, and confirms nothing', async () => {
    const { email } = await unconfirmedCustomer(world);
    const token = await resetLink(email);
    expect(await needsOf(token)).toBe('nothing');
    await reset(token);
    expect(await refusalCode(needsOf(token))).toBe('resetLinkInvalid');
    expect((await stateOf(await logIn(world, 'user', email, NEW_PASSWORD))).status).toBe('unconfirmed');
  });

  it('takes the phone once there is a booking, however it is typed', async () => {
    const { email } = await withBooking('333 765 4321');
    const token = await resetLink(email);
    expect(await needsOf(token)).toBe('phone');
    expect((await refusal(reset(token))).fields).toEqual({ phoneNumber: 'Campo obbligatorio' });
    expect((await refusal(reset(token, '333 765 4320'))).fields).toEqual({
      phoneNumber: 'Non è il numero che hai dato prenotando',
    });
    expect((await reset(token, '+39 333-7654321')).email).toBe(email);
  });

  it('allows five guesses at the phone, whatever the link', async () => {
    const { email } = await withBooking('333 765 4321');
    const token = await resetLink(email);
    await Promise.all([1, 2, 3, 4, 5].map((digit) => refusal(reset(token, `333 000 000${digit}`))));
    expect(await refusalCode(reset(await resetLink(email), '333 765 4321'))).toBe('tooManyPhoneTries');
  });

  it('is for the operator when no phone was given, unless the account is older than the rule', async () => {
    const customer = await withBooking();
    const token = await resetLink(customer.email);
    expect(await needsOf(token)).toBe('support');
    expect(await refusalCode(reset(token, '333 765 4321'))).toBe('resetNeedsSupport');
    await rewrite(customer, { predatesConfirmation: true });
    expect([await needsOf(token), (await stateOf(customer)).status]).toEqual(['nothing', 'unconfirmed']);
  });

  it("guards a professional's clients too", async () => {
    const professional = await registerProfessional(world, { phoneNumber: '333 765 4321' });
    await rewrite(professional, { emailConfirmedAt: null });
    await professional.api.call('POST /clients', { body: { name: 'Anna Rossi' } });
    expect(await needsOf(await resetLink(professional.email))).toBe('phone');
  });
});
