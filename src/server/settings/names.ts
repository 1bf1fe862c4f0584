import { distance } from 'fastest-levenshtein';

// prettier-ignore
export const SETTING_NAMES = [
  'PUBLIC_URL', 'HOST', 'PORT', 'TRUST_PROXY', 'DATABASE_URL', 'DATA_DIR',
  'STRIPE_SECRET_KEY', 'STRIPE_WEBHOOK_SECRET', 'STRIPE_CONNECT_WEBHOOK_SECRET', 'STRIPE_TIMEOUT_SECONDS',
  'SMTP_URL', 'MAIL_FROM', 'OPERATOR_EMAIL', 'GOOGLE_MAPS_API_KEY', 'GOOGLE_MAPS_BROWSER_KEY', 'PLACES',
  'COMPANY_NAME', 'COMPANY_VAT_NUMBER', 'COMPANY_ADDRESS', 'COMPANY_EMAIL', 'SUPPORT_EMAIL', 'SUPPORT_PHONE', 'LEGAL_EMAIL',
  'COMPANY_FISCAL_CODE',
  'PRIVACY_URL', 'TERMS_URL', 'MEMBERSHIP_URL', 'SOCIAL_URLS', 'PRIVACY_TICKS_NEWSLETTER',
  'DESKTOP_DOWNLOAD_URL',
  'SISTEMA_TS_KEY', 'SISTEMA_TS_CERTIFICATE',
  'LOG_LEVEL', 'METRICS_PORT', 'METRICS_HOST', 'SHUTDOWN_DELAY_SECONDS',
  'SANDBOX', 'DEMO_DATA', 'SANDBOX_CLOCK', 'RATE_LIMIT', 'STRIPE_STAND_IN_URL',
] as const;

export type SettingName = (typeof SETTING_NAMES)[number];

export type Environment = Record<string, string | undefined>;

const lettersOf = (name: string): string => name.split('').toSorted().join('');

/** Other programs' variables share the environment, so the shorter the name, the less counts as a slip. */
function isSlip(typed: string, setting: SettingName): boolean {
  const edits = distance(typed, setting);
  if (edits === 2 && lettersOf(typed) === lettersOf(setting)) return true;
  if (setting.length <= 'PORT'.length) return false;
  // Two other letters in the same places make another word, as in DATABASE_SSL.
  return edits <= 1 || (edits === 2 && setting.length >= 10 && typed.length !== setting.length);
}

/** The setting that a variable was meant to be, if it is nearly one. */
export function settingMeantBy(name: string, env: Environment): SettingName | undefined {
  if (!env[name]?.trim() || SETTING_NAMES.some((setting) => setting === name)) return undefined;
  const typed = name.toUpperCase();
  const [meant] = SETTING_NAMES.filter((setting) => isSlip(typed, setting)).toSorted(
    (a, b) => distance(typed, a) - distance(typed, b),
  );
  if (!meant) return undefined;
  // Beside the real one, a copy or a DATABASE_URL_2 is somebody else's.
  const isBesideIt = env[meant] && (env[meant] === env[name] || name.startsWith(meant));
  return isBesideIt ? undefined : meant;
}
