import { beforeEach, describe, expect, it } from 'vitest';
import type { BodyOf } from '#contract/client.ts';
import type { Role } from '#contract/endpoint.ts';
import { countAttempt } from '#server/db/throttles.ts';
import { of } from '#tests/support/bookings.ts';
import { customerForm, logIn, newCustomer, PASSWORD, registerProfessional } from '#tests/support/people.ts';
import { appCode, turnOnSecondFactor } from '#tests/support/second-factor.ts';
import { useSmtpServer } from '#tests/support/smtp.ts';
import { refusal, refusalCode, useWorld } from '#tests/support/world.ts';

const smtp = useSmtpServer();
const world = useWorld(() => ({ SMTP_URL: smtp.url(), RATE_LIMIT: 'on', TRUST_PROXY: 'loopback' }));
const CODE_WRONG = { code: 'Il codice non è corretto o è scaduto' };
const CODE_USED = { code: 'Questo codice è già stato usato: aspetta il prossimo' };

beforeEach(() => world.app.db.deleteFrom('throttles').execute());

interface Attempt extends BodyOf<'POST /auth/:role'> {
  password?: string;
  headers?: Record<string, string>;
}
const attempt = (role: Role, email: string, { password = PASSWORD, headers, ...body }: Attempt = {}) =>
  world.apiWith('', headers).call('POST /auth/:role', { params: { role }, basic: { email, password }, body });
const times = <Result>(count: number, act: () => Promise<Result>) => Promise.all(Array.from({ length: count }, act));

async function subjectsTo(email: string) {
  await world.catchUp();
  return smtp.to(email).map(({ subject }) => subject);
}

describe('wrong passwords', () => {
  it('slow their source, and lock the owner out neither elsewhere nor at the same address', async () => {
    const { email } = await newCustomer(world);
    const headers = { 'x-forwarded-for': '203.0.113.7' };
    const guesses = times(30, () => refusalCode(attempt('user', email, { password: 'Errata.1', headers })));
    await attempt('user', email, { headers: { 'x-forwarded-for': '203.0.113.8' } });
    const judged = (await guesses).filter((code) => code === 'Unauthorized');
    // Ten at once, then one every five seconds for as long as ten.
    expect(judged.length).toBeGreaterThanOrEqual(10);
    expect(new Set(await guesses)).toEqual(new Set(['Unauthorized', 'tooManyRequests']));
    expect((await attempt('user', email, { headers })).user.email).toBe(email);
  });

  it("do not include a right one on the other role's form", async () => {
    const [customer, professional] = [await newCustomer(world), await registerProfessional(world)];
    expect(await refusalCode(attempt('professional', customer.email))).toBe('Unauthorized');
    expect(await refusalCode(attempt('user', professional.email))).toBe('Unauthorized');
    const counted = world.app.db.selectFrom('throttles').select((eb) => eb.fn.sum<string>('count').as('sum'));
    const before = Number((await counted.executeTakeFirstOrThrow()).sum);
    await times(10, () => refusal(attempt('professional', customer.email)));
    expect(Number((await counted.executeTakeFirstOrThrow()).sum)).toBe(before);
    expect(await refusalCode(attempt('professional', customer.email, { password: 'Errata.1' }))).toBe('Unauthorized');
  });

  it("of a carrier's other customers stop nobody's login, registration or reset", async () => {
    const { email } = await newCustomer(world);
    await times(300, () => countAttempt(world.app.db, 'passwords 127.0.0.1'));
    expect((await attempt('user', email)).user.email).toBe(email);
    await times(25, () => world.visitor.call('POST /auth/register/user', { body: customerForm() }));
    await times(25, () => world.visitor.call('POST /password-resets', { body: { email: customerForm().email } }));
  });
});

it('takes any character in a password, however the keyboard composes it', async () => {
  const password = 'Perché_no: 2027 😀';
  const body = { ...customerForm(), password, repeatPassword: password };
  await world.visitor.call('POST /auth/register/user', { body });
  expect((await attempt('user', body.email, { password: password.normalize('NFD') })).user.email).toBe(body.email);
});

it("makes the language chosen before login the account's, and otherwise reports the account's", async () => {
  const { email, api } = await newCustomer(world);
  await attempt('user', email, { locale: 'en-US' });
  expect((await attempt('user', email)).locale).toBe('en-US');
  await api.call('PUT /users/me/password', { body: { oldPassword: PASSWORD, password: PASSWORD } });
  expect(await subjectsTo(email)).toContain('Your password has been changed');
});

describe('the list of logins', () => {
  const IPHONE =
    'Mozilla/5.0 (iPhone; CPU iPhone OS 17_3 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.3 Mobile/15E148 Safari/604.1';
  const DESKTOP_APP =
    'Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Premura/0.1.0 Chrome/140.0.0.0 Electron/38.0.0 Safari/537.36';

  it('names each device, marks this one and follows the last use', async () => {
    const { email, api, userId } = await registerProfessional(world);
    const from = (userAgent: string) => attempt('professional', email, { headers: { 'user-agent': userAgent } });
    await from(DESKTOP_APP);
    await from('Chiama il 333 1234567/1.0 (x)');
    const phone = await from(IPHONE);
    await world.app.db.updateTable('sessions').set({ lastUsedAt: null }).where('userId', '=', userId).execute();
    await world.apiWith(phone.token).call('GET /users/me/email');

    const [current, ...others] = await api.call('GET /users/me/logins');
    expect(current).toMatchObject({ isCurrent: true });
    expect(others[0]).toMatchObject({ device: 'Safari · iOS', lastUsedAt: expect.any(String), isCurrent: false });
    expect(new Set(others.slice(1).map(({ device }) => device))).toEqual(new Set(['Premura · Windows', null]));
  });

  it('revokes one, whose live stream ends, or all the others', async () => {
    const here = await newCustomer(world);
    const lost = await logIn(world, 'user', here.email);
    const headers = { authorization: `Bearer ${lost.token}`, accept: 'text/event-stream' };
    const stream = await fetch(`${world.url}/api/events`, { headers });
    await here.api.call('DELETE /users/me/logins/:id', of((await here.api.call('GET /users/me/logins'))[1]!));
    expect(await stream.text()).toContain('event: ready');
    expect(await refusalCode(lost.api.call('GET /users/me/logins'))).toBe('loginRequired');

    await times(2, () => logIn(world, 'user', here.email));
    await here.api.call('DELETE /users/me/logins');
    expect(await here.api.call('GET /users/me/logins')).toMatchObject([{ isCurrent: true }]);
  });
});

describe('the second factor', () => {
  async function guarded() {
    const professional = await registerProfessional(world);
    const withCode = (code?: string) => attempt('professional', professional.email, { code });
    return { ...professional, ...(await turnOnSecondFactor(professional.api, PASSWORD)), withCode };
  }

  it('is on only once the password and a code have been given', async () => {
    const { api, email } = await registerProfessional(world);
    const begin = (password: string) => api.call('POST /users/me/second-factor', { body: { password } });
    expect(Object.keys((await refusal(begin('Errata.1'))).fields)).toEqual(['password']);
    const { key, uri } = await begin(PASSWORD);
    expect(uri).toMatch(new RegExp(`^otpauth://totp/Premura:.*secret=${key}`));
    const turnOn = (code: string) => api.call('PUT /users/me/second-factor', { body: { code } });
    expect((await refusal(turnOn(appCode(key, 10)))).fields).toEqual(CODE_WRONG);
    await attempt('professional', email);

    await turnOn(appCode(key));
    expect(await refusalCode(attempt('professional', email))).toBe('secondFactorRequired');
    expect(await refusalCode(begin(PASSWORD))).toBe('secondFactorAlreadyOn');
    expect(await subjectsTo(email)).toContain('La verifica in due passaggi è attiva');
  });

  it('takes each code once, even sent together, and keeps no recovery code', async () => {
    const { api, key, firstCode, recoveryCodes, withCode } = await guarded();
    expect((await refusal(withCode(firstCode))).fields).toEqual(CODE_USED);
    for (const code of [appCode(key, 1), recoveryCodes[0]!.toLowerCase().replaceAll('-', ' ')]) {
      const uses = await Promise.allSettled([withCode(code), withCode(code)]);
      expect(uses.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
    }
    expect(await api.call('GET /users/me/second-factor')).toEqual({ isOn: true, recoveryCodesLeft: 9 });
    const stored = JSON.stringify(await world.app.db.selectFrom('secondFactors').selectAll().execute());
    expect(stored.replaceAll('-', '')).not.toContain(recoveryCodes[1]!.replaceAll('-', ''));
  });

  it('stops guesses at five and warns the owner, whom a recovery code still lets in', async () => {
    const { email, key, recoveryCodes, withCode } = await guarded();
    const codes = await times(8, () => refusalCode(withCode(appCode(key, 10))));
    expect(codes.filter((code) => code === 'tooManyAppCodes')).toHaveLength(3);
    expect(await refusalCode(withCode(appCode(key, 1)))).toBe('tooManyAppCodes');
    expect((await withCode(recoveryCodes[0])).user.email).toBe(email);
    expect((await subjectsTo(email)).filter((subject) => subject?.startsWith('Troppi codici'))).toHaveLength(1);
  });

  it('is passed neither by a reset nor by Basic credentials', async () => {
    const { email, withCode } = await guarded();
    const change = { basic: { email, password: PASSWORD }, body: { password: 'Rubata.2027' } };
    expect(await refusalCode(world.visitor.call('PUT /users/me/password', change))).toBe('secondFactorRequired');
    await world.visitor.call('POST /password-resets', { body: { email } });
    await world.catchUp();
    const [token = ''] = smtp.to(email).flatMap(({ text }) => text?.match(/(?<=#\/password-reset\/)\S+/) ?? []);
    await world.visitor.call('PUT /password-resets', { body: { token, password: PASSWORD } });
    expect(await refusalCode(withCode())).toBe('secondFactorRequired');
  });

  it('takes password and code to replace the recovery codes or to turn it off', async () => {
    const { api, email, key, recoveryCodes, withCode } = await guarded();
    const body = { password: PASSWORD, code: appCode(key, 1) };
    const renewed = await api.call('POST /users/me/second-factor/recovery-codes', { body });
    const turnOff = (password: string, code = '') =>
      api.call('POST /users/me/second-factor/removal', { body: { password, code } });
    expect((await refusal(turnOff(PASSWORD, recoveryCodes[0]))).fields).toEqual(CODE_WRONG);
    expect(Object.keys((await refusal(turnOff('Errata.1', renewed.recoveryCodes[0]))).fields)).toEqual(['password']);

    await turnOff(PASSWORD, renewed.recoveryCodes[0]);
    expect((await withCode()).user.email).toBe(email);
    expect(await subjectsTo(email)).toContain('La verifica in due passaggi è stata disattivata');
  });
});
