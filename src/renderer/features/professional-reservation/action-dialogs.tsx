import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import type { Reservation } from '#contract/models/reservation.ts';
import { LATE_REFUND_PERCENT, refundTerms } from '#domain/cancellation.ts';
import { claimOf, isOpen } from '#domain/cases.ts';
import { NO_SHOW_REPORT_DAYS, TEXT_LIMIT } from '#domain/limits.ts';
import { isPaidAtShop } from '#domain/till.ts';
import { api } from '#renderer/api/api.ts';
import { useNow } from '#renderer/api/config.ts';
import { useIsOffline } from '#renderer/api/desktop-status.ts';
import { isTaken, placingOf, useFits } from '#renderer/entities/direct-booking/fits.tsx';
import { RefundWarning } from '#renderer/entities/invoice/credit-warnings.tsx';
import { stillPaid } from '#renderer/entities/reservation/still-paid.ts';
import { ConfirmDialog } from '#renderer/ui/confirm-dialog.tsx';
import { TextAreaField } from '#renderer/ui/form/text-field.tsx';
import { formatMoney, formatWhen } from '#renderer/ui/format.ts';
import { Stack } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { toast } from '#renderer/ui/toast.ts';

export interface ActionDialogProps {
  reservation: Reservation;
  onClose: () => void;
}

function noShowAtShop({ till, package: session }: Reservation): string {
  const deposit = formatMoney(till?.paid ?? 0);
  if (session) return t`L’assenza resta nella scheda del cliente e usa una seduta del pacchetto.`;
  return till?.paid
    ? t`L’assenza resta nella scheda del cliente. I ${deposit} già pagati restano a te, ma puoi restituirli.`
    : t`L’assenza resta nella scheda del cliente e non conta negli incassi.`;
}

function ToldLater({ reservation }: { reservation: Reservation }): ReactNode {
  return (
    useIsOffline() && reservation.origin !== 'direct' && <p>{t`Sei offline: l’avviso parte quando torna la rete.`}</p>
  );
}

export function NoShowDialog({ reservation, onClose }: ActionDialogProps): ReactNode {
  const { _id: id } = reservation;
  const paid = formatMoney(stillPaid(reservation));
  return (
    <ConfirmDialog
      title={t`Il cliente non si è presentato?`}
      confirmLabel={t`Segna l’assenza`}
      danger
      onConfirm={() => api.call('POST /reservations/:id/noShow', { params: { id } })}
      onClose={onClose}
    >
      {isPaidAtShop(reservation)
        ? noShowAtShop(reservation)
        : t`Il cliente non riavrà i ${paid} pagati. Lo avvisiamo, e avrà almeno ${NO_SHOW_REPORT_DAYS} giorni per contestare: se non lo fa, ti inviamo l’incasso.`}{' '}
      {reservation.paysAtShop &&
        t`Lo avvisiamo: non potrà più prenotare pagando in studio, finché non lo riattivi dalla sua scheda.`}
      <ToldLater reservation={reservation} />
    </ConfirmDialog>
  );
}

/** A no-show's time may have gone to somebody else meanwhile. */
export function TimeTaken({ reservation }: { reservation: Reservation }): ReactNode {
  const [fit] = useFits(
    reservation.state === 'noShow' ? placingOf(reservation, Date.parse(reservation.from)) : undefined,
  ).fits;
  return (
    fit &&
    isTaken(fit) && (
      <Notice tone="warning">{t`Nel frattempo hai dato quell’orario a un altro cliente: in agenda restano entrambi.`}</Notice>
    )
  );
}

export function UndoNoShowDialog({ reservation, onClose }: ActionDialogProps): ReactNode {
  const { _id: id } = reservation;
  const claim = claimOf(reservation);
  return (
    <ConfirmDialog
      title={t`Ritirare l’assenza?`}
      confirmLabel={t`Ritira l’assenza`}
      onConfirm={() => api.call('DELETE /reservations/:id/noShow', { params: { id } })}
      onClose={onClose}
    >
      <Stack>
        <p>
          {reservation.paysAtShop
            ? t`L’appuntamento torna da svolgere, e avvisiamo il cliente. Potrà di nuovo pagare in studio.`
            : t`L’appuntamento torna da convalidare, e avvisiamo il cliente.`}
        </p>
        <ToldLater reservation={reservation} />
        {claim && isOpen(claim) && <p>{t`La sua contestazione resta aperta, e la decidiamo noi.`}</p>}
        <TimeTaken reservation={reservation} />
      </Stack>
    </ConfirmDialog>
  );
}

export function AskConfirmationDialog({ reservation: { _id: id }, onClose }: ActionDialogProps): ReactNode {
  return (
    <ConfirmDialog
      title={t`Il cliente non può mostrare il codice?`}
      confirmLabel={t`Invia la richiesta`}
      onConfirm={() => api.call('POST /reservations/:id/confirmationRequest', { params: { id } })}
      onClose={onClose}
    >
      {t`Gli inviamo una notifica e un’email: potrà confermare la visita più tardi, con un tocco.`}
    </ConfirmDialog>
  );
}

export function DeclineDialog({
  reservation: { _id: id, from },
  onClose,
  onDone,
}: ActionDialogProps & { onDone?: () => void }): ReactNode {
  const [message, setMessage] = useState('');
  const when = formatWhen(from);
  async function decline(): Promise<void> {
    await api.call('POST /reservations/:id/moveRefusal', { params: { id }, body: { message } });
    toast(t`Richiesta rifiutata`);
    onDone?.();
  }
  return (
    <ConfirmDialog title={t`Rifiutare lo spostamento?`} confirmLabel={t`Rifiuta`} onConfirm={decline} onClose={onClose}>
      <Stack>
        <p>{t`L’appuntamento resta ${when}, e avvisiamo il cliente.`}</p>
        <TextAreaField
          name="message"
          label={t`Messaggio per il cliente (facoltativo)`}
          maxLength={TEXT_LIMIT.notes}
          value={message}
          error={undefined}
          onChange={setMessage}
          onBlur={() => setMessage(message.trim())}
        />
      </Stack>
    </ConfirmDialog>
  );
}

export function CancelForChangesDialog({ reservation, onClose }: ActionDialogProps): ReactNode {
  const amount = refundTerms('cancelForChanges', reservation, useNow())?.amount ?? 0;
  const refund = formatMoney(amount);
  const paid = formatMoney(reservation.total);
  return (
    <ConfirmDialog
      title={t`Annullare per troppi spostamenti?`}
      confirmLabel={t`Annulla e rimborsa ${refund}`}
      danger
      onConfirm={() => api.call('POST /reservations/:id/cancellationForChanges', { params: { id: reservation._id } })}
      onClose={onClose}
    >
      {t`Hai già concesso uno spostamento. Il cliente riceve il ${LATE_REFUND_PERCENT}% dei ${paid} pagati, cioè ${refund}. Non si può tornare indietro.`}
      <RefundWarning saleId={reservation._id} amount={amount} />
    </ConfirmDialog>
  );
}
