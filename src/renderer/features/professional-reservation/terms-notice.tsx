import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Reservation } from '#contract/models/reservation.ts';
import { isDisturbed } from '#domain/cancellation.ts';
import type { Disturbance } from '#domain/reservation.ts';
import { useNow } from '#renderer/api/config.ts';
import { formatWhen } from '#renderer/ui/format.ts';
import { Notice } from '#renderer/ui/notice.tsx';

function AnswerDeadline({ answerBy }: { answerBy: string }): ReactNode {
  const deadline = formatWhen(answerBy);
  return (
    <Notice title={t`Rispondi prima di ${deadline}`}>
      {t`Dopo, il cliente potrà annullare gratis fino all’inizio e non potrai segnare la sua assenza.`}
    </Notice>
  );
}

/** Where the customer's terms are not the ordinary ones, or are about to change. */
export function TermsNotice({ reservation }: { reservation: Reservation }): ReactNode {
  const now = useNow();
  const { answerBy, moveState, from } = reservation;
  if (!isDisturbed(reservation)) return answerBy && <AnswerDeadline answerBy={answerBy} />;
  if (moveState === 'proposed') return null;
  const causes: Record<Disturbance, string> = {
    proposal: t`Avevi proposto altri orari, e il cliente non ha confermato questo.`,
    shopMoved: t`Lo studio ha cambiato sede dopo la prenotazione.`,
    unanswered: t`La sua richiesta di spostamento non ha avuto risposta in tempo.`,
    suspension: t`Il tuo account è sospeso.`,
  };
  const why = reservation.disturbances.map((cause) => causes[cause]).join(' ');
  if (reservation.paysAtShop)
    return (
      <Notice tone="warning" title={t`Non puoi segnare l’assenza`}>
        {why}
      </Notice>
    );
  const isAhead = now < Date.parse(from);
  return (
    <Notice
      tone="warning"
      title={isAhead ? t`Il cliente può annullare gratis fino all’inizio` : t`Non puoi segnare l’assenza`}
    >
      {why}{' '}
      {isAhead
        ? t`Se non viene non potrai segnare l’assenza, e avrà diritto al rimborso completo.`
        : t`Se la visita si è svolta, convalidala. Altrimenti annulla l’appuntamento: il cliente ha diritto al rimborso completo.`}
    </Notice>
  );
}
