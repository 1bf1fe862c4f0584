import { mkdirSync, mkdtempDisposableSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { loadI18n } from '#server/i18n.ts';
import { describePolicyProblem, readPolicy } from './policy.ts';

const english = await loadI18n('en-US', 'main');

function read(prepare: (path: string) => void) {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'premura-policy-'));
  const path = join(folder.path, 'policy.json');
  prepare(path);
  return readPolicy(path);
}

function problemOf(prepare: (path: string) => void) {
  const reading = read(prepare);
  return 'problem' in reading ? describePolicyProblem(reading, english) : 'none';
}

const TEXT = '{\r\n  "serverUrl": "https://premura.example.com",\r\n  "updates": "notify"\r\n}\r\n';
const POLICY = { serverUrl: 'https://premura.example.com', updates: 'notify' };

it.each([
  ['UTF-8', TEXT],
  ['UTF-8 with a byte order mark', `\uFEFF${TEXT}`],
  ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['UTF-16, big-endian', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
  ['curly quotes, another case and a bare name', '{“ServerURL”: “ Premura.example.com/ ”, “Updates”: “Notify”}'],
])('reads a policy in %s', (_, content) => {
  expect(read((path) => writeFileSync(path, content))).toEqual({ policy: POLICY });
});

it('finds the file when Notepad has added .txt', () => {
  expect(read((path) => writeFileSync(`${path}.txt`, TEXT))).toEqual({ policy: POLICY });
});

it('takes no file, or an empty one, for no policy', () => {
  expect([read(() => {}), read((path) => writeFileSync(path, '\r\n'))]).toEqual([{ policy: {} }, { policy: {} }]);
});

it.each([
  ['{\n"updates": "off"\n"serverUrl": "example.com"}', /not valid JSON.*line 3/],
  ['["example.com"]', /curly brackets/],
  ['{"server": "example.com"}', /no setting "server"/],
  ['{"serverUrl": "http://example.com"}', /^serverUrl: .*https/],
  ['{"updates": false}', /"auto", "notify" or "off"/],
  ['{"updateUrl": "http://example.com"}', /^updateUrl must start with https/],
  [' '.repeat(70_000), /over 64 kB/],
])('says what is wrong with bad policy %#', (content, message) => {
  expect(problemOf((path) => writeFileSync(path, content))).toMatch(message);
});

it('says when the file cannot be read', () => {
  expect(problemOf((path) => mkdirSync(path))).toBe('The file cannot be read (EISDIR).');
});

// A loop stands for a closed folder, which root could open.
it('does not take a file that cannot be reached for no policy', () => {
  expect(problemOf((path) => symlinkSync(path, path))).toBe('The file cannot be read (ELOOP).');
});
