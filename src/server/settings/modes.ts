import type { Settings } from '#server/settings.ts';
import type { SettingName } from './names.ts';
import { isLoopback } from './network.ts';
import type { Reader } from './reader.ts';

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

export function checkLive(read: Reader, secretKey: string, settings: Settings): void {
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

export function checkSandbox(read: Reader, { host, publicUrl }: Settings): void {
  if (read.flag('SANDBOX', false)) return;
  const why =
    'reaches beyond this computer, but with no STRIPE_SECRET_KEY payments are fake. Set the key, or SANDBOX=on';
  read.check('HOST', isLoopback(host), why);
  read.check('PUBLIC_URL', read.text('PUBLIC_URL') === null || isLoopback(URL.parse(publicUrl)?.hostname ?? ''), why);
}
