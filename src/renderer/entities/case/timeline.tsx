import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { formatWhen } from '#renderer/ui/format.ts';
import { Card, Stack } from '#renderer/ui/layout.tsx';
import styles from './case.module.css';

export function Timeline({ events }: { events: { at: string; text: string; detail?: string }[] }): ReactNode {
  return (
    <Card as="section" gap={3} aria-label={t`Cronologia`}>
      <h2 className="plain">{t`Cronologia`}</h2>
      <Stack as="ol" gap={0} className={styles.timeline}>
        {events.map(({ at, text, detail }, index) => (
          <li key={index}>
            <p>{text}</p>
            {detail && <p>{detail}</p>}
            <small className="muted">{formatWhen(at)}</small>
          </li>
        ))}
      </Stack>
    </Card>
  );
}
