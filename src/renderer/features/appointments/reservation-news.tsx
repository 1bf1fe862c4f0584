import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Reservation } from '#contract/models/reservation.ts';
import { can } from '#domain/life-cycle.ts';
import * as pages from '#domain/pages.ts';
import { isLive } from '#domain/reservation.ts';
import { CaseNotices } from '#renderer/entities/case/case-notices.tsx';
import { reasonLabel, RefundNotice } from '#renderer/entities/reservation/cancellation.tsx';
import { DisturbanceNotice } from '#renderer/entities/reservation/disturbance.tsx';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { Stack } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import styles from './appointments.module.css';
import { HowDidItGo, NoShow } from './visit-without-code.tsx';

interface Props {
  reservation: Reservation;
  now: number;
}

function Cancelled({ reservation }: Props): ReactNode {
  const { cancellationReason, cancellationNote, performedService } = reservation;
  const titles = {
    user: t`Hai annullato questo appuntamento`,
    professional: t`Il professionista ha annullato questo appuntamento`,
    operator: t`Premura ha annullato questo appuntamento`,
  };
  const reason = [cancellationReason && reasonLabel(cancellationReason), cancellationNote].filter(Boolean).join(': ');
  return (
    <Notice
      tone="warning"
      title={
        performedService.cancellationBy && cancellationReason !== 'proposalLapsed'
          ? titles[performedService.cancellationBy]
          : t`Questo appuntamento è stato annullato`
      }
    >
      {reason && <span className="written">{reason}</span>}
    </Notice>
  );
}

function Performed({ reservation, now }: Props): ReactNode {
  if (reservation.paysAtShop) return <Notice tone="success" title={t`Servizio già svolto`} />;
  const isNew = can('review', reservation, now);
  const review = (
    <ButtonLink to={pages.review(reservation.performedServiceId)} appearance={isNew ? 'primary' : 'secondary'}>
      {isNew ? t`Scrivi una recensione` : t`La tua recensione`}
    </ButtonLink>
  );
  return <Notice tone="success" title={t`Servizio già svolto`} action={review} />;
}

function Move({ reservation, now }: Props): ReactNode {
  const { _id, moveState, moveMessage, moveOutcome } = reservation;
  const message = moveMessage && <span className="written">«{moveMessage}»</span>;
  if (can('acceptOption', reservation, now)) {
    const choose = <ButtonLink to={pages.proposals(_id)} appearance="primary">{t`Scegli il nuovo orario`}</ButtonLink>;
    return (
      <Notice tone="warning" title={t`Il professionista ti propone nuovi orari`} action={choose}>
        {message}
        {moveState === 'proposed' && (
          <p>
            {reservation.paysAtShop
              ? t`Non può più riceverti all’orario prenotato.`
              : t`Non può più riceverti all’orario prenotato. Se nessuno va bene, ti rimborsiamo tutto.`}
          </p>
        )}
      </Notice>
    );
  }
  if (moveState === 'requested') {
    return (
      <Notice
        title={t`Hai chiesto di cambiare data`}
      >{t`Finché non accetti un nuovo orario resta valido questo.`}</Notice>
    );
  }
  if (moveOutcome === 'lapsed') {
    return (
      <Notice
        tone="warning"
        title={t`La tua richiesta di spostamento è scaduta`}
      >{t`Non è stato fissato un nuovo orario, quindi è rimasto questo.`}</Notice>
    );
  }
  return (
    moveOutcome === 'declined' && (
      <Notice title={t`Il professionista non può spostare l’appuntamento`}>
        {message ?? t`Resta valido questo orario.`}
      </Notice>
    )
  );
}

function Place({ reservation: { hasOldAddress, relocatedAt, address, to }, now }: Props): ReactNode {
  if (hasOldAddress) {
    return (
      <Notice
        tone="warning"
        title={t`Lo studio ha cambiato sede o ha chiuso`}
      >{t`Il professionista deve ancora confermare dove ti riceve. Prima di partire, chiediglielo.`}</Notice>
    );
  }
  return (
    relocatedAt &&
    now < Date.parse(to) && (
      <Notice tone="warning" title={t`L’indirizzo è cambiato`}>{t`Ora ti aspetta in ${address}.`}</Notice>
    )
  );
}

/** What has happened to an appointment since it was booked, and what the customer can do about it. */
export function ReservationNews(props: Props): ReactNode {
  const { state } = props.reservation;
  return (
    <Stack gap={3} className={styles.news}>
      {!isLive(state) && <Cancelled {...props} />}
      {state === 'performed' && <Performed {...props} />}
      {state === 'noShow' && <NoShow {...props} />}
      {state === 'confirmed' && <HowDidItGo {...props} />}
      <CaseNotices cases={props.reservation.cases} reader="user" />
      <RefundNotice reservation={props.reservation} />
      {state === 'confirmed' && <Move {...props} />}
      {state === 'confirmed' && <Place {...props} />}
      <DisturbanceNotice {...props} />
    </Stack>
  );
}
