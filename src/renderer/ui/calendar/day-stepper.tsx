import { Button } from '@fluentui/react-components';
import { ChevronLeft20Regular, ChevronRight20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { addDays } from '#domain/calendar.ts';
import type { Day } from '#domain/time.ts';
import { formatDay } from '#renderer/ui/format.ts';
import styles from '#renderer/ui/stepper.module.css';

export function DayStepper({ day, onChange }: { day: Day; onChange: (day: Day) => void }): ReactNode {
  return (
    <div className={styles.stepper}>
      <Button
        appearance="subtle"
        icon={<ChevronLeft20Regular />}
        aria-label={t`Giorno precedente`}
        onClick={() => onChange(addDays(day, -1))}
      />
      <span className={styles.month} aria-live="polite">
        {formatDay(day)}
      </span>
      <Button
        appearance="subtle"
        icon={<ChevronRight20Regular />}
        aria-label={t`Giorno successivo`}
        onClick={() => onChange(addDays(day, 1))}
      />
    </div>
  );
}
