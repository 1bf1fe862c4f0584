import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { formatWhen } from '#renderer/ui/format.ts';
import { Card, Stack } from '#renderer/ui/layout.tsx';
import styles from './case.module.css';

interface Moment {
  at: string;
  text: string;
  detail?: string;
  /** A `notice` that we sent stands back from what happened. */
  event?: string;
}

export function Timeline({ events }: { events: Moment[] }): ReactNode {
  return (
    <Card as="section" gap={3} aria-label={t`Cronologia`}>
      <h2 className="plain">{t`Cronologia`}</h2>
      <Stack as="ol" gap={0} className={styles.timeline}>
        {events.map(({ at, text, detail, event }, index) => (
          <li key={index} data-event={event}>
            <p>{text}</p>
            {detail && <p>{detail}</p>}
            <small className="muted">{formatWhen(at)}</small>
          </li>
        ))}
      </Stack>
    </Card>
  );
}
