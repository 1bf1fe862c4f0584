import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Reservation } from '#contract/models/reservation.ts';
import { freeUntil, isDisturbed, LATE_REFUND_PERCENT } from '#domain/cancellation.ts';
import { FREE_CANCELLATION_HOURS } from '#domain/limits.ts';
import { percentOf } from '#domain/money.ts';
import type { Disturbance } from '#domain/reservation.ts';
import { useNow } from '#renderer/api/config.ts';
import { formatMoney, formatWhen, startsWithVowel } from '#renderer/ui/format.ts';
import { Notice } from '#renderer/ui/notice.tsx';
import { stillPaid } from './still-paid.ts';

/** A reason's key in words. Anything else is a professional's or the operator's own message. */
export function reasonLabel(reason: string): string {
  const labels = new Map([
    ['bat', t`Non mi sento bene`],
    ['friend', t`Motivi familiari o personali`],
    ['upload', t`Lavoro o altro impegno`],
    ['other', t`Altro`],
    ['noLongerAvailable', t`Non era più disponibile al momento del pagamento`],
    ['couponMoved', t`Coupon usato per un’altra prenotazione`],
    ['tooManyChanges', t`Troppe richieste di spostamento`],
    ['proposalDeclined', t`Nuovi orari non accettati`],
    ['claimUpheld', t`Segnalazione accolta`],
    ['disputeLost', t`Pagamento stornato dalla banca`],
    ['proposalLapsed', t`Nessuna risposta ai nuovi orari proposti`],
    ['professionalUnavailable', t`Il professionista non è più disponibile su Premura`],
  ]);
  return labels.get(reason) ?? reason;
}

interface TermsProps {
  from: string | undefined;
  total: number;
  refund?: Reservation['refund'];
  freeCancellationLost?: boolean;
  disturbances?: readonly Disturbance[];
  paysAtShop?: boolean;
  till?: Reservation['till'];
}

export function CancellationTerms({
  from,
  total,
  refund = null,
  freeCancellationLost,
  disturbances,
  paysAtShop,
  till,
}: TermsProps): ReactNode {
  const now = useNow();
  if (paysAtShop) {
    const owed = formatMoney(till?.owed ?? total);
    const rest = till && (till.owed > 0 ? t`Alla visita restano da pagare ${owed}` : t`Pagato`);
    return (
      <Notice tone="success" title={rest ?? t`Paghi alla visita`}>
        <small>{t`Se non puoi esserci annulla, gratis, appena lo sai: dopo un’assenza non potrai più prenotare così.`}</small>
      </Notice>
    );
  }
  const amount = formatMoney(percentOf(stillPaid({ total, refund }), LATE_REFUND_PERCENT));
  const until = from ? freeUntil({ from, freeCancellationLost, disturbances }) : undefined;
  if (until !== undefined && now >= until) {
    return (
      <Notice tone="warning" title={t`Cancellazione non gratuita`}>
        <small>{t`Se annulli prima dell’inizio ti rimborsiamo il ${LATE_REFUND_PERCENT}%, cioè ${amount}.`}</small>
      </Notice>
    );
  }
  if (isDisturbed({ disturbances })) {
    return (
      <Notice tone="success" title={t`Cancellazione gratuita`}>
        <small>{t`Fino all’inizio dell’appuntamento.`}</small>
      </Notice>
    );
  }
  const deadline = until && formatWhen(until);
  return (
    <Notice tone="success" title={t`Cancellazione gratuita`}>
      <small>
        {deadline ? t`Prima di ${deadline}.` : t`Con più di ${FREE_CANCELLATION_HOURS} ore di anticipo.`}{' '}
        {t`Dopo, ti rimborsiamo il ${LATE_REFUND_PERCENT}% (${amount}).`}
      </small>
    </Notice>
  );
}

/** What to add to a refund's amount while the card payment is disputed. */
export function waitForBank(cases: Reservation['cases']): string {
  const isDisputed = cases?.some(({ kind, status }) => kind === 'dispute' && status !== 'closed');
  return isDisputed
    ? t`Il rimborso attende che la banca decida sulla contestazione: la somma torna una volta sola.`
    : '';
}

/** Worded so that it suits both the customer and the professional. */
export function RefundNotice({
  reservation: { refund, cases },
}: {
  reservation: Pick<Reservation, 'refund' | 'cases'>;
}): ReactNode {
  if (!refund) return null;
  const amount = formatMoney(refund.amount);
  const percentage = refund.refundPercentage;
  const share = startsWithVowel(percentage)
    ? t`È l’${percentage}% di quanto pagato.`
    : t`È il ${percentage}% di quanto pagato.`;
  if (refund.status === 'Failed') {
    return (
      <Notice
        tone="warning"
        title={t`Rimborso di ${amount} non riuscito`}
      >{t`La nostra assistenza è stata avvisata e se ne sta occupando.`}</Notice>
    );
  }

  return refund.status === 'Pending' ? (
    <Notice title={t`Rimborso di ${amount} in corso`}>
      {share} {waitForBank(cases)}
    </Notice>
  ) : (
    <Notice tone="success" title={t`Rimborso di ${amount} effettuato`}>
      {share} {t`Può servire qualche giorno perché la banca lo mostri.`}
    </Notice>
  );
}
