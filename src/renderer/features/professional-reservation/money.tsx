import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Reservation } from '#contract/models/reservation.ts';
import { shareOf } from '#domain/money.ts';
import * as pages from '#domain/pages.ts';
import { isPaidAtShop } from '#domain/till.ts';
import { useNow } from '#renderer/api/config.ts';
import { useIsOffline } from '#renderer/api/desktop-status.ts';
import { useWholeList } from '#renderer/api/whole-list.ts';
import { movementLabel, whyWaiting } from '#renderer/entities/balance/wording.ts';
import { SaleInvoices } from '#renderer/entities/invoice/sale-invoices.tsx';
import { whyThisRate } from '#renderer/entities/reservation/own-client.ts';
import { formatMoney, formatWhen } from '#renderer/ui/format.ts';
import { Card, Stack } from '#renderer/ui/layout.tsx';
import styles from './reservation.module.css';
import { TillMoney } from './till-money.tsx';

type Line = [label: string, amount: string];

const less = (cents: number): string => `−${formatMoney(cents)}`;

function linesOf({ total, refund, isCancelled, performedService }: Reservation): Line[] {
  const { price, commission, commissionAmount, discountAmount, isPayed } = performedService;
  const net = price - commissionAmount;
  // A refund takes from the platform's fee in proportion, and the rest from the professional.
  const borne = refund ? refund.amount - shareOf(commissionAmount - discountAmount, refund.amount, total) : 0;
  const theirs: Line = [t`Per te`, formatMoney(net - borne)];
  if (isCancelled) {
    const paid: Line = [t`Pagato dal cliente`, formatMoney(isPayed ? total : 0)];
    return refund ? [paid, [t`Rimborso al cliente`, formatMoney(refund.amount)], theirs] : [paid];
  }
  const sale: Line[] = [
    [t`Prezzo`, formatMoney(price)],
    [t`Commissione (${commission}%)`, less(commissionAmount)],
  ];
  return refund ? [...sale, [t`Tua parte del rimborso`, less(borne)], theirs] : [...sale, theirs];
}

/** Where the professional's share is, and what has happened to it. */
function Whereabouts({ reservationId }: { reservationId: string }): ReactNode {
  const query = { reservationId };
  const waiting = useWholeList('GET /balance/waiting', { query });
  const movements = useWholeList('GET /balance/movements', { query });
  const now = useNow();
  if (useIsOffline()) return null;
  if (!waiting.data || !movements.data) {
    const hasFailed = waiting.isError || movements.isError;
    return hasFailed && <small className="muted">{t`Ora non riusciamo a dirti dov’è l’incasso.`}</small>;
  }
  const steps = [
    ...movements.data
      .toReversed()
      .map(({ kind, amount, at }) => [movementLabel(kind), amount, formatWhen(at)] as const),
    ...waiting.data.map((share) => [t`In attesa`, share.amount, whyWaiting(share, now)] as const),
  ];
  return (
    steps.length > 0 && (
      <>
        <hr />
        <Stack as="ul" gap={2}>
          {steps.map(([label, amount, detail], index) => (
            <Stack as="li" key={index} gap={0}>
              <strong>
                {label}: {formatMoney(amount)}
              </strong>
              <small className="muted">{detail}</small>
            </Stack>
          ))}
        </Stack>
        <Link to={pages.payments} className="no-print">{t`Vai ai pagamenti`}</Link>
      </>
    )
  );
}

export function Money({ reservation }: { reservation: Reservation }): ReactNode {
  const { _id, couponId, isCancelled, performedService } = reservation;
  if (reservation.package) return null;
  if (isPaidAtShop(reservation)) return <TillMoney reservation={reservation} />;
  return (
    <Card as="section" gap={3} aria-label={t`Incasso`}>
      <dl className={styles.money}>
        {linesOf(reservation).map(([label, amount]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{amount}</dd>
          </div>
        ))}
      </dl>
      {reservation.confirmedAt && !isCancelled && <small className="muted">{whyThisRate(reservation.ownBy)}</small>}
      {couponId && !isCancelled && (
        <small className="muted">{t`Il cliente ha usato un coupon: lo sconto è a carico di Premura.`}</small>
      )}
      <SaleInvoices saleId={_id} hasPayments={performedService.isPayed} />
      {performedService.isPayed && <Whereabouts reservationId={_id} />}
    </Card>
  );
}
