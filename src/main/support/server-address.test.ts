import { expect, it } from 'vitest';
import { readServerAddress } from './server-address.ts';

it.each([
  ['premura.example.com', 'https://premura.example.com'],
  ['  HTTPS://Premura.Example.com/#/login?x=1 ', 'https://premura.example.com'],
  ['premura.example.com:8443/api/', 'https://premura.example.com:8443'],
  ['localhost:3000', 'http://localhost:3000'],
  ['http://127.0.0.1:3000/', 'http://127.0.0.1:3000'],
])('reads %j', (typed, origin) => expect(readServerAddress(typed)).toEqual({ origin }));

it.each(['', 'il mio server', 'nome@example.com', 'file:///tmp', 'http://example.com', 'http://localhost.example.com'])(
  'refuses %j',
  (typed) => expect(readServerAddress(typed)).toHaveProperty('problem'),
);
