import { CloudArrowUp16Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import styles from './marks.module.css';
import { useWaiting } from './waiting.ts';

export const waitingLabel = (): string => t`In attesa di invio`;

export const WaitingIcon = CloudArrowUp16Regular;

/** On a reservation, client, note, package, payment or time off whose last change has not reached the server. */
export function WaitingMark({ id, isBrief }: { id: string; isBrief?: boolean }): ReactNode {
  return (
    useWaiting().ids.has(id) && (
      <span className={styles.mark}>
        <WaitingIcon />
        <span className={isBrief ? 'visually-hidden' : undefined}>{waitingLabel()}</span>
      </span>
    )
  );
}
