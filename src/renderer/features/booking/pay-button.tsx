import { LockClosed20Regular } from '@fluentui/react-icons';
import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { HOLD_MINUTES } from '#domain/limits.ts';
import { ActionButton, type ActionButtonProps } from '#renderer/ui/buttons.tsx';
import { formatMoney } from '#renderer/ui/format.ts';
import styles from './booking.module.css';

interface Props extends ActionButtonProps {
  total: number;
  /** A home visit's address, which is never out of sight of the button that pays for it. */
  home?: string;
  isAtShop?: boolean;
  isSession?: boolean;
}

export function PayButton({ total, home, isAtShop, isSession, ...button }: Props): ReactNode {
  const amount = formatMoney(total);
  const atShop = isSession ? t`Prenota con il pacchetto` : t`Prenota: ${amount} alla visita`;
  return (
    <>
      {home && (
        <p className={styles.home}>
          <small className="muted">{t`Ti raggiunge in`}</small> <strong>{home}</strong>
        </p>
      )}
      <ActionButton size="large" icon={isAtShop ? undefined : <LockClosed20Regular />} {...button}>
        {isAtShop ? atShop : t`Conferma e paga ${amount}`}
      </ActionButton>
    </>
  );
}

export function PaymentAssurance({ minutes = HOLD_MINUTES }: { minutes?: number }): ReactNode {
  return (
    <small className={styles.assurance}>
      <LockClosed20Regular />
      <span>
        {t`Paghi con carta sulla pagina sicura di Stripe: Premura non ne vede i dati.`}{' '}
        {plural(minutes, {
          one: 'Quando confermi, l’orario resta tuo per # minuto.',
          other: 'Quando confermi, l’orario resta tuo per # minuti.',
        })}
      </span>
    </small>
  );
}
