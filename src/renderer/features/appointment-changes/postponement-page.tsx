import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { isDisturbed, isShortNotice, LATE_REFUND_PERCENT, refundTerms } from '#domain/cancellation.ts';
import { can, hasGrantedMove, refusalOf } from '#domain/life-cycle.ts';
import { FREE_CANCELLATION_HOURS } from '#domain/limits.ts';
import * as pages from '#domain/pages.ts';
import { CancellationTerms } from '#renderer/entities/reservation/cancellation.tsx';
import { MoveHistory } from '#renderer/entities/reservation/move-history.tsx';
import { refusalText } from '#renderer/entities/reservation/refusal.ts';
import { ActionButton } from '#renderer/ui/buttons.tsx';
import { formatMoney, formatWhen } from '#renderer/ui/format.ts';
import { Card, Row } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { Steps } from '#renderer/ui/steps.tsx';
import { type ChangeProps, ChangeScreen } from './change-screen.tsx';
import { SelfMove } from './self-move.tsx';
import { useRequestMove, useWithdrawRequest } from './use-change.ts';

function Warnings({ reservation, now }: ChangeProps): ReactNode {
  if (reservation.paysAtShop) return null;
  const amount = formatMoney(refundTerms('cancelForChanges', reservation, now)?.amount ?? 0);
  const isLate = reservation.moveState === 'none' ? isShortNotice(reservation.from, now) : reservation.moveAskedLate;
  const deadline = reservation.answerBy && formatWhen(reservation.answerBy);
  if (isDisturbed(reservation)) return <CancellationTerms {...reservation} />;
  return (
    <>
      {deadline && (
        <Notice>{t`Se non ricevi risposta prima di ${deadline}, potrai annullare gratis fino all’inizio.`}</Notice>
      )}
      {hasGrantedMove(reservation) && (
        <Notice tone="warning" title={t`Hai già spostato questo appuntamento`}>
          {t`A una nuova richiesta il professionista può rispondere annullandolo. In quel caso ti rimborsiamo solo il ${LATE_REFUND_PERCENT}%, cioè ${amount}.`}
        </Notice>
      )}
      {isLate && (
        <Notice tone="warning" title={t`Mancano meno di ${FREE_CANCELLATION_HOURS} ore`}>
          {t`Anche con la nuova data, la cancellazione non tornerà gratuita.`}
        </Notice>
      )}
    </>
  );
}

function Request({ reservation, now }: ChangeProps): ReactNode {
  const { _id: id, isMoveRequested, professional } = reservation;
  const withdraw = useWithdrawRequest(id);
  const request = useRequestMove(id);
  const name = professional.firstName;
  const steps = [
    { title: t`Invii la richiesta`, text: t`Non costa nulla, e puoi ritirarla.` },
    {
      title: t`${name} ti propone tre orari`,
      text: t`Ti avvisiamo qui e per email. Se non ha alternative, te lo dice.`,
    },
    {
      title: t`Scegli quello che preferisci`,
      text: t`Fino ad allora resta valido l’orario attuale. Prezzo e durata non cambiano.`,
    },
  ];

  return (
    <Card as="section" heading={t`Chiedi un altro orario`} gap={5}>
      {isMoveRequested && <Notice tone="success" title={t`Hai chiesto di spostare questo appuntamento`} />}
      <Steps steps={steps} done={isMoveRequested ? 1 : 0} />
      <Warnings reservation={reservation} now={now} />
      <Row>
        <ActionButton
          size="large"
          appearance={isMoveRequested || can('moveSelf', reservation, now) ? 'secondary' : 'primary'}
          busy={request.isPending || withdraw.isPending}
          onClick={() => (isMoveRequested ? withdraw : request).mutate()}
        >
          {isMoveRequested ? t`Ritira la richiesta` : t`Invia la richiesta`}
        </ActionButton>
      </Row>
    </Card>
  );
}

function Postponement(props: ChangeProps): ReactNode {
  const { reservation, now } = props;
  if (can('acceptOption', reservation, now)) return <Navigate to={pages.proposals(reservation._id)} replace />;
  const refusal = refusalOf(reservation.isMoveRequested ? 'withdrawMove' : 'requestMove', reservation, now);
  return (
    <>
      {can('moveSelf', reservation, now) && <SelfMove {...props} />}
      {refusal ? <Notice tone="warning" title={refusalText(refusal)} /> : <Request {...props} />}
      <MoveHistory reservation={reservation} />
    </>
  );
}

export default function PostponementPage(): ReactNode {
  return <ChangeScreen title={t`Cambia data`} Change={Postponement} />;
}
