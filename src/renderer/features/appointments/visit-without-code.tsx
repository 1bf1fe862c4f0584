import { Button } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Reservation } from '#contract/models/reservation.ts';
import { isDisturbed } from '#domain/cancellation.ts';
import { claimOf } from '#domain/cases.ts';
import { can } from '#domain/life-cycle.ts';
import { ANSWER_HOURS } from '#domain/limits.ts';
import { reportDeadline } from '#domain/release.ts';
import { api } from '#renderer/api/api.ts';
import { whoReads, WordsForm } from '#renderer/entities/case/words-form.tsx';
import { stillPaid } from '#renderer/entities/reservation/still-paid.ts';
import { ActionButton } from '#renderer/ui/buttons.tsx';
import { formatMoney, formatWhen } from '#renderer/ui/format.ts';
import { Card, Row } from '#renderer/ui/layout.tsx';
import { Modal } from '#renderer/ui/modal.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { toast } from '#renderer/ui/toast.ts';
import styles from './appointments.module.css';

interface Props {
  reservation: Reservation;
  now: number;
}

interface ClaimProps {
  reservation: Reservation;
  route: 'POST /reservations/:id/absenceReport' | 'POST /reservations/:id/noShowContest';
  title: string;
  onClose: () => void;
}

function ClaimDialog({ reservation, route, title, onClose }: ClaimProps): ReactNode {
  const { _id: id } = reservation;
  const amount = formatMoney(stillPaid(reservation));
  async function send(body: { text: string }): Promise<void> {
    await api.call(route, { params: { id }, body });
    toast(t`Segnalazione inviata`);
    onClose();
  }
  return (
    <Modal title={title} onClose={onClose}>
      <p>{t`Il professionista ha ${ANSWER_HOURS} ore per rispondere. Se conferma o non risponde ti rimborsiamo ${amount}; se lo nega, decidiamo noi.`}</p>
      <WordsForm
        subject={`contest-${id}`}
        label={t`Che cosa è successo?`}
        hint={whoReads('user')}
        submitLabel={t`Invia la segnalazione`}
        send={send}
      />
    </Modal>
  );
}

/** After a visit that nobody validated. */
export function HowDidItGo({ reservation, now }: Props): ReactNode {
  const { _id: id, professional, confirmationAskedAt } = reservation;
  const [isReporting, setReporting] = useState(false);
  const confirm = useMutation({
    mutationFn: () => api.call('POST /reservations/:id/confirmation', { params: { id } }),
    onSuccess: () => toast(t`Grazie: la visita è confermata`),
  });
  const claim = claimOf(reservation);
  // Who has made a claim, or was refunded, has answered already.
  const isSettled = (claim && claim.outcome !== 'withdrawn') || stillPaid(reservation) === 0;
  const canConfirm = can('confirmVisit', reservation, now) && !isSettled;
  const canReport = can('reportAbsence', reservation, now);
  if (!canConfirm && !canReport) return null;

  const name = professional.firstName;
  const deadline = formatWhen(reportDeadline(reservation));
  const notHeld = isDisturbed(reservation) ? t`La visita non si è svolta` : t`Il professionista non si è presentato`;
  return (
    <Card as="section" heading={t`Com’è andata?`} gap={3}>
      <p className="muted">
        {confirmationAskedAt
          ? t`${name} non ha potuto leggere il tuo QR code e ti chiede di confermare la visita.`
          : t`Il tuo QR code non è stato letto.`}{' '}
        {canConfirm && t`Confermare non costa nulla in più, ma è definitivo.`}{' '}
        {canReport && t`Se la visita non c’è stata, segnalalo entro ${deadline}.`}
      </p>
      <Row className={styles.answers}>
        {canConfirm && (
          <ActionButton
            busy={confirm.isPending}
            onClick={() => confirm.mutate()}
          >{t`La visita si è svolta`}</ActionButton>
        )}
        {canReport && <Button onClick={() => setReporting(true)}>{notHeld}</Button>}
      </Row>
      {isReporting && (
        <ClaimDialog
          reservation={reservation}
          route="POST /reservations/:id/absenceReport"
          title={notHeld}
          onClose={() => setReporting(false)}
        />
      )}
    </Card>
  );
}

/** Until it is contested: from then on its case speaks. */
export function NoShow({ reservation, now }: Props): ReactNode {
  const [isContesting, setContesting] = useState(false);
  if (claimOf(reservation)) return null;
  const canContest = can('contestNoShow', reservation, now);
  const kept = stillPaid(reservation);
  const amount = formatMoney(kept);
  const deadline = formatWhen(reportDeadline(reservation));
  return (
    <>
      <Notice
        tone="warning"
        title={t`Il professionista ha segnalato la tua assenza`}
        action={canContest && <Button onClick={() => setContesting(true)}>{t`Contesta l’assenza`}</Button>}
      >
        {reservation.paysAtShop
          ? t`Se è un errore, o per tornare a prenotare pagando in studio, parlane con il professionista.`
          : kept > 0 && t`Quanto hai pagato (${amount}) non viene rimborsato.`}{' '}
        {canContest &&
          now < reportDeadline(reservation) &&
          t`Se c’eri, o se a mancare era il professionista, contesta entro ${deadline}.`}{' '}
        {reservation.contestedAt && t`L’hai contestata: la nostra assistenza ti risponde per email.`}
      </Notice>
      {isContesting && (
        <ClaimDialog
          reservation={reservation}
          route="POST /reservations/:id/noShowContest"
          title={t`Contesta l’assenza`}
          onClose={() => setContesting(false)}
        />
      )}
    </>
  );
}
