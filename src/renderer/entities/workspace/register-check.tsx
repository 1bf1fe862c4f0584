import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { RegisterCheck } from '#contract/models/register.ts';
import * as pages from '#domain/pages.ts';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { formatWhen } from '#renderer/ui/format.ts';
import { Notice, type Tone } from '#renderer/ui/notice.tsx';

function checkTitle({ status }: RegisterCheck): string {
  return {
    missing: t`Indica la tua iscrizione all’albo`,
    pending: t`Stiamo verificando la tua iscrizione`,
    approved: t`Iscrizione all’albo verificata`,
    refused: t`Non abbiamo potuto verificare la tua iscrizione`,
    withdrawn: t`Abbiamo ritirato la verifica della tua iscrizione`,
  }[status];
}

/** What hangs on the check. */
function checkStakes({ status, listedUntil, hidesProfile }: RegisterCheck): string {
  if (status === 'approved') return t`Il tuo profilo mostra il contrassegno, con ordine e numero.`;
  if (hidesProfile)
    return t`Fino alla verifica non compari nelle ricerche e non ricevi nuove prenotazioni online. Gli appuntamenti già presi restano.`;
  if (!listedUntil) return t`Dopo la verifica il tuo profilo mostra il contrassegno, con ordine e numero.`;
  const when = formatWhen(listedUntil);
  return t`Per restare nelle ricerche la verifica deve concludersi entro ${when}.`;
}

const TONES: Record<RegisterCheck['status'], Tone> = {
  missing: 'warning',
  pending: 'info',
  approved: 'success',
  refused: 'danger',
  withdrawn: 'danger',
};

export function CheckNotice({ check, isLinked }: { check: RegisterCheck; isLinked?: boolean }): ReactNode {
  const { reason } = check;
  const action = isLinked && <ButtonLink to={pages.registration}>{t`Iscrizione all’albo`}</ButtonLink>;
  return (
    <Notice tone={TONES[check.status]} title={checkTitle(check)} action={action}>
      {reason && <p className="written">{t`Motivo: ${reason}`}</p>}
      <p>{checkStakes(check)}</p>
    </Notice>
  );
}
