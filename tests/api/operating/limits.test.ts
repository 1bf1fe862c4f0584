import { expect, test } from 'vitest';
import { ENDPOINTS } from '#contract/api.ts';
import { createHttpServer } from '#server/http/http-server.ts';
import { readSettings } from '#server/settings.ts';
import { newCustomer } from '#tests/support/people.ts';
import { refusalCode, useWorld } from '#tests/support/world.ts';

const world = useWorld({ RATE_LIMIT: 'on' });
const from = (address: string, token = '') => world.apiWith(token, { 'x-forwarded-for': address });

test('behind a proxy on this computer, with no setting, each visitor has an allowance of their own', async () => {
  const ask = (address: string) => from(address).call('POST /scanner', { body: { code: 'AAAA-AAAA', name: 'Prova' } });
  // What a visitor wrote comes before the address that the proxy adds.
  for (let turn = 0; turn < ENDPOINTS['POST /scanner'].rateLimit; turn++)
    expect(await refusalCode(ask(`198.51.100.${turn}, 203.0.113.1`))).toBe('pairingCodeInvalid');
  expect(await refusalCode(ask('203.0.113.1'))).toBe('tooManyRequests');
  expect(await refusalCode(ask('203.0.113.2'))).toBe('pairingCodeInvalid');
});

test('people who share an address do not share the allowance of their accounts', async () => {
  const [one, another] = [await newCustomer(world), await newCustomer(world)];
  const download = (token: string, address: string) => from(address, token).call('GET /users/me/export');
  for (let turn = 0; turn < ENDPOINTS['GET /users/me/export'].rateLimit; turn++)
    await download(one.token, '203.0.113.3');
  expect(await refusalCode(download(one.token, '203.0.113.4'))).toBe('tooManyRequests');
  await download(another.token, '203.0.113.3');
});

test.each([
  ['127.0.0.1', '203.0.113.1'],
  ['::ffff:127.0.0.1', '203.0.113.1'],
  ['::1', '203.0.113.1'],
  ['198.51.100.7', '198.51.100.7'],
  ['192.168.1.7', '192.168.1.7'],
])('a request from %s that claims another address counts as %s', async (remoteAddress, expected) => {
  const server = createHttpServer(readSettings({})).get('/', ({ ip }) => ip);
  const { body } = await server.inject({ url: '/', remoteAddress, headers: { 'x-forwarded-for': '203.0.113.1' } });
  expect(body).toBe(expected);
});
