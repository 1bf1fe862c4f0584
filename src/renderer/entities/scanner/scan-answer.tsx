import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { ApiFailure } from '#contract/client.ts';
import type { ValidatedVisit } from '#contract/models/reservation.ts';
import { fullName } from '#domain/wording.ts';
import { failureMessage } from '#renderer/api/failure.ts';
import { formatWhen } from '#renderer/ui/format.ts';
import { Notice } from '#renderer/ui/notice.tsx';

function adviceOn(code: ApiFailure['code']): string | undefined {
  const advice: Partial<Record<ApiFailure['code'], string>> = {
    codeUnreadable: t`Chiedi al cliente di aprire l’appuntamento su Premura, o l’email di conferma.`,
    codeForeign: t`Può essere la prenotazione con un altro professionista, o un errore di battitura.`,
    codeWrong: t`Controlla che il cliente abbia aperto l’appuntamento giusto.`,
    appointmentAlreadyDeleted: t`Il codice non vale più: per questa visita serve una nuova prenotazione.`,
    paymentToComplete: t`Il cliente può pagare ora dal suo calendario. Poi riprova.`,
    tooEarlyToValidate: t`Se ha più appuntamenti con te, chiedi il codice di oggi.`,
    tooLateToValidate: t`Per l’incasso non serve più: lo trovi in «Pagamenti».`,
  };
  return advice[code];
}

export function ScanRefusal({ error }: { error: unknown }): ReactNode {
  return (
    <Notice tone="danger" title={failureMessage(error)}>
      {error instanceof ApiFailure && adviceOn(error.code)}
    </Notice>
  );
}

type Visit = Pick<
  ValidatedVisit,
  'alreadyValidated' | 'isToCollect' | 'buyer' | 'from' | 'timestamp' | 'materializedService'
>;

export function ScanAnswer({ visit, action }: { visit: Visit; action?: ReactNode }): ReactNode {
  const { alreadyValidated, buyer, from, timestamp, materializedService } = visit;
  const when = formatWhen(timestamp ?? from);
  return (
    <Notice
      tone={alreadyValidated ? 'warning' : 'success'}
      title={alreadyValidated ? t`Codice già usato` : t`Visita convalidata`}
      action={action}
    >
      <p>{`${fullName(buyer)} · ${materializedService.name} · ${formatWhen(from)}`}</p>
      {visit.isToCollect && <strong>{t`Non ha pagato online: paga in studio.`}</strong>}
      {alreadyValidated && <p>{t`La visita è stata convalidata ${when}. Non è cambiato nulla.`}</p>}
    </Notice>
  );
}
