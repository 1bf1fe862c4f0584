import { ShieldTask16Filled } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { ORDER_NAMES, type Registration } from '#domain/register/orders.ts';
import styles from './professional.module.css';

export function registrationLine({ order, area, number }: Registration): string {
  const name = ORDER_NAMES[order];
  // The number stays on one line with its "n.".
  return t`${name} · ${area} · n. ${number}`.replace(/ (?=\S+$)/, '\u00A0');
}

/** The operator has found them in their order's register. */
export function RegisterBadge(): ReactNode {
  return (
    <small className={styles.badge}>
      <ShieldTask16Filled />
      {t`Iscrizione all’albo verificata`}
    </small>
  );
}
