import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { ReservationRecord } from '#contract/models/backoffice/reservations.ts';
import { readEuros, shareOf } from '#domain/money.ts';
import { isProblem, type Problem } from '#domain/problems.ts';
import { Sums } from '#renderer/backoffice/parts/sums.tsx';
import { formatMoney } from '#renderer/ui/format.ts';
import { Notice } from '#renderer/ui/notice.tsx';

/** The cents of a typed refund, or 0 with what is wrong with it. */
export function readRefund(typed: string, refundable: number): { cents: number; fault?: Problem | string } {
  const reading = readEuros(typed);
  if (isProblem(reading)) return { cents: 0, fault: reading };
  const most = formatMoney(refundable);
  if (reading.value === 0 || reading.value > refundable)
    return { cents: 0, fault: t`Scrivi un importo maggiore di zero, fino a ${most}.` };
  return { cents: reading.value };
}

/** Who bears a refund: both sides, in proportion to what each had of the payment. */
export function RefundSplit({ of, amount }: { of: ReservationRecord; amount: number }): ReactNode {
  const { paid, refundable, commission, discount } = of;
  if (amount === 0 || paid === 0) return null;
  const feeReturnedBy = (refunded: number): number => shareOf(commission - discount, refunded, paid);
  const ours = feeReturnedBy(paid - refundable + amount) - feeReturnedBy(paid - refundable);
  return (
    <>
      <Sums
        lines={[
          [t`A carico del professionista`, amount - ours],
          [t`A carico di Premura`, ours],
        ]}
        total={[t`Torna al cliente`, amount]}
      />
      {of.isDisputed && (
        <Notice>{t`La banca ha una contestazione aperta: il rimborso parte solo se la vinciamo, e non viene mai pagato due volte.`}</Notice>
      )}
    </>
  );
}
