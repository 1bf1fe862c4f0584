import { expect, it } from 'vitest';
import { isWithin, reachOf } from './reach.ts';

// Both functions are pure: nothing here is looked up or asked.

const NOT_PUBLIC = `0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 169.254.1.1 172.31.0.1 192.0.0.8 192.168.1.1 198.18.0.1 224.0.0.1
  255.255.255.255 :: ::1 ::ffff:10.0.0.1 ::a00:1 64:ff9b::a00:1 2002:a00:1:: 2001::1 2001:db8::1 fd00::1 fe80::1 fec0::1 ff02::1`;

it('takes only addresses of the internet for public', () => {
  expect(NOT_PUBLIC.split(/\s+/).filter((address) => isWithin('public', address))).toEqual([]);
  expect(['172.32.0.1', '2a00::1', 'nome'].map((address) => isWithin('public', address))).toEqual([true, true, false]);
  expect(['127.0.0.2', '::1', '10.0.0.1'].map((address) => isWithin('loopback', address))).toEqual([true, true, false]);
});

it.each([
  ['https://cal.example:8443/a', 'public', 'public'],
  ['https://172.32.0.1/a', 'public', 'public'],
  ['http://cal.example/a', null, null],
  ['https://192.168.1.1/a', null, null],
  ['https://cal.example@10.0.0.1/a', null, null],
  ['https://0xa.1/a', null, null],
  ['https://[::ffff:10.0.0.1]/a', null, null],
  ['http://127.0.0.1.example/a', null, null],
  ['https://2130706433/a', null, 'loopback'],
  ['http://[::1]:8080/a', null, 'loopback'],
  ['http://localhost/a', null, 'loopback'],
  ['ftp://127.0.0.1/a', null, null],
])('%s may reach %s, and in sandbox mode %s', (url, live, sandbox) => {
  expect([reachOf(new URL(url), false), reachOf(new URL(url), true)]).toEqual([live, sandbox]);
});
