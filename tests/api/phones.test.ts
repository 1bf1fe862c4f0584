import { describe, expect, it, vi } from 'vitest';
import { ENDPOINTS, type Route } from '#contract/api.ts';
import { pathOf } from '#contract/client.ts';
import { formatPairingCode } from '#domain/pairing.ts';
import { forgetExpiredCredentials } from '#server/features/accounts/sessions.ts';
import { hashToken } from '#server/features/accounts/tokens.ts';
import { bookAndPay, of, reread } from '#tests/support/bookings.ts';
import { type Customer, newCustomer, newProfessional, PASSWORD, registerProfessional } from '#tests/support/people.ts';
import { at } from '#tests/support/times.ts';
import { openWorld, refusal, refusalCode, useWorld } from '#tests/support/world.ts';

const world = useWorld();

const newCode = async ({ api }: Customer) => (await api.call('POST /pairing-codes')).code;
const redeem = (code: string, name = 'Banco') => world.visitor.call('POST /scanner', { body: { code, name } });

async function pair(professional: Customer, name?: string) {
  const { token } = await redeem(await newCode(professional), name);
  const api = world.apiWith(token);
  return { token, api, scan: (code = '') => api.call('POST /scanner/scans', { body: { code } }) };
}

describe('a pairing code', () => {
  it('pairs one phone, however it is typed and however many try it at once', async () => {
    const professional = await registerProfessional(world);
    const { code, url } = await professional.api.call('POST /pairing-codes');
    expect(url).toBe(`${world.url}/#/scanner?code=${code}`);
    expect((await refusal(redeem(code, ' '))).fields).toHaveProperty('name');

    const typed = ` ${formatPairingCode(code).toLowerCase().replaceAll('0', 'o').replaceAll('1', 'l').replace('-', ' – ')} `;
    const tries = await Promise.allSettled([redeem(typed), redeem(typed), redeem(typed)]);
    expect(tries.filter(({ status }) => status === 'fulfilled')).toMatchObject([
      { value: { name: 'Banco', professionalName: 'Prova Professionista' } },
    ]);
    expect(await refusalCode(redeem(code))).toBe('pairingCodeInvalid');
    expect(await professional.api.call('GET /devices')).toMatchObject([{ name: 'Banco', lastScanAt: null }]);
  });

  it('ends when a newer one is made, and after its time', async () => {
    const professional = await registerProfessional(world);
    const [older, newer] = [await newCode(professional), await newCode(professional)];
    expect(await refusalCode(redeem(older))).toBe('pairingCodeInvalid');
    await world.app.db
      .updateTable('pairingCodes')
      .set({ expiresAt: new Date(0) })
      .execute();
    expect(await refusalCode(redeem(newer))).toBe('pairingCodeInvalid');
  });

  it('is refused for an eleventh phone', async () => {
    const professional = await registerProfessional(world);
    for (let count = 0; count < 10; count++) await pair(professional);
    expect(await refusalCode(newCode(professional))).toBe('tooManyPhones');
  });

  it('can be tried 60 times from one address', async () => {
    const limited = await openWorld({ RATE_LIMIT: 'on' });
    const answers = [];
    for (let count = 0; count < 61; count++) {
      answers.push(
        await refusalCode(limited.visitor.call('POST /scanner', { body: { code: 'AAAA-AAAA', name: 'Banco' } })),
      );
    }
    await limited.close();
    expect(answers).toEqual([...Array.from({ length: 60 }, () => 'pairingCodeInvalid'), 'tooManyRequests']);
  });
});

describe('a paired phone', () => {
  it("validates its professional's visits, learns only a first name, and cues the desk", async () => {
    const [customer, professional, stranger] = [
      await newCustomer(world),
      await newProfessional(world),
      await registerProfessional(world),
    ];
    const reservation = await bookAndPay(customer, professional);
    const [phone, foreign] = [await pair(professional), await pair(stranger)];
    await world.setClock(at('09:55'));
    expect(await refusalCode(foreign.scan(reservation.qrCode))).toBe('codeForeign');
    expect((await reread(customer, reservation)).state).toBe('confirmed');

    const cues = vi.fn();
    const stop = world.app.live.subscribe([professional.userId], cues);
    expect(await phone.scan(reservation.qrCode)).toEqual({
      firstName: 'Prova',
      from: at('10:00'),
      alreadyValidated: false,
    });
    await vi.waitFor(() => expect(cues).toHaveBeenCalledWith('phones'), 30_000);
    stop();
    expect((await reread(customer, reservation)).state).toBe('performed');
    expect(await phone.scan(reservation.shortCode)).toMatchObject({ alreadyValidated: true });
    expect(await refusalCode(phone.scan('https://example.com'))).toBe('codeUnreadable');

    const visit = { reservationId: reservation._id, customerName: 'Prova Cliente', from: at('10:00') };
    expect(await professional.api.call('GET /devices/scans')).toMatchObject([
      { visit: null, refusal: 'Questo non è un codice di Premura' },
      { visit: { ...visit, alreadyValidated: true }, refusal: null },
      { visit: { ...visit, alreadyValidated: false }, phoneName: 'Banco', scannedAt: at('09:55') },
    ]);
  });

  it('cannot guess short codes, nor fill the database with its tries', async () => {
    const professional = await registerProfessional(world);
    const phone = await pair(professional);
    for (let count = 0; count < 10; count++) expect(await refusalCode(phone.scan('AAA-AAA'))).toBe('codeForeign');
    expect(await refusalCode(phone.scan('AAA-AAA'))).toBe('tooManyCodes');
    const [{ _id } = { _id: '' }] = await professional.api.call('GET /devices');
    expect(await world.app.db.selectFrom('phoneScans').select('id').where('phoneId', '=', _id).execute()).toHaveLength(
      10,
    );
  });

  it('can do nothing else, and a login is no phone', async () => {
    const professional = await registerProfessional(world);
    const { token } = await pair(professional);
    const admitted = [];
    for (const [route, { access }] of Object.entries(ENDPOINTS).filter(([, each]) => each.access !== 'anyone')) {
      const path = pathOf(route.replaceAll(/:\w+/g, professional.id) as Route);
      const authorization = `Bearer ${access === 'pairedPhone' ? professional.token : token}`;
      const accept = route === 'GET /events' ? 'text/event-stream' : '*/*';
      const { status } = await fetch(world.url + path, {
        method: route.split(' ')[0],
        headers: { authorization, accept },
      });
      if (status !== 401) admitted.push(route);
    }
    expect(admitted).toEqual([]);
  });

  it('leaves neither its token nor its code in the database', async () => {
    const professional = await registerProfessional(world);
    const [{ token }, code] = [await pair(professional), await newCode(professional)];
    const rowsOf = (table: 'phones' | 'pairingCodes') => world.app.db.selectFrom(table).selectAll().execute();
    const stored = JSON.stringify([await rowsOf('phones'), await rowsOf('pairingCodes')]);
    expect([token, code, hashToken(token)].map((secret) => stored.includes(secret))).toEqual([false, false, true]);
  });

  it('is revoked by its professional alone, or by itself', async () => {
    const [professional, stranger] = [await registerProfessional(world), await registerProfessional(world)];
    const [first, second] = [await pair(professional, 'Primo'), await pair(professional, 'Secondo')];
    const [listed] = await professional.api.call('GET /devices');
    expect(await stranger.api.call('GET /devices')).toEqual([]);
    expect(await refusalCode(stranger.api.call('DELETE /devices/:id', of(listed!)))).toBe('notFound');

    await professional.api.call('DELETE /devices/:id', of(listed!));
    expect(await refusalCode(first.scan())).toBe('phoneNotPaired');
    expect(await second.api.call('GET /scanner')).toMatchObject({ name: 'Secondo' });
    await second.api.call('DELETE /scanner');
    expect(await professional.api.call('GET /devices')).toEqual([]);
  });

  it('ends when left unused', async () => {
    const professional = await registerProfessional(world);
    const phone = await pair(professional);
    await world.app.db
      .updateTable('phones')
      .set({ expiresAt: new Date(0) })
      .execute();
    expect(await refusalCode(phone.scan())).toBe('phoneNotPaired');
    await forgetExpiredCredentials(world.app);
    expect(await professional.api.call('GET /devices')).toEqual([]);
  });

  it.each<[string, (professional: Customer) => Promise<unknown>]>([
    ['deletion of the account', ({ api }) => api.call('DELETE /users/me')],
    [
      'a password reset',
      async ({ userId }) => {
        const reset = { tokenHash: hashToken(userId), userId, expiresAt: new Date(Date.now() + 3_600_000) };
        await world.app.db.insertInto('passwordResets').values(reset).execute();
        await world.visitor.call('PUT /password-resets', { body: { token: userId, password: `${PASSWORD}!` } });
      },
    ],
  ])('ends on %s, and so does an open code', async (_, end) => {
    const professional = await registerProfessional(world);
    const [phone, code] = [await pair(professional), await newCode(professional)];
    await end(professional);
    expect(await refusalCode(phone.scan())).toBe('phoneNotPaired');
    expect(await refusalCode(redeem(code))).toBe('pairingCodeInvalid');
  });
});
