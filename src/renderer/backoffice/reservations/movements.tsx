import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { ReservationRecord, TransferRecord } from '#contract/models/backoffice/reservations.ts';
import * as pages from '#domain/backoffice-pages.ts';
import type { WaitsFor } from '#domain/release.ts';
import { Item, Items, Section } from '#renderer/backoffice/parts/items.tsx';
import { formatStamp } from '#renderer/backoffice/parts/time.tsx';
import { formatDate } from '#renderer/ui/format.ts';
import { Pill } from '#renderer/ui/notice.tsx';
import { causeOf, RefundPill, refusalAdvice } from './labels.tsx';

export function Refunds({ of: { refunds } }: { of: ReservationRecord }): ReactNode {
  if (refunds.length === 0) return null;
  return (
    <Section title={t`Rimborsi`}>
      <Items>
        {refunds.map((refund) => (
          <Item
            key={refund._id}
            to={refund.status === 'Failed' ? pages.money : undefined}
            title={causeOf(refund)}
            detail={formatStamp(refund.createdAt)}
            aside={<RefundPill status={refund.status} />}
            amount={refund.amount}
          />
        ))}
      </Items>
    </Section>
  );
}

function Held({ of: { amount, waitsFor, releaseAt } }: { of: NonNullable<ReservationRecord['held']> }): ReactNode {
  const day = formatDate(releaseAt);
  const reasons: Record<WaitsFor, string> = {
    visit: t`Parte alla convalida della visita, o il ${day}`,
    noShow: t`Parte il ${day}, se il cliente non contesta l’assenza`,
    case: t`Ferma per una segnalazione, al più fino al ${day}`,
    dispute: t`Ferma per una contestazione, al più fino al ${day}`,
    transfer: t`Sta partendo`,
    account: refusalAdvice('account'),
    platform: refusalAdvice('other'),
  };
  return <Item title={t`Ancora da inviare`} detail={reasons[waitsFor]} amount={amount} />;
}

export function Share({ of: { held, transfers } }: { of: ReservationRecord }): ReactNode {
  if (!held && transfers.length === 0) return null;
  const kinds: Record<TransferRecord['kind'], string> = {
    transfer: t`Trasferimento al suo conto`,
    transferReversal: t`Ripresa dal suo conto`,
    debt: t`Diventata un debito`,
    debtRepayment: t`Trattenuta per un debito`,
    debtClosure: t`Debito chiuso`,
  };
  return (
    <Section title={t`La parte del professionista`}>
      <Items>
        {transfers.map(({ _id, kind, createdAt, status, amount }) => (
          <Item
            key={_id}
            title={kinds[kind]}
            detail={formatStamp(createdAt)}
            aside={
              status !== 'Succeeded' && (
                <Pill tone="warning">{status === 'Failed' ? t`Stripe lo ha rifiutato` : t`Sta partendo`}</Pill>
              )
            }
            amount={amount}
          />
        ))}
        {held && <Held of={held} />}
      </Items>
    </Section>
  );
}
