import { ShieldCheckmark16Filled } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { ORDER_NAMES, type Registration } from '#domain/register/orders.ts';
import styles from './professional.module.css';

export function registrationLine({ order, area, number }: Registration): string {
  const name = ORDER_NAMES[order];
  return t`${name} · ${area} · n. ${number}`;
}

/** The operator has found them in their order's register. */
export function RegisterBadge(): ReactNode {
  return (
    <small className={styles.badge}>
      <ShieldCheckmark16Filled />
      {t`Iscrizione all’albo verificata`}
    </small>
  );
}
