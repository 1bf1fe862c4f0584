import { expect, test } from 'vitest';
import { installersFor } from './installers.ts';

const MAC = 'Macintosh; Intel Mac OS X 10_15_7';

test.each([
  ['Windows NT 10.0; Win64; x64', { touchPoints: 10 }, ['windows']],
  ['Windows NT 10.0; Win64; x64', { architecture: 'arm' }, ['windows']],
  [MAC, { architecture: 'arm' }, ['macApple']],
  [MAC, { architecture: 'x86' }, ['macIntel']],
  [MAC, {}, ['macApple', 'macIntel']],
  [MAC, { architecture: '' }, ['macApple', 'macIntel']],
  [MAC, { touchPoints: 5 }, []],
  ['X11; Ubuntu; Linux x86_64', {}, ['debian']],
  ['X11; Fedora; Linux x86_64', {}, ['appImage']],
  ['X11; Linux x86_64', {}, ['debian', 'appImage']],
  ['X11; Linux x86_64', { architecture: 'arm' }, []],
  ['X11; Linux aarch64', {}, []],
  ['X11; CrOS x86_64 14541.0.0', {}, []],
  ['Linux; Android 10; K', {}, []],
  ['iPhone; CPU iPhone OS 18_0 like Mac OS X', {}, []],
])('%s with %o is offered %o', (system, more, installers) => {
  expect(installersFor({ userAgent: `Mozilla/5.0 (${system})`, touchPoints: 0, ...more })).toEqual(installers);
});
