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
  step?: 'month' | 'year';
}

export function MonthSwitcher({
  month,
  title = formatMonth(month),
  onChange,
  min,
  max,
  step = 'month',
}: MonthSwitcherProps): ReactNode {
  const months = step === 'year' ? 12 : 1;
  return (
    <div className={styles.stepper}>
      <Button
        appearance="subtle"
        icon={<ChevronLeft20Regular />}
        aria-label={step === 'year' ? t`Anno precedente` : t`Mese precedente`}
        disabledFocusable={min !== undefined && month <= min}
        onClick={() => onChange(addMonths(month, -months))}
      />
      <span className={styles.month} aria-live="polite">
        {title}
      </span>
      <Button
        appearance="subtle"
        icon={<ChevronRight20Regular />}
        aria-label={step === 'year' ? t`Anno successivo` : t`Mese successivo`}
        disabledFocusable={max !== undefined && month >= max}
        onClick={() => onChange(addMonths(month, months))}
      />
    </div>
  );
}
