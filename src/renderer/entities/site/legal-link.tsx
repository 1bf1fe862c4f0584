import type { ReactNode } from 'react';
import * as pages from '#domain/pages.ts';
import { useConfigIfLoaded } from '#renderer/api/config.ts';

const OWN_PAGES = {
  privacyUrl: `#${pages.privacy}`,
  termsUrl: `#${pages.terms}`,
  membershipUrl: `#${pages.membership}`,
};

/** The operator's document, or else our own page. It opens beside the app, so that a form keeps what was typed. */
export function LegalLink({ to, children }: { to: keyof typeof OWN_PAGES; children: ReactNode }): ReactNode {
  return (
    <a href={useConfigIfLoaded()?.legal[to] ?? OWN_PAGES[to]} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}
