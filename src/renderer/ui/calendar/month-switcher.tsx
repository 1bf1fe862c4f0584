import { Button } from '@fluentui/react-components';
import { ChevronLeft20Regular, ChevronRight20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { addMonths } from '#domain/calendar.ts';
import { formatMonth } from '#renderer/ui/format.ts';
import styles from '#renderer/ui/stepper.module.css';

interface MonthSwitcherProps {
  /** `yyyy-MM`, as are `min` and `max`. */
  month: string;
  title?: string;
  onChange: (month: string) => void;
  min?: string;
  max?: string;
}

export function MonthSwitcher({
  month,
  title = formatMonth(month),
  onChange,
  min,
  max,
}: MonthSwitcherProps): ReactNode {
  return (
    <div className={styles.stepper}>
      <Button
        appearance="subtle"
        icon={<ChevronLeft20Regular />}
        aria-label={t`Mese precedente`}
        disabledFocusable={min !== undefined && month <= min}
        onClick={() => onChange(addMonths(month, -1))}
      />
      <span className={styles.month} aria-live="polite">
        {title}
      </span>
      <Button
        appearance="subtle"
        icon={<ChevronRight20Regular />}
        aria-label={t`Mese successivo`}
        disabledFocusable={max !== undefined && month >= max}
        onClick={() => onChange(addMonths(month, 1))}
      />
    </div>
  );
}
