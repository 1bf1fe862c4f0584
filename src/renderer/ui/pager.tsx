import { Button } from '@fluentui/react-components';
import { ChevronLeft20Regular, ChevronRight20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { PAGE_SIZE } from '#domain/limits.ts';
import styles from './stepper.module.css';

export function Pager({
  page,
  total,
  size = PAGE_SIZE.default,
  onChange,
}: {
  page: number;
  total: number;
  size?: number;
  onChange: (page: number) => void;
}): ReactNode {
  const pages = Math.ceil(total / size);
  if (pages <= 1) return null;
  const turnTo = (next: number): void => {
    onChange(next);
    scrollTo(0, 0);
  };
  return (
    <nav aria-label={t`Pagine`} className={`${styles.stepper} ${styles.pager}`}>
      <Button
        icon={<ChevronLeft20Regular />}
        aria-label={t`Pagina precedente`}
        disabledFocusable={page <= 1}
        onClick={() => turnTo(page - 1)}
      />
      <span aria-live="polite">{t`Pagina ${page} di ${pages}`}</span>
      <Button
        icon={<ChevronRight20Regular />}
        aria-label={t`Pagina successiva`}
        disabledFocusable={page >= pages}
        onClick={() => turnTo(page + 1)}
      />
    </nav>
  );
}
