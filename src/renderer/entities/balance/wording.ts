import { t } from '@lingui/core/macro';
import type { WaitingShare } from '#contract/models/balance.ts';
import type { WaitsFor } from '#domain/release.ts';
import type { TransferKind } from '#domain/transfers.ts';
import { formatDay } from '#renderer/ui/format.ts';

export function movementLabel(kind: TransferKind): string {
  const labels: Record<TransferKind, string> = {
    transfer: t`Inviato al tuo conto Stripe`,
    transferReversal: t`Ripreso per un rimborso`,
    debt: t`Debito per un rimborso`,
    debtRepayment: t`Trattenuto per saldare il debito`,
    debtClosure: t`Debito chiuso da Premura`,
  };
  return labels[kind];
}

/** Why a share is not with the professional yet, until when, and what they can do about it. */
export function whyWaiting({ waitsFor, until, from }: WaitingShare, now: number): string {
  const day = formatDay(until);
  const afterVisit =
    now < Date.parse(from)
      ? t`Parte quando convalidi la visita, al più tardi ${day}.`
      : t`Non convalidata: parte ${day}, o prima se la convalidi.`;
  const reasons: Record<WaitsFor, string> = {
    visit: afterVisit,
    noShow: t`Assenza: parte ${day}, finito il tempo per contestarla.`,
    case: t`Fermo finché la segnalazione è aperta, non oltre ${day}.`,
    dispute: t`Fermo finché la banca non decide, non oltre ${day}.`,
    transfer: t`In partenza verso il tuo conto Stripe.`,
    account: t`Stripe non l’ha accettato: completa i dati del tuo conto. Riproviamo ${day}.`,
    platform: t`L’invio non è riuscito, e non dipende da te. Riproviamo ${day}.`,
  };
  return reasons[waitsFor];
}
