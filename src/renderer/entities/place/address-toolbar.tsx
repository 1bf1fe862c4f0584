import { Edit16Regular, Location20Filled } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import * as pages from '#domain/pages.ts';
import { positionAtom } from '#renderer/api/stored.ts';
import { BackButton } from '#renderer/ui/back-button.tsx';
import styles from './address-toolbar.module.css';

/** The address being searched around. With `back`, a back button too. */
export function AddressToolbar({ back }: { back?: string }): ReactNode {
  const address = useAtomValue(positionAtom)?.address;
  return (
    <div className={styles.toolbar}>
      {back && <BackButton fallback={back} />}
      {address && (
        <Link to={pages.home} className={styles.address} aria-label={t`Cambia indirizzo: ${address}`}>
          <Location20Filled />
          <span>{address}</span>
          <Edit16Regular />
        </Link>
      )}
    </div>
  );
}
