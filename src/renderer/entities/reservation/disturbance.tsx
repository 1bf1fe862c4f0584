import { Button } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import type { Reservation } from '#contract/models/reservation.ts';
import { isDisturbed } from '#domain/cancellation.ts';
import { can } from '#domain/life-cycle.ts';
import * as pages from '#domain/pages.ts';
import type { Disturbance, ReservationFacts } from '#domain/reservation.ts';
import { api } from '#renderer/api/api.ts';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { ConfirmDialog } from '#renderer/ui/confirm-dialog.tsx';
import { formatWhen } from '#renderer/ui/format.ts';
import { Row, Stack } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { toast } from '#renderer/ui/toast.ts';
import { CancellationTerms } from './cancellation.tsx';

interface Props {
  reservation: Reservation;
  now: number;
}

/** Why the customer keeps the full refund, to follow "perché". */
export function causeOf({ disturbances = [] }: Pick<ReservationFacts, 'disturbances'>): string {
  const causes: Record<Disturbance, string> = {
    proposal: t`il professionista ti aveva proposto altri orari`,
    shopMoved: t`lo studio ha cambiato sede`,
    unanswered: t`la tua richiesta di spostamento non ha avuto risposta in tempo`,
    suspension: t`il professionista non è più disponibile su Premura`,
  };
  return causes[disturbances.at(-1) ?? 'proposal'];
}

function KeepVisitDialog({ reservation, onClose }: { reservation: Reservation; onClose: () => void }): ReactNode {
  const { _id: id, from, disturbances } = reservation;
  const when = formatWhen(from);
  async function keep(): Promise<void> {
    await api.call('POST /reservations/:id/attendance', { params: { id } });
    toast(t`Appuntamento confermato`);
  }
  return (
    <ConfirmDialog title={t`Confermi che ci sarai?`} confirmLabel={t`Confermo`} onConfirm={keep} onClose={onClose}>
      <Stack>
        <p>{t`Avvisiamo il professionista che ti aspetta ${when}. Da ora valgono queste condizioni:`}</p>
        <CancellationTerms {...reservation} disturbances={disturbances.filter((cause) => cause !== 'proposal')} />
      </Stack>
    </ConfirmDialog>
  );
}

function WithdrawnProposal({ reservation }: Props): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const when = formatWhen(reservation.from);
  return (
    <Notice tone="warning" title={t`Il professionista può di nuovo riceverti`}>
      <Stack gap={3}>
        <p>
          {reservation.paysAtShop
            ? t`Ha ritirato la proposta di altri orari: l’appuntamento resta ${when}.`
            : t`Ha ritirato la proposta di altri orari: l’appuntamento resta ${when}. Finché non confermi puoi annullare con il rimborso completo, fino all’inizio.`}
        </p>
        <Row>
          <Button appearance="primary" onClick={() => setAsking(true)}>{t`Ci sarò`}</Button>
          <ButtonLink to={pages.cancellation(reservation._id)}>
            {reservation.paysAtShop ? t`Annulla prenotazione` : t`Annulla e rimborsami`}
          </ButtonLink>
        </Row>
      </Stack>
      {isAsking && <KeepVisitDialog reservation={reservation} onClose={() => setAsking(false)} />}
    </Notice>
  );
}

/** For the customer of an appointment that the professional has disturbed. An open proposal speaks for itself. */
export function DisturbanceNotice({ reservation, now }: Props): ReactNode {
  if (!isDisturbed(reservation) || reservation.moveState === 'proposed') return null;
  if (can('keepVisit', reservation, now)) return <WithdrawnProposal reservation={reservation} now={now} />;
  if (reservation.paysAtShop) return null;
  const cause = causeOf(reservation);
  return can('cancelAsCustomer', reservation, now) ? (
    <Notice title={t`Puoi annullare gratis fino all’inizio`}>{t`Ti rimborsiamo tutto, perché ${cause}.`}</Notice>
  ) : (
    now < Date.parse(reservation.to) && (
      <Notice title={t`Se la visita non si svolge, ti rimborsiamo tutto`}>
        {t`Non paghi nulla, perché ${cause}. Potrai segnalarlo qui, alla fine dell’orario prenotato.`}
      </Notice>
    )
  );
}
