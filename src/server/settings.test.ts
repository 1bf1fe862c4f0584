import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { expect, test } from 'vitest';
import { PACKAGE_ROOT } from './paths.ts';
import { SETTING_NAMES } from './settings/names.ts';
import { readDatabaseSetting, readSettings } from './settings.ts';

const LIVE = {
  PUBLIC_URL: 'https://premura.example',
  STRIPE_SECRET_KEY: 'sk_live_none',
  STRIPE_WEBHOOK_SECRET: 'whsec_a',
  STRIPE_CONNECT_WEBHOOK_SECRET: 'whsec_b',
  SMTP_URL: 'smtps://smtp.example',
  GOOGLE_MAPS_API_KEY: 'none',
  COMPANY_NAME: 'Prova',
  COMPANY_VAT_NUMBER: '00000000000',
  COMPANY_ADDRESS: 'Via di Prova 1',
  COMPANY_EMAIL: 'info@example.com',
  PRIVACY_URL: 'https://premura.example/privacy',
  TERMS_URL: 'https://premura.example/terms',
  MEMBERSHIP_URL: 'https://premura.example/membership',
};

const fileText = (path: string) => readFileSync(join(PACKAGE_ROOT, path), 'utf8');

test.each(Object.keys(LIVE).filter((name) => name !== 'STRIPE_SECRET_KEY'))(
  'live mode refuses to start without %s',
  (name) => {
    expect(() => readSettings({ ...LIVE, [name]: ' ' })).toThrow(new RegExp(`^${name} .*$`));
  },
);

test('live mode needs HTTPS, except with a test key on this computer', () => {
  const start = (STRIPE_SECRET_KEY: string, PUBLIC_URL: string) => () =>
    readSettings({ ...LIVE, STRIPE_SECRET_KEY, PUBLIC_URL });
  expect(start('sk_live_none', 'http://premura.example')).toThrow('https://');
  expect(start('sk_live_none', 'http://localhost:3000')).toThrow('https://');
  expect(start('sk_live_a_test_b', 'http://localhost:3000')).toThrow('https://');
  expect(start('sk_test_none', 'http://premura.example')).toThrow('https://');
  expect(start('sk_test_none', 'http://localhost:3000')().mode).toBe('live');
});

test('what belongs to the sandbox is refused in live mode, all at once', () => {
  const env = { ...LIVE, RATE_LIMIT: 'off', SANDBOX: 'on', STRIPE_STAND_IN_URL: 'http://127.0.0.1:4000' };
  expect(() => readSettings(env)).toThrow(/^RATE_LIMIT.*\nSTRIPE_STAND_IN_URL.*\nSANDBOX.*$/);
});

test('a forgotten key never publishes fake payments', () => {
  expect(() => readSettings({ ...LIVE, STRIPE_SECRET_KEY: '' })).toThrow('payments are fake');
  expect(() => readSettings({ HOST: '0.0.0.0' })).toThrow('payments are fake');
  expect(readSettings({ HOST: '0.0.0.0', SANDBOX: 'ON' }).mode).toBe('sandbox');
});

test('proxies are named, and metrics are off or local unless asked', () => {
  expect(readSettings({})).toMatchObject({ trustedProxies: ['loopback'], metrics: null });
  expect(readSettings({ TRUST_PROXY: 'Loopback, 10.0.0.0/8 ::1', METRICS_PORT: '9100' })).toMatchObject({
    trustedProxies: ['loopback', '10.0.0.0/8', '::1'],
    metrics: { host: '127.0.0.1', port: 9100 },
  });
  for (const TRUST_PROXY of ['true', '1', '0.0.0.0/0', '10.0.0.0/33'])
    expect(() => readSettings({ TRUST_PROXY })).toThrow('TRUST_PROXY must list');
});

test('the table of settings has every setting that is read, and no other', () => {
  const read = new Set<string>();
  for (const env of [LIVE, { METRICS_PORT: '9100' }] as Record<string, string>[]) {
    readSettings(new Proxy(env, { get: (target, name: string) => (read.add(name), target[name]) }));
  }
  const documented = [...fileText('docs/settings.md').matchAll(/^\| `(\w+)`/gm)].map(([, name]) => name);
  expect(new Set(documented)).toEqual(new Set(SETTING_NAMES));
  expect(read).toEqual(new Set(SETTING_NAMES));
  expect(Object.keys(parseEnv(fileText('.env.example')))).toEqual(expect.arrayContaining(Object.keys(LIVE)));
});

test('a password that breaks its address is named as the cause, and not repeated', () => {
  expect(() => readSettings({ DATABASE_URL: 'postgres://premura:se#cret@db/premura' })).toThrow(
    /^DATABASE_URL (?!.*cret).* its password written as %23/,
  );
});

test('a proxy on another computer must be named, and the newsletter is not ticked unasked', () => {
  expect(() => readSettings({ ...LIVE, HOST: '0.0.0.0' })).toThrow(/^TRUST_PROXY is needed/);
  expect(readSettings({ ...LIVE, HOST: '0.0.0.0', TRUST_PROXY: '10.0.0.2' }).trustedProxies).toEqual(['10.0.0.2']);
  expect(readSettings(LIVE).site.privacyTicksNewsletter).toBe(false);
  expect(readSettings({ PRIVACY_TICKS_NEWSLETTER: 'on' }).site.privacyTicksNewsletter).toBe(true);
});

test.each([
  ['DATABSE_URL', 'DATABASE_URL'],
  ['DATABASE_URI', 'DATABASE_URL'],
  ['DATABASE_ULR', 'DATABASE_URL'],
  ['DATBSE_URL', 'DATABASE_URL'],
  ['database_url', 'DATABASE_URL'],
  ['DATADIR', 'DATA_DIR'],
  ['STMP_URL', 'SMTP_URL'],
  ['STRIPE_SECRETKEY', 'STRIPE_SECRET_KEY'],
  ['TRUSTED_PROXY', 'TRUST_PROXY'],
  ['METRIC_HOST', 'METRICS_HOST'],
  ['PROT', 'PORT'],
])('%s stops the server and every command, and %s is named', (typed, meant) => {
  for (const read of [readSettings, readDatabaseSetting])
    expect(() => read({ [typed]: 'a secret' })).toThrow(
      new RegExp(`^${typed} is not a setting: did you mean ${meant}\\?[^\\n]*$`),
    );
});

test("other programs' variables raise no alarm", () => {
  const names = `HOME HOSTNAME HOSTTYPE HOSTS POST PORTS SORT PATH PWD USER LOGNAME MAIL MAILTO TERM TMPDIR LANG host port
    XDG_DATA_DIRS XDG_DATA_HOME LOG_DIR LOG_FILE DATA_PATH PGDATA PGHOST PGPORT POSTGRES_PASSWORD POSTGRES_PORT
    DATABASE_SSL DATABASE_USER DATABASE_HOST DATABASE_NAME DATABASE_PUBLIC_URL SMTP_USER SMTP_SSL SMTP_HOST MAIL_PORT
    HTTP_PROXY NO_PROXY PUBLIC_IP PUBLIC_DIR PUBLIC_KEY METRICS_PATH SUPPORT_URL IS_SANDBOX SANDBOX_ID NODE_ENV INVOCATION_ID
    STRIPE_TEST_KEY STRIPE_PUBLIC_KEY STRIPE_API_KEY GOOGLE_API_KEY PREMURA_PORT KUBERNETES_PORT npm_config_loglevel`;
  expect(readSettings(Object.fromEntries(names.split(/\s+/).map((name) => [name, '1']))).mode).toBe('sandbox');

  const DATABASE_URL = 'postgres://db/premura';
  const beside = { DATABASE_URL, DATABASE_URI: DATABASE_URL, DATABASE_URL_2: 'postgres://db/other', DATADIR: '' };
  expect(readDatabaseSetting(beside)).toEqual({ databaseUrl: DATABASE_URL });
  expect(() => readDatabaseSetting({ DATABASE_URL, DATABSE_URL: 'postgres://db/other' })).toThrow('DATABSE_URL');
});

test.each([
  ['127.0.0.1/p', ''],
  ['[::1]/p', ''],
  ['postgres/p', ''],
  ['10.1.2.3:5432/p', ''],
  ['db.default.svc.cluster.local/p', ''],
  ['%2Fvar%2Frun%2Fpostgresql/p', ''],
  ['db.example.com/p?sslmode=disable', ''],
  ['db.example.com/p', '?sslmode=verify-full'],
  ['10.example.com/p?application_name=a', '&sslmode=verify-full'],
  ['203.0.113.5/p', '?sslmode=verify-full'],
  ['[2001:db8::1]/p', '?sslmode=verify-full'],
])('a database at %s is reached with "%s"', (place, added) => {
  const DATABASE_URL = `postgres://premura:secret@${place}`;
  expect(readDatabaseSetting({ DATABASE_URL })).toEqual({ databaseUrl: DATABASE_URL + added });
});

test.each([
  ['https://files.example', 'https://files.example/'],
  [' HTTPS://Files.Example/Premura// ', 'https://files.example/Premura/'],
  ['', null],
])('the installers at "%s" are in %s', (DESKTOP_DOWNLOAD_URL, folder) => {
  expect(readSettings({ DESKTOP_DOWNLOAD_URL }).site.desktopDownloadUrl).toBe(folder);
});

test.each([
  ['http://files.example', 'starts with https://'],
  ['files.example/premura', 'starts with https://'],
  ['https://files.example/Premura-win-x64.exe', 'not a file'],
  ['https://files.example/?token=1', 'a public folder'],
  ['https://me:secret@files.example', 'a public folder'],
])('the installers cannot be at %s', (DESKTOP_DOWNLOAD_URL, fault) => {
  expect(() => readSettings({ DESKTOP_DOWNLOAD_URL })).toThrow(new RegExp(`^DESKTOP_DOWNLOAD_URL .*${fault}`));
});
