import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Reservation } from '#contract/models/reservation.ts';
import { claimOf } from '#domain/cases.ts';
import { hasFreeOption } from '#domain/life-cycle.ts';
import { reportDeadline } from '#domain/release.ts';
import { isPaidAtShop } from '#domain/till.ts';
import { fullName } from '#domain/wording.ts';
import { useNow } from '#renderer/api/config.ts';
import { CaseNotices } from '#renderer/entities/case/case-notices.tsx';
import { reasonLabel, RefundNotice } from '#renderer/entities/reservation/cancellation.tsx';
import { OldAddressNotice } from '#renderer/entities/reservation/old-address.tsx';
import { useWaiting } from '#renderer/entities/sync/waiting.ts';
import { formatTime, formatWhen } from '#renderer/ui/format.ts';
import { Stack } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import styles from './reservation.module.css';
import { TermsNotice } from './terms-notice.tsx';

interface Props {
  reservation: Reservation;
}

function Cancelled({ reservation }: Props): ReactNode {
  const { cancellationReason, cancellationNote, performedService, buyer } = reservation;
  const name = fullName(buyer).trim();
  const titles = {
    user: name ? t`${name} ha annullato questo appuntamento` : t`Il cliente ha rinunciato prima di pagare`,
    professional: t`Hai annullato questo appuntamento`,
    operator: t`Premura ha annullato questo appuntamento`,
    nobody: t`Non è stato pagato, e non è più trattenuto`,
  };
  const reason = [cancellationReason && reasonLabel(cancellationReason), cancellationNote].filter(Boolean).join(': ');
  return (
    <Notice
      tone="warning"
      title={
        cancellationReason === 'proposalLapsed'
          ? t`La tua proposta è scaduta, e l’appuntamento è annullato`
          : titles[performedService.cancellationBy ?? 'nobody']
      }
    >
      {reason && <span className="written">{reason}</span>}
    </Notice>
  );
}

function OpenMove({ reservation: { moveState, movingOptions, buyer, paysAtShop } }: Props): ReactNode {
  const name = fullName(buyer);
  const isAnyFree = hasFreeOption({ movingOptions });
  if (moveState === 'requested') {
    return (
      <Notice tone="warning" title={t`${name} chiede di spostare l’appuntamento`}>
        {t`Proponi tre orari, oppure rifiuta. Finché non ne accetta uno resta valido quello attuale.`}
      </Notice>
    );
  }
  return (
    <Notice
      tone={isAnyFree ? 'info' : 'warning'}
      title={
        isAnyFree
          ? t`Aspettiamo che ${name} scelga un orario`
          : t`Nessuno degli orari proposti è più libero: proponine altri`
      }
    >
      <ul className={styles.options}>
        {movingOptions.map(({ from, isFree }) => (
          <li key={from} className="sentence">
            {formatWhen(from)} {!isFree && t`(non più libero)`}
          </li>
        ))}
      </ul>
      {moveState === 'proposed' &&
        (paysAtShop
          ? t`Se rifiuta, o non risponde prima dell’inizio, l’appuntamento viene annullato.`
          : t`Se rifiuta, o non risponde prima dell’inizio, riceve il rimborso completo.`)}
    </Notice>
  );
}

function EndedMove({ reservation: { moveOutcome, moveMessage } }: Props): ReactNode {
  return moveOutcome === 'lapsed' ? (
    <Notice
      title={t`La richiesta di spostamento è scaduta`}
    >{t`Non è stato fissato un nuovo orario, quindi è rimasto questo.`}</Notice>
  ) : (
    <Notice title={t`Hai rifiutato lo spostamento`}>
      {moveMessage && <span className="written">«{moveMessage}»</span>}
    </Notice>
  );
}

function NoShow({ reservation }: Props): ReactNode {
  const now = useNow();
  const isUnsent = useWaiting().ids.has(reservation._id);
  if (claimOf(reservation)) return null;
  const { contestedAt } = reservation;
  const deadline = formatWhen(reportDeadline(reservation));
  const told = isUnsent
    ? t`Avviseremo il cliente appena l’assenza arriva a Premura.`
    : t`Il cliente è stato avvisato. Se non contesta entro ${deadline}, ti inviamo l’incasso.`;
  const isWaiting = !isPaidAtShop(reservation) && now < reportDeadline(reservation);
  return (
    <Notice tone="warning" title={t`Il cliente non si è presentato`}>
      {contestedAt
        ? t`Il cliente ha contestato l’assenza: l’assistenza di Premura esaminerà il caso.`
        : isWaiting && told}
    </Notice>
  );
}

/** What has happened to a reservation since it was made. */
export function News({ reservation }: Props): ReactNode {
  const { state, isCancelled, moveState, holdExpiresAt, confirmationAskedAt } = reservation;
  const deadline = holdExpiresAt && formatTime(holdExpiresAt);
  return (
    <Stack gap={3} className={styles.news}>
      {isCancelled && <Cancelled reservation={reservation} />}
      <CaseNotices cases={reservation.cases} reader="professional" />
      <RefundNotice reservation={reservation} />
      {deadline && (
        <Notice title={t`Il cliente sta pagando`}>{t`Se non paga entro le ${deadline}, l’orario torna libero.`}</Notice>
      )}
      {moveState !== 'none' && <OpenMove reservation={reservation} />}
      {reservation.moveOutcome && <EndedMove reservation={reservation} />}
      {reservation.hasOldAddress && <OldAddressNotice />}
      <TermsNotice reservation={reservation} />
      {state === 'noShow' && <NoShow reservation={reservation} />}
      {state === 'confirmed' && confirmationAskedAt && !claimOf(reservation) && (
        <Notice title={t`Hai chiesto al cliente di confermare la visita`}>
          {t`Quando lo farà, risulterà svolta e riceverai una notifica.`}
        </Notice>
      )}
    </Stack>
  );
}
