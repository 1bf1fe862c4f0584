import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { freeCancellationLoss, isDisturbed, termsAfterMove } from '#domain/cancellation.ts';
import { FREE_CANCELLATION_HOURS } from '#domain/limits.ts';
import { CancellationTerms } from '#renderer/entities/reservation/cancellation.tsx';
import { formatWhen } from '#renderer/ui/format.ts';
import { Notice } from '#renderer/ui/notice.tsx';
import type { ChangeProps } from './change-screen.tsx';

/** The terms that a new time would come with: what holds for any, and for `from` once one is picked. */
export function NewTerms({ reservation, now, from }: ChangeProps & { from?: string }): ReactNode {
  if (reservation.paysAtShop) return null;
  const { chooseBy } = reservation;
  const loss = freeCancellationLoss(reservation, now);
  const deadline = chooseBy ? formatWhen(chooseBy) : '';
  const warnings = {
    choseLate: t`Questi orari erano disponibili da prima di ${deadline}: se ne scegli uno ora, la cancellazione non tornerà gratuita.`,
    askedLate: t`Hai chiesto lo spostamento nelle ultime ${FREE_CANCELLATION_HOURS} ore: anche con la nuova data, la cancellazione non tornerà gratuita.`,
    lostBefore: t`Anche con la nuova data, la cancellazione non tornerà gratuita.`,
  };
  const wayOut =
    isDisturbed(reservation) && t`In alternativa puoi annullare con il rimborso completo e prenotare di nuovo.`;
  return (
    <>
      {loss && (
        <Notice tone="warning">
          {warnings[loss]} {wayOut}
        </Notice>
      )}
      {!loss && deadline && (
        <Notice>{t`Scegli prima di ${deadline}: dopo, il nuovo orario non avrà la cancellazione gratuita.`}</Notice>
      )}
      {from && <CancellationTerms {...reservation} {...termsAfterMove(reservation, from, now)} />}
    </>
  );
}
