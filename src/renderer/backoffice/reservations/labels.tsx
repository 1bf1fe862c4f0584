import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { RefundRecord } from '#contract/models/backoffice/reservations.ts';
import type { RefundStatus, State } from '#domain/reservation.ts';
import { Pill } from '#renderer/ui/notice.tsx';

export function StatePill({ state }: { state: State }): ReactNode {
  const labels: Record<State, string> = {
    held: t`In attesa di pagamento`,
    confirmed: t`Confermato`,
    performed: t`Svolto`,
    noShow: t`Assenza`,
    cancelled: t`Annullato`,
    expired: t`Mai pagato`,
  };
  const tones: Partial<Record<State, 'info' | 'success' | 'danger'>> = {
    confirmed: 'info',
    performed: 'success',
    noShow: 'danger',
  };
  return <Pill tone={tones[state]}>{labels[state]}</Pill>;
}

export function RefundPill({ status }: { status: RefundStatus }): ReactNode {
  if (status === 'Succeeded') return <Pill tone="success">{t`Rimborso eseguito`}</Pill>;
  return status === 'Failed' ? (
    <Pill tone="danger">{t`Rimborso non riuscito`}</Pill>
  ) : (
    <Pill tone="warning">{t`Rimborso in corso`}</Pill>
  );
}

export function causeOf({ reason }: RefundRecord): string {
  const causes: Record<RefundRecord['reason'], string> = {
    cancellation: t`Per un annullamento`,
    operator: t`Deciso da Premura`,
    case: t`Per una segnalazione`,
    strayPayment: t`Per un pagamento doppio o tardivo`,
    dispute: t`Per una contestazione persa`,
    dashboard: t`Fatto dalla dashboard di Stripe`,
  };
  return causes[reason];
}

/** Why Stripe refused a transfer, and who can mend it. */
export function refusalAdvice(cause: string | null): string {
  if (cause === 'account') return t`Il suo conto Stripe non può riceverlo: deve sistemarlo il professionista`;
  return cause === 'platformBalance'
    ? t`Il saldo Stripe di Premura non basta: va ricaricato`
    : t`Stripe lo ha rifiutato`;
}
