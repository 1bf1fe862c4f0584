import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { issueResetLink } from '#server/features/accounts/mailed-secrets.ts';
import { addDemoAdmin, logInDemoAdmin } from '#server/sandbox/demo/demo-admin.ts';
import { enrol, inviteAdmin, newAdmin, tokenOfLink } from '#tests/support/admins.ts';
import { operate } from '#tests/support/operator.ts';
import { newCustomer, newEmail, PASSWORD, registerProfessional } from '#tests/support/people.ts';
import { appCode, turnOnSecondFactor } from '#tests/support/second-factor.ts';
import { refusal, refusalCode, useWorld, type World } from '#tests/support/world.ts';

const logIn = ({ visitor }: World, email: string, code?: string, password = PASSWORD) =>
  visitor.call('POST /backoffice/session', { basic: { email, password }, body: { code } });
const whoIs = (world: World, token: string) => world.apiWith(token).call('GET /backoffice/session');

describe('admins', () => {
  const world = useWorld({ RATE_LIMIT: 'on' });
  const begin = (token: string) => world.visitor.call('POST /backoffice/enrolment', { body: { token } });
  const finish = (token: string, code: string, password = PASSWORD) =>
    world.visitor.call('PUT /backoffice/enrolment', { body: { token, password, code } });
  const listed = async (email: string) =>
    (await operate<{ email: string }[]>(world, 'admins list')).find((admin) => admin.email === email);

  it('are made by the command, and have no password until the link has enrolled their app too', async () => {
    const email = newEmail();
    const values = { email: ` ${email.toUpperCase()} `, 'first-name': 'Elena', 'last-name': 'Conti' };
    const invitation = await operate<{ id: string; link: string }>(world, 'admins add', values);
    const link = tokenOfLink(invitation);
    expect(invitation.link).toBe(`${world.url}/backoffice#/enrol/${link}`);
    expect(await listed(email)).toMatchObject({ name: 'Elena Conti', status: 'invited', logins: 0 });
    await expect(operate(world, 'admins add', values)).rejects.toThrow('already has an account');

    const { key } = await begin(link);
    expect((await begin(link)).key, 'a reload').toBe(key);
    expect((await refusal(finish(link, appCode(key, 5)))).fields).toHaveProperty('code');
    expect((await refusal(finish(link, appCode(key), 'corta'))).fields).toHaveProperty('password');
    const reset = world.visitor.call('PUT /password-resets', { body: { token: link, password: PASSWORD } });
    expect(await refusalCode(reset)).toBe('resetLinkInvalid');
    for (const password of [PASSWORD, ''])
      expect(await refusalCode(logIn(world, email, undefined, password))).toBe('Unauthorized');

    const outcomes = await Promise.allSettled([finish(link, appCode(key)), finish(link, appCode(key, 1))]);
    const [enrolled, ...others] = outcomes.flatMap((each) => (each.status === 'fulfilled' ? [each.value] : []));
    expect(others).toEqual([]);
    expect(await whoIs(world, enrolled!.token)).toEqual({
      _id: invitation.id,
      email,
      role: 'admin',
      name: 'Elena Conti',
    });
    expect(await refusalCode(begin(link))).toBe('resetLinkInvalid');
    expect(await listed(email)).toMatchObject({ status: 'enrolled', logins: 1 });

    const audit = await operate(world, 'audit', { id: invitation.id });
    expect(audit).toMatchObject([{ command: 'admins add', operator: 'test' }]);
    expect(JSON.stringify(audit)).not.toContain(link);
  });

  it("cannot enrol with a link that is old, replaced, or a customer's reset link", async () => {
    const [old, replaced] = [await inviteAdmin(world), await inviteAdmin(world)];
    await sql`update password_resets set expires_at = now() where user_id = ${old.id}`.execute(world.app.db);
    const { key } = await begin(replaced.token);
    const fresh = tokenOfLink(await operate(world, 'admins reset', { admin: replaced.email }));
    const customersLink = await issueResetLink(world.app.db, (await newCustomer(world)).userId, true);

    for (const link of [old.token, replaced.token, customersLink])
      expect(await refusalCode(begin(link))).toBe('resetLinkInvalid');
    expect((await begin(fresh)).key).not.toBe(key);
    expect(await listed(old.email)).toMatchObject({ status: 'not enrolled' });
  });

  it('log in with both factors, each code once, and nowhere else', async () => {
    const { email, key, recoveryCodes } = await newAdmin(world);
    expect(await refusalCode(logIn(world, email))).toBe('secondFactorRequired');
    expect(await refusalCode(logIn(world, email, appCode(key, 1), 'Sbagliata.1'))).toBe('Unauthorized');
    for (const code of [appCode(key, 1), recoveryCodes[0]!.toLowerCase()]) {
      await whoIs(world, (await logIn(world, email.toUpperCase(), code)).token);
      expect((await refusal(logIn(world, email, code))).fields).toHaveProperty('code');
    }

    for (const role of ['user', 'professional', 'admin']) {
      const ordinary = { params: { role }, basic: { email, password: PASSWORD }, body: { code: recoveryCodes[1] } };
      expect(await refusalCode(world.visitor.call('POST /auth/:role', ordinary))).toBe('backofficeOnly');
    }
    const change = { basic: { email, password: PASSWORD }, body: { password: 'Nuova.2027' } };
    expect(await refusalCode(world.visitor.call('PUT /users/me/password', change))).toBe('backofficeOnly');

    const professional = await registerProfessional(world);
    const factor = await turnOnSecondFactor(professional.api, PASSWORD);
    expect(await refusalCode(logIn(world, professional.email, factor.recoveryCodes[0]))).toBe('Unauthorized');
  });

  it('are told when their password is right and the codes are not, and keep their recovery codes', async () => {
    const { email, key, recoveryCodes } = await newAdmin(world);
    for (let turn = 0; turn < 5; turn++) await refusal(logIn(world, email, appCode(key, 5 + turn)));
    expect(await refusalCode(logIn(world, email, appCode(key, 1)))).toBe('tooManyAppCodes');
    await logIn(world, email, recoveryCodes[0]);
    await world.catchUp();
    expect(await (await fetch(`${world.url}/sandbox/mailbox`)).text()).toContain('Troppi codici sbagliati');
  });

  it('gain nothing from a password or a token that an account had before it became one', async () => {
    const { userId, email, token } = await newCustomer(world);
    await world.app.db.updateTable('users').set({ role: 'admin' }).where('id', '=', userId).execute();
    expect(await refusalCode(whoIs(world, token))).toBe('loginRequired');
    expect(await refusalCode(world.apiWith(token).call('GET /userDatas/me'))).toBe('loginRequired');
    expect(await refusalCode(logIn(world, email))).toBe('secondFactorNotOn');

    await enrol(world, tokenOfLink(await operate(world, 'admins reset', { admin: email })));
  });

  it('stay logged in for 8 hours, or 1 with no call', async () => {
    const [busy, idle] = [await newAdmin(world), await newAdmin(world)];
    const pass = (minutes: number, { userId }: { userId: string }) =>
      sql`update sessions set expires_at = expires_at - ${minutes} * interval '1 minute',
        last_used_at = last_used_at - ${minutes} * interval '1 minute' where user_id = ${userId}`.execute(world.app.db);

    await pass(61, idle);
    expect(await refusalCode(whoIs(world, idle.token))).toBe('loginRequired');
    for (let turn = 0; turn < 9; turn++) {
      await pass(50, busy);
      await whoIs(world, busy.token);
    }
    await pass(31, busy);
    expect(await refusalCode(whoIs(world, busy.token))).toBe('loginRequired');
  });

  it.each([
    ['log-out', undefined],
    ['reset', 'Unauthorized'],
    ['remove', 'Unauthorized'],
  ])('lose their logins to "admins %s"', async (verb, refused) => {
    const { email, token, recoveryCodes } = await newAdmin(world);
    await operate(world, `admins ${verb}`, { admin: email });
    expect(await refusalCode(whoIs(world, token))).toBe('loginRequired');
    const again = await logIn(world, email, recoveryCodes[0]).then(
      () => undefined,
      (failure: { code: string }) => failure.code,
    );
    expect(again).toBe(refused);
    expect(Boolean(await listed(email))).toBe(verb !== 'remove');
  });

  it('are out of reach of everything that manages accounts, and those of theirs', async () => {
    const [{ api }, other, customer] = [await newAdmin(world), await newAdmin(world), await newCustomer(world)];
    for (const verb of ['suspend', 'recover', 'remove-second-factor'])
      await expect(operate(world, `accounts ${verb}`, { account: other.email })).rejects.toThrow('There is no account');
    for (const verb of ['reset', 'remove', 'log-out'])
      await expect(operate(world, `admins ${verb}`, { admin: customer.email })).rejects.toThrow('There is no admin');

    const suspension = { params: { id: other.userId }, body: { reason: 'Prova', expectedAmount: 0 } };
    expect(await refusalCode(api.call('POST /backoffice/accounts/:id/suspension', suspension))).toBe('accountNotFound');
    expect(await api.call('GET /backoffice/accounts', { query: { q: other.email } })).toEqual([]);
    await whoIs(world, other.token);
  });

  it('have no demo login where there is no demo data', async () => {
    expect((await fetch(`${world.url}/sandbox/backoffice/session`, { method: 'POST' })).status).toBe(404);
  });

  it('are never opened by the demo login, not even one who took over the demo admin', async () => {
    const { db } = world.app;
    await expect(logInDemoAdmin(db)).rejects.toThrow('notFound');
    await addDemoAdmin(db, Date.now());
    const { token, user } = await logInDemoAdmin(db);
    expect(await whoIs(world, token)).toEqual(user);
    expect(await refusalCode(logIn(world, user.email))).toBe('secondFactorNotOn');

    const link = tokenOfLink(await operate(world, 'admins reset', { admin: user.email }));
    await expect(logInDemoAdmin(db)).rejects.toThrow('notFound');
    await enrol(world, link);
    await addDemoAdmin(db, Date.now());
    await expect(logInDemoAdmin(db)).rejects.toThrow('notFound');
    expect(await refusalCode(whoIs(world, token))).toBe('loginRequired');
  });
});
