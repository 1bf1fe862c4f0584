import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Reservation } from '#contract/models/reservation.ts';
import { formatMoney } from '#renderer/ui/format.ts';
import styles from './reservation.module.css';
import { stillPaid } from './still-paid.ts';

interface Props {
  price: number;
  total?: number;
  refund?: Reservation['refund'];
}

export function PriceLines({ price, total = price, refund = null }: Props): ReactNode {
  return (
    <dl className={styles.prices}>
      {total < price && (
        <>
          <dt>{t`Prezzo`}</dt>
          <dd>{formatMoney(price)}</dd>
          <dt>{t`Sconto coupon`}</dt>
          <dd>−{formatMoney(price - total)}</dd>
        </>
      )}
      {refund && (
        <>
          <dt>{t`Pagato`}</dt>
          <dd>{formatMoney(total)}</dd>
          <dt>{t`Rimborso`}</dt>
          <dd>−{formatMoney(refund.amount)}</dd>
        </>
      )}
      <dt>{refund ? t`A tuo carico` : t`Totale`}</dt>
      <dd>{formatMoney(stillPaid({ total, refund }))}</dd>
    </dl>
  );
}
