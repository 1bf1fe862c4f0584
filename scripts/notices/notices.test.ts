import { mkdirSync, mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../run.ts';
import { documentOf } from './document.ts';
import { noticeOf, productionPackages } from './packages.ts';
import { licencesFor } from './policy.ts';

function noticeFor(manifest, files = {}) {
  using scratch = mkdtempDisposableSync(join(tmpdir(), 'premura-notices-'));
  const folder = join(scratch.path, 'node_modules', 'thing');
  mkdirSync(folder, { recursive: true });
  const all = { ...files, 'package.json': JSON.stringify({ version: '1.0.0', ...manifest }) };
  for (const [name, text] of Object.entries(all)) writeFileSync(join(folder, name), text);
  return noticeOf(relative(root, folder).replaceAll('\\', '/'), true);
}

test.each([
  ['MIT', ['MIT']],
  ['(GPL-3.0-only OR MIT)', ['MIT']],
  ['MIT AND OFL-1.1', ['MIT', 'OFL-1.1']],
])('%s may be shipped', (licence, ids) => {
  expect(licencesFor({ name: 'thing', licence, isBundled: true })).toEqual(ids);
});

test.each(['GPL-3.0-only', 'ISC AND CC-BY-SA-3.0', 'LGPL-3.0-or-later', 'UNLICENSED', 'SEE LICENSE IN LICENSE'])(
  '%s stops the build',
  (license) => {
    expect(() => noticeFor({ license })).toThrow(`thing would be bundled under "${license}"`);
  },
);

test('no licence stops the build', () => {
  expect(() => noticeFor({})).toThrow('thing would be shipped, but states no licence');
});

test('a copyleft library may be installed only by name, and never bundled', () => {
  const ical = { name: 'ical.js', licence: 'MPL-2.0', isBundled: false };
  expect(licencesFor(ical)).toEqual(['MPL-2.0']);
  expect(() => licencesFor({ ...ical, isBundled: true })).toThrow('does not allow');
  expect(() => licencesFor({ ...ical, name: 'thing' })).toThrow('does not allow');
});

test('every licence and notice file is kept, and a shared text is printed once', () => {
  const notice = noticeFor({ license: 'Apache-2.0' }, { 'LICENSE.md': 'The terms', NOTICE: 'The credit' });
  const text = documentOf('a test', [notice, { ...notice, title: 'another' }]);
  expect(text).toContain('thing 1.0.0 (Apache-2.0)\n  Licence: [1] [2]');
  expect(text.match(/^The (terms|credit)$/gm)).toEqual(['The terms', 'The credit']);
});

test('with no licence file, the author, the README and the standard text stand in', () => {
  const readme = '# thing\n\n## License\n\nCopyright Ada\n\n## Thanks\n';
  expect(noticeFor({ license: 'MIT', author: 'Ada <ada@example.com>' }, { 'README.md': readme })).toMatchObject({
    lines: ['By Ada'],
    texts: ['Copyright Ada', expect.stringContaining('Permission is hereby granted')],
  });
});

test("the server's packages may all be shipped, and sharp brings the LGPL with the GPL that it amends", () => {
  const text = documentOf(
    'a test',
    productionPackages().map((folder) => noticeOf(folder, false)),
  );
  expect(text).toContain('GNU LESSER GENERAL PUBLIC LICENSE');
  expect(text).toContain('GNU GENERAL PUBLIC LICENSE');
  expect(text).not.toMatch(/^vitest /m);
});
