import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useConfigIfLoaded } from '#renderer/api/config.ts';
import { platform } from '#renderer/platform/index.ts';
import styles from './header.module.css';

/** It is inside the header, so that it covers nothing and the page stays put when it appears. Fluent's badge would add 3 kB to the first load. */
export function SandboxBanner(): ReactNode {
  const sandbox = useConfigIfLoaded()?.sandbox;
  if (!sandbox) return null;
  return (
    <p className={styles.sandbox}>
      {t`Sandbox: dati inventati, pagamenti simulati`}
      {sandbox.mailboxUrl && <a href={sandbox.mailboxUrl} target="_blank" rel="noreferrer">{t`Posta`}</a>}
      {!platform.desktop && (
        <a href="/backoffice" target="_blank">
          Backoffice
        </a>
      )}
    </p>
  );
}
