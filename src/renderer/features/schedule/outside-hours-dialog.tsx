import { Button } from '@fluentui/react-components';
import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Reservation } from '#contract/models/reservation.ts';
import * as pages from '#domain/pages.ts';
import { clientLabel } from '#renderer/entities/agenda/client-label.ts';
import { formatWhen } from '#renderer/ui/format.ts';
import { Row } from '#renderer/ui/layout.tsx';
import { LinkList, LinkRow } from '#renderer/ui/link-list.tsx';
import { Modal } from '#renderer/ui/modal.tsx';

export function OutsideHoursDialog({
  reservations,
  onClose,
}: {
  reservations: Reservation[];
  onClose: () => void;
}): ReactNode {
  const count = reservations.length;
  return (
    <Modal
      title={plural(count, {
        one: '# appuntamento è fuori dai tuoi orari',
        other: '# appuntamenti sono fuori dai tuoi orari',
      })}
      onClose={onClose}
    >
      <p>{t`Cambiare gli orari non tocca le prenotazioni. Se non puoi esserci, apri l’appuntamento per spostarlo o annullarlo.`}</p>
      <LinkList>
        {reservations.map(({ _id, state, from, buyer, materializedService }) => (
          <LinkRow
            key={_id}
            to={pages.reservation(_id)}
            title={formatWhen(from)}
            detail={`${clientLabel({ state, buyer })} · ${materializedService.name}`}
          />
        ))}
      </LinkList>
      <Row>
        <Button appearance="primary" onClick={onClose}>{t`Ho capito`}</Button>
      </Row>
    </Modal>
  );
}
