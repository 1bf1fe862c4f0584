import { CloudOff16Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useIsOffline } from '#renderer/api/desktop-status.ts';
import styles from './marks.module.css';
import { needsServer } from './server-screens.ts';

export const needsServerLabel = (): string => t`Serve la connessione`;

/** Beside a link, while its screen cannot open. `isBrief` leaves the words to a tooltip and to screen readers. */
export function OfflineMark({ to, isBrief }: { to: string; isBrief?: boolean }): ReactNode {
  if (!useIsOffline() || !needsServer(to)) return null;
  return (
    <span className={styles.mark} title={isBrief ? needsServerLabel() : undefined} data-offline>
      <CloudOff16Regular />
      <span className={isBrief ? 'visually-hidden' : undefined}>{needsServerLabel()}</span>
    </span>
  );
}
