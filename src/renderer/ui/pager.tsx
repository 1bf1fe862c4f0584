import { Button } from '@fluentui/react-components';
import { ChevronLeft20Regular, ChevronRight20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { type ReactNode, useRef } from 'react';
import { PAGE_SIZE } from '#domain/limits.ts';
import styles from './stepper.module.css';

interface PagerProps {
  page: number;
  total: number;
  size?: number;
  /** The list is one part of its screen: a new page starts at that part's top. */
  isInSection?: boolean;
  onChange: (page: number) => void;
}

export function Pager({ page, total, size = PAGE_SIZE.default, isInSection, onChange }: PagerProps): ReactNode {
  const nav = useRef<HTMLElement>(null);
  const pages = Math.max(1, Math.ceil(total / size));
  if (pages === 1 && (page === 1 || total === 0)) return null;
  const turnTo = (next: number): void => {
    onChange(next);
    if (isInSection) nav.current?.closest('section, [role=tabpanel]')?.scrollIntoView();
    else scrollTo(0, 0);
  };
  return (
    <nav ref={nav} aria-label={t`Pagine`} className={`${styles.stepper} ${styles.pager}`}>
      {page > pages ? (
        // The list has shrunk, or the address is an old one.
        <Button onClick={() => turnTo(pages)}>{t`Vai all’ultima pagina`}</Button>
      ) : (
        <>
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
        </>
      )}
    </nav>
  );
}
