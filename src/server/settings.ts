import { isIP } from 'node:net';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { SiteConfig } from '#contract/models/site.ts';
import { isProblem } from '#domain/problems.ts';
import { readEmail, readInstant, readWholeNumber } from '#domain/readers.ts';
import { type Environment, type SettingName, settingMeantBy } from './setting-names.ts';

export type { Environment };

export interface Settings {
  mode: 'sandbox' | 'live';
  host: string;
  port: number;
  /** No trailing slash. */
  publicUrl: string;
  database: { databaseUrl: string } | { dataDir: string };
  stripe: { secretKey: string; webhookSecrets: { platform: string; connect: string } } | null;
  stripeTimeoutMs: number;
  /** The API of a Stripe stand-in that runs in another process. */
  standInUrl: string | null;
  google: { apiKey: string | null; browserKey: string | null };
  mail: { smtpUrl: string | null; from: string; operatorEmail: string };
  demoData: boolean;
  /** Where the sandbox's clock is stopped at start-up. */
  sandboxClock: Date | null;
  rateLimit: boolean;
  logLevel: string;
  /** The addresses whose `X-Forwarded-For` is believed. */
  trustedProxies: string[];
  metrics: { host: string; port: number } | null;
  shutdownDelayMs: number;
  site: Pick<SiteConfig, 'company' | 'legal' | 'socialUrls' | 'privacyTicksNewsletter'>;
}

export const isLoopback = (host: string): boolean => /^(localhost|127(\.\d+){3}|\[?::1]?)$/.test(host);

/** Reads settings one by one and collects every fault, so that one failed start names them all. */
class Reader {
  readonly #faults: string[] = [];
  readonly #env: Environment;

  constructor(env: Environment) {
    this.#env = env;
    for (const name of Object.keys(env)) {
      const meant = settingMeantBy(name, env);
      if (meant) this.#faults.push(`${name} is not a setting: did you mean ${meant}? Rename it, or unset it.`);
    }
  }

  check(name: SettingName, holds: boolean, expectation: string): void {
    if (!holds) this.#faults.push(`${name} ${expectation}.`);
  }

  finish<Result>(result: Result): Result {
    if (this.#faults.length > 0) throw new Error(this.#faults.join('\n'));
    return result;
  }

  text(name: SettingName): string | null {
    return this.#env[name]?.trim() || null;
  }

  choice(name: SettingName, choices: string[]): string | null {
    const value = this.text(name)?.toLowerCase() ?? null;
    this.check(name, value === null || choices.includes(value), `must be one of: ${choices.join(', ')}`);
    return value;
  }

  flag(name: SettingName, usually: boolean): boolean {
    const value = this.choice(name, ['on', 'off']);
    return value === null ? usually : value === 'on';
  }

  list(name: SettingName): string[] {
    return (
      this.text(name)
        ?.split(/[\s,]+/)
        .filter(Boolean) ?? []
    );
  }

  number(name: SettingName, usually: number, max: number, min = 0): number {
    const reading = readWholeNumber(this.text(name) ?? String(usually), { min, max });
    this.check(name, !isProblem(reading), `must be a whole number from ${min} to ${max}`);
    return isProblem(reading) ? usually : reading.value;
  }

  url(name: SettingName, schemes: string[] = ['https', 'http'], value = this.text(name)): string | null {
    const isValid = value === null || schemes.some((scheme) => URL.parse(value)?.protocol === `${scheme}:`);
    const starts = schemes.map((scheme) => `${scheme}://`).join(' or ');
    const hint = value?.includes('@') ? ', with any #, / or ? in its password written as %23, %2F or %3F' : '';
    this.check(name, isValid, `must be an address that starts with ${starts}${hint}`);
    return isValid ? value : null;
  }

  instant(name: SettingName): Date | null {
    const value = this.text(name);
    if (value === null) return null;
    const reading = readInstant(value);
    this.check(name, !isProblem(reading), 'must be an instant such as 2027-02-09T09:00:00Z');
    return isProblem(reading) ? null : new Date(reading.value);
  }

  email(name: SettingName): string | null {
    const value = this.text(name);
    this.check(name, value === null || !isProblem(readEmail(value)), 'must be an e-mail address');
    return value;
  }
}

/** Outside live mode the company is a stated placeholder. */
function readSite(read: Reader): Settings['site'] {
  const infoEmail = read.email('COMPANY_EMAIL') ?? 'info@example.com';
  return {
    company: {
      name: read.text('COMPANY_NAME') ?? 'Premura S.r.l. (società di esempio)',
      vatNumber: read.text('COMPANY_VAT_NUMBER') ?? '00000000000',
      address: read.text('COMPANY_ADDRESS') ?? 'Via di Esempio 1, 20100 Milano',
      infoEmail,
      supportEmail: read.email('SUPPORT_EMAIL') ?? infoEmail,
      legalEmail: read.email('LEGAL_EMAIL') ?? infoEmail,
      supportPhone: read.text('SUPPORT_PHONE'),
    },
    legal: {
      privacyUrl: read.url('PRIVACY_URL'),
      termsUrl: read.url('TERMS_URL'),
      membershipUrl: read.url('MEMBERSHIP_URL'),
    },
    socialUrls: read.list('SOCIAL_URLS').filter((url) => read.url('SOCIAL_URLS', ['https'], url)),
    privacyTicksNewsletter: read.flag('PRIVACY_TICKS_NEWSLETTER', false),
  };
}

function isNetwork(text: string): boolean {
  const [, address = '', prefix = '1'] = /^([^/]+)(?:\/([1-9]\d*))?$/.exec(text) ?? [];
  return isIP(address) !== 0 && Number(prefix) <= (isIP(address) === 4 ? 32 : 128);
}

/**
 * Only a program on this computer can come from loopback, so that is safe unasked. There is no way to trust everybody:
 * any client could then choose its own address, and escape every limit.
 */
function readTrustedProxies(read: Reader): string[] {
  const proxies = read.list('TRUST_PROXY').map((proxy) => proxy.toLowerCase());
  read.check(
    'TRUST_PROXY',
    proxies.every((proxy) => ['loopback', 'uniquelocal'].includes(proxy) || isNetwork(proxy)),
    'must list the proxies: addresses, networks such as 10.0.0.0/8, loopback or uniquelocal',
  );
  return proxies.length > 0 ? proxies : ['loopback'];
}

function readStandInUrl(read: Reader): string | null {
  const url = URL.parse(read.url('STRIPE_STAND_IN_URL', ['http']) ?? '');
  read.check('STRIPE_STAND_IN_URL', !url || isLoopback(url.hostname), 'must be an address on this computer');
  return url?.origin ?? null;
}

/** A name that only a private network knows, as `postgres` or `db.internal`, or a private address. */
const NEARBY =
  /^([^.:]*|.*\.(local|internal|svc|lan)|(10|127|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+|\[(::1|f[cd]\w\w:.*)]|%2F.*)$/i;

/** Health notes cross the internet only encrypted, to a server that has proved its name, unless the address says otherwise. */
function secured(databaseUrl: string): string {
  const { hostname, search, searchParams } = new URL(databaseUrl);
  const isDecided = searchParams.has('sslmode') || searchParams.has('ssl');
  return isDecided || NEARBY.test(hostname) ? databaseUrl : `${databaseUrl}${search ? '&' : '?'}sslmode=verify-full`;
}

function readDatabase(read: Reader): Settings['database'] {
  const databaseUrl = read.url('DATABASE_URL', ['postgres', 'postgresql']);
  if (databaseUrl) return { databaseUrl: secured(databaseUrl) };
  return { dataDir: read.text('DATA_DIR') ?? join(homedir(), '.local', 'share', 'premura') };
}

const NEEDED_WHEN_LIVE: SettingName[] = [
  'STRIPE_WEBHOOK_SECRET',
  'STRIPE_CONNECT_WEBHOOK_SECRET',
  'SMTP_URL',
  'COMPANY_NAME',
  'COMPANY_VAT_NUMBER',
  'COMPANY_ADDRESS',
  'COMPANY_EMAIL',
  'PRIVACY_URL',
  'TERMS_URL',
  'MEMBERSHIP_URL',
];

function checkLive(read: Reader, secretKey: string, settings: Settings): void {
  const { host, publicUrl, google, rateLimit, standInUrl } = settings;
  read.check(
    'STRIPE_SECRET_KEY',
    /^[sr]k_(live|test)_\w+$/.test(secretKey),
    'must be a secret key, starting with sk_ or rk_',
  );
  for (const name of NEEDED_WHEN_LIVE) read.check(name, read.text(name) !== null, 'is needed in live mode');
  const isLocalTrial = /^.k_test_/.test(secretKey) && isLoopback(URL.parse(publicUrl)?.hostname ?? '');
  read.check('PUBLIC_URL', publicUrl.startsWith('https:') || isLocalTrial, 'must be an https:// address in live mode');
  // We speak no TLS, so there is a proxy. Elsewhere than here, guessing its address would let its neighbours forge theirs.
  read.check(
    'TRUST_PROXY',
    isLoopback(host) || isLocalTrial || read.text('TRUST_PROXY') !== null,
    "is needed in live mode when HOST reaches beyond this computer. Give the proxy's address or network, or loopback",
  );
  const hasPlaces = google.apiKey !== null || read.text('PLACES') !== null;
  read.check('GOOGLE_MAPS_API_KEY', hasPlaces, 'is needed in live mode, unless PLACES=gazetteer');
  read.check('RATE_LIMIT', rateLimit, 'can be off in sandbox mode only');
  read.check('STRIPE_STAND_IN_URL', standInUrl === null, 'can be set in sandbox mode only');
  read.check('SANDBOX_CLOCK', !read.text('SANDBOX_CLOCK'), 'can be set in sandbox mode only');
  read.check('SANDBOX', !read.flag('SANDBOX', false), 'cannot be on together with STRIPE_SECRET_KEY');
}

function checkSandbox(read: Reader, { host, publicUrl }: Settings): void {
  if (read.flag('SANDBOX', false)) return;
  const why =
    'reaches beyond this computer, but with no STRIPE_SECRET_KEY payments are fake. Set the key, or SANDBOX=on';
  read.check('HOST', isLoopback(host), why);
  read.check('PUBLIC_URL', read.text('PUBLIC_URL') === null || isLoopback(URL.parse(publicUrl)?.hostname ?? ''), why);
}

export function readSettings(env: Environment): Settings {
  const read = new Reader(env);
  const host = read.text('HOST') ?? '127.0.0.1';
  const port = read.number('PORT', 3000, 65_535);
  const ownUrl = `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
  read.check('HOST', URL.canParse(ownUrl), 'must be a host name or an IP address');
  const publicUrl = URL.parse(read.url('PUBLIC_URL') ?? ownUrl);
  read.check('PUBLIC_URL', !publicUrl || publicUrl.href === `${publicUrl.origin}/`, 'must have no path');

  const standInUrl = readStandInUrl(read);
  const secretKey = read.text('STRIPE_SECRET_KEY');
  const site = readSite(read);
  const settings: Settings = {
    mode: secretKey ? 'live' : 'sandbox',
    host,
    port,
    publicUrl: publicUrl?.origin ?? ownUrl,
    database: readDatabase(read),
    stripe: secretKey
      ? {
          secretKey,
          webhookSecrets: {
            platform: read.text('STRIPE_WEBHOOK_SECRET') ?? '',
            connect: read.text('STRIPE_CONNECT_WEBHOOK_SECRET') ?? '',
          },
        }
      : null,
    stripeTimeoutMs: read.number('STRIPE_TIMEOUT_SECONDS', 15, 80, 1) * 1000,
    standInUrl,
    google: {
      apiKey: read.choice('PLACES', ['gazetteer']) ? null : read.text('GOOGLE_MAPS_API_KEY'),
      browserKey: read.text('GOOGLE_MAPS_BROWSER_KEY'),
    },
    mail: {
      smtpUrl: read.url('SMTP_URL', ['smtp', 'smtps']),
      from: read.email('MAIL_FROM') ?? site.company.infoEmail,
      operatorEmail: read.email('OPERATOR_EMAIL') ?? site.company.supportEmail,
    },
    // The demo's payments are written straight into the books of the stand-in in this database.
    demoData: read.flag('DEMO_DATA', true) && standInUrl === null,
    sandboxClock: read.instant('SANDBOX_CLOCK'),
    rateLimit: read.flag('RATE_LIMIT', true),
    logLevel: read.choice('LOG_LEVEL', ['debug', 'info', 'warn', 'error', 'silent']) ?? (secretKey ? 'info' : 'warn'),
    trustedProxies: readTrustedProxies(read),
    metrics: read.text('METRICS_PORT')
      ? { host: read.text('METRICS_HOST') ?? '127.0.0.1', port: read.number('METRICS_PORT', 0, 65_535, 1) }
      : null,
    shutdownDelayMs: read.number('SHUTDOWN_DELAY_SECONDS', 0, 120) * 1000,
    site,
  };
  if (secretKey) checkLive(read, secretKey, settings);
  else checkSandbox(read, settings);

  return read.finish(settings);
}

/** For a command that needs the database and nothing else. */
export function readDatabaseSetting(env: Environment): Settings['database'] {
  const read = new Reader(env);
  return read.finish(readDatabase(read));
}
