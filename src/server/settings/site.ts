import type { SiteConfig } from '#contract/models/site.ts';
import { INSTALLERS } from '#domain/installers.ts';
import type { Reader } from './reader.ts';

export type SiteSettings = Pick<
  SiteConfig,
  'company' | 'legal' | 'socialUrls' | 'privacyTicksNewsletter' | 'desktopDownloadUrl'
>;

export const PLACEHOLDER_VAT_NUMBER = '00000000000';

/** The address is public, and each installer's name is put after it. */
function readDownloadFolder(read: Reader): string | null {
  const url = URL.parse(read.url('DESKTOP_DOWNLOAD_URL', ['https']) ?? '');
  if (!url) return null;
  const isFile = /\.(exe|dmg|deb|appimage|zip|yml|html?)$/i.test(url.pathname);
  read.check('DESKTOP_DOWNLOAD_URL', !isFile, `must be the folder that holds ${INSTALLERS.windows}, not a file`);
  const isPlain = !(url.username || url.password || url.search || url.hash);
  read.check('DESKTOP_DOWNLOAD_URL', isPlain, 'must be a public folder, with no password, ? or # in its address');
  return url.origin + url.pathname.replace(/\/*$/, '/');
}

/** Outside live mode the company is a stated placeholder. */
export function readSite(read: Reader): SiteSettings {
  const infoEmail = read.email('COMPANY_EMAIL') ?? 'info@example.com';
  return {
    company: {
      name: read.text('COMPANY_NAME') ?? 'Premura S.r.l. (società di esempio)',
      vatNumber: read.text('COMPANY_VAT_NUMBER') ?? PLACEHOLDER_VAT_NUMBER,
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
    desktopDownloadUrl: readDownloadFolder(read),
    privacyTicksNewsletter: read.flag('PRIVACY_TICKS_NEWSLETTER', false),
  };
}
