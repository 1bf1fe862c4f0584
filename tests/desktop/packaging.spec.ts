import { spawnSync } from 'node:child_process';
import { existsSync, globSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join } from 'node:path';
import { expect, test } from '@playwright/test';
import { parseAst } from 'vite';
import { builderTool, writePlaceholderRuntime } from './support/placeholder-runtime.ts';

test.skip(
  process.platform !== 'linux',
  'It signs with osslsigncode. Elsewhere the workflow builds the real installers.',
);

const inScratch = (...path: string[]) => test.info().outputPath(...path);

/** None of the caller's certificates reach it, and it asks no timestamp server. */
function run(program: string, args: string[], settings: Record<string, string> = {}) {
  const env = {
    PATH: process.env.PATH,
    USE_SYSTEM_OSSLSIGNCODE: 'true',
    ELECTRON_BUILDER_OFFLINE: 'true',
    ...settings,
  };
  const { status, stdout, stderr, error } = spawnSync(program, args, { env, encoding: 'utf8' });
  if (error) throw error;
  return { status, output: stdout + stderr };
}

function script(path: string, body: string) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
}

function dist(platform: 'win32' | 'linux', settings?: Record<string, string>) {
  const runtime = writePlaceholderRuntime(inScratch('runtime'), platform);
  const args = ['--platform', platform, '--dir', '--runtime', runtime, '--output', inScratch('release')];
  return run(process.execPath, ['build/dist.ts', ...args], settings);
}

function throwawayCertificate(name: string) {
  mkdirSync(inScratch(), { recursive: true });
  const [key, pem, pfx] = [inScratch(`${name}.key`), inScratch(`${name}.pem`), inScratch(`${name}.pfx`)];
  const subject = ['-subj', `/CN=${name}`, '-addext', 'extendedKeyUsage=codeSigning'];
  run('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-keyout', key, '-out', pem, ...subject]);
  run('openssl', ['pkcs12', '-export', '-inkey', key, '-in', pem, '-out', pfx, '-passout', 'pass:throwaway']);
  return { key, pem, settings: { WIN_CSC_LINK: pfx, WIN_CSC_KEY_PASSWORD: 'throwaway' } };
}

const isSignedBy = (pem: string, file: string) =>
  run('osslsigncode', ['verify', '-CAfile', pem, '-in', file]).status === 0;

async function expectFusesSet(executable: string) {
  const { getCurrentFuseWire, FuseV1Options } = builderTool('@electron/fuses');
  const enabled = Object.entries(await getCurrentFuseWire(executable)).filter(([, state]) => state === 0x31);
  expect(enabled.map(([index]) => FuseV1Options[index])).toEqual([
    'EnableEmbeddedAsarIntegrityValidation',
    'OnlyLoadAppFromAsar',
  ]);
}

test('the archive holds the whole app and nothing of the server', async () => {
  const { status, output } = dist('linux');
  expect(status, output).toBe(0);
  const app = inScratch('release', process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`);
  await expectFusesSet(join(app, 'premura-desktop.bin'));
  expect(globSync(join(app, 'resources/app.asar.unpacked/out/main/chunks/icon-*.png'))).toHaveLength(1);

  await test.step('the launcher starts Electron, for root too, and explains an old system', () => {
    script(join(app, 'premura-desktop.bin'), 'echo "started: $*"');
    symlinkSync(join(app, 'premura-desktop'), inScratch('command'));
    function launch(uid: number, glibc: string) {
      const tools = { id: `echo ${uid}`, getconf: `echo glibc ${glibc}`, zenity: 'true' };
      for (const [name, body] of Object.entries(tools)) script(inScratch('tools', name), body);
      return run(inScratch('command'), ['--hidden'], { PATH: `${inScratch('tools')}:${process.env.PATH}` });
    }
    expect(launch(1000, '2.34')).toEqual({ status: 0, output: 'started: --hidden\n' });
    expect(launch(0, '2.40').output).toContain('started: --no-sandbox --hidden');
    expect(launch(1000, '2.31')).toEqual({ status: 1, output: expect.stringContaining('richiede glibc 2.34') });
  });
  expect(readdirSync(join(app, 'locales'))).toEqual(['en-US.pak', 'it.pak']);

  const notices = readFileSync(join(app, 'resources/THIRD-PARTY-NOTICES.txt'), 'utf8');
  for (const name of ['electron', 'electron-updater', 'better-sqlite3', 'react', '@fontsource-variable/figtree'])
    expect(notices).toContain(`\n${name} `);
  expect(notices).not.toContain('fastify');

  const unpacked = inScratch('archive');
  builderTool('@electron/asar').extractAll(join(app, 'resources/app.asar'), unpacked);
  const list = (path: string) => readdirSync(join(unpacked, path));
  const read = (path: string) => readFileSync(join(unpacked, path), 'utf8');
  expect([list('.'), list('out'), list('node_modules')]).toEqual([
    ['node_modules', 'out', 'package.json'],
    ['main', 'preload', 'renderer'],
    ['better-sqlite3'],
  ]);
  expect(list('out/renderer')).toContain('index.html');

  const imports = parseAst(read(JSON.parse(read('package.json')).main)).body.flatMap((node) =>
    node.type === 'ImportDeclaration' ? [node.source.value] : [],
  );
  const packages = new Set(imports.filter((name) => !isBuiltin(name) && !name.startsWith('.')));
  expect(packages).toEqual(new Set(['better-sqlite3', 'electron']));

  const files = readdirSync(join(unpacked, 'out'), { recursive: true, encoding: 'utf8' });
  expect(files.filter((file) => /\.(map|tsx?)$/.test(file))).toEqual([]);
  const scripts = files.filter((file) => /\.[cm]?js$/.test(file));
  expect(
    scripts.filter((file) => /fastify|kysely|pg-boss|pglite|STRIPE_SECRET_KEY/i.test(read(`out/${file}`))),
  ).toEqual([]);

  const sqlite = JSON.stringify(join(unpacked, 'node_modules/better-sqlite3'));
  const query = `String(new (require(${sqlite}))(':memory:').prepare('select 6 * 7').pluck().get())`;
  expect(run(process.execPath, ['-p', query]).output).toBe('42\n');
});

test('a Windows release is signed, and its signature shows tampering', async () => {
  const [ours, other] = [throwawayCertificate('Throwaway'), throwawayCertificate('Other')];
  const { status, output } = dist('win32', ours.settings);
  expect(status, output).toBe(0);
  const executable = inScratch('release/win-unpacked/Premura.exe');
  const sqlite = inScratch('release/win-unpacked/resources/app.asar.unpacked/node_modules/better-sqlite3');

  await expectFusesSet(executable);
  expect(isSignedBy(ours.pem, executable)).toBe(true);
  expect(isSignedBy(ours.pem, join(sqlite, 'prebuilds/win32-x64.node'))).toBe(true);
  expect(isSignedBy(other.pem, executable)).toBe(false);

  const bytes = readFileSync(executable);
  bytes.write('Q', bytes.indexOf('Premura', 0, 'utf16le'));
  writeFileSync(executable, bytes);
  expect(isSignedBy(ours.pem, executable)).toBe(false);
});

test("a Windows release is signed by a cloud service's command, and fails with it", () => {
  const { key, pem } = throwawayCertificate('Service');
  const sign = `osslsigncode sign -certs "${pem}" -key "${key}" -in "$FILE_TO_SIGN" -out "$FILE_TO_SIGN.signed"`;
  const by = (command: string) => dist('win32', { WIN_SIGN_COMMAND: command, WIN_SIGN_PUBLISHER: 'Service' });
  const { status, output } = by(`${sign} && mv "$FILE_TO_SIGN.signed" "$FILE_TO_SIGN"`);
  expect(status, output).toBe(0);
  expect(isSignedBy(pem, inScratch('release/win-unpacked/Premura.exe'))).toBe(true);

  const refused = by('exit 3 # a-secret');
  expect(refused).toEqual({ status: 1, output: expect.stringContaining('WIN_SIGN_COMMAND ended with 3') });
  expect(refused.output).not.toContain('a-secret');
});

test('npm run desktop starts Electron where its sandbox cannot, and reports an abort', () => {
  script(inScratch('tools/unshare'), 'exit 1');
  function start(electron: string, settings: Record<string, string> = { DISPLAY: ':0' }) {
    script(inScratch('runtime/electron'), electron);
    return run(process.execPath, ['scripts/launch.js', '--task', 'desktop'], {
      PATH: `${inScratch('tools')}:${process.env.PATH}`,
      ELECTRON_OVERRIDE_DIST_PATH: inScratch('runtime'),
      PREMURA_SERVER: 'https://premura.example.com',
      ...settings,
    });
  }
  const started = start('echo "$*"');
  expect(started).toEqual({ status: 0, output: expect.stringMatching(/\/out --user-data-dir=\S+ --no-sandbox\n/) });
  expect(started.output).toContain("Starting without Chromium's sandbox");
  expect(start('kill -TERM $$').status).toBe(1);
  expect(start('true', {})).toEqual({ status: 1, output: expect.stringContaining('there is no screen') });
});

test('a release with no certificate fails before it builds anything', () => {
  expect(dist('win32')).toEqual({
    status: 1,
    output: expect.stringContaining('must be signed. Set AZURE_SIGNING_ENDPOINT'),
  });
  expect(existsSync(inScratch('release'))).toBe(false);
  expect(run(process.execPath, ['build/dist.ts', '--platform', 'darwin'])).toEqual({
    status: 1,
    output: expect.stringContaining('must be signed. Set APPLE_API_KEY'),
  });
});
