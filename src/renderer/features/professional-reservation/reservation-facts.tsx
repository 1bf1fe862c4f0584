import {
  CalendarLtr20Regular,
  Clock20Regular,
  LockClosed20Regular,
  Note20Regular,
  People20Regular,
} from '@fluentui/react-icons';
import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Reservation } from '#contract/models/reservation.ts';
import * as pages from '#domain/pages.ts';
import { formatDuration, fullName } from '#domain/wording.ts';
import { agendaPath } from '#renderer/entities/agenda/paths.ts';
import { Timeline } from '#renderer/entities/case/timeline.tsx';
import { DirectionsLink } from '#renderer/entities/place/directions-link.tsx';
import { ModeIcon, modeLabel } from '#renderer/entities/professional/modes.tsx';
import { PhoneFact } from '#renderer/entities/reservation/phone-fact.tsx';
import { MissingNotes } from '#renderer/entities/sync/copy-limits.tsx';
import { Avatar } from '#renderer/ui/avatar.tsx';
import { Fact, Facts } from '#renderer/ui/facts.tsx';
import { formatDay, formatTimes, formatWhen } from '#renderer/ui/format.ts';
import { Card, Row } from '#renderer/ui/layout.tsx';
import styles from './reservation.module.css';
import { useClientOf } from '#renderer/entities/agenda/use-client-of.ts';

interface Props {
  reservation: Reservation;
}

/** Who, what, when and where, as the professional sees it. */
export function ReservationFacts({ reservation }: Props): ReactNode {
  const { buyer, clientId, materializedService: service, mode, address, from, additionalInfo } = reservation;
  const name = clientId ? fullName(buyer) : t`Orario trattenuto`;
  const client = useClientOf(reservation);
  const phone = buyer.phoneNumber ?? client?.phoneNumber;
  const visits = plural(buyer.purchasedServicesCount, {
    0: 'Ancora nessuna visita svolta con te',
    one: '# visita svolta con te',
    other: '# visite svolte con te',
  });
  return (
    <Card as="section" aria-label={t`Riepilogo`}>
      <div className={styles.client}>
        {clientId && <Avatar name={name} picture={buyer.profilePicFileId?.thumbnail.medium} size={56} />}
        <div>
          <h2>{name}</h2>
          <Row gap={2}>
            <small className="muted">{clientId ? visits : t`Nome e dettagli arrivano con la conferma.`}</small>
            {client && (
              <small>
                <Link to={pages.client(client._id)}>{t`Scheda cliente`}</Link>
              </small>
            )}
          </Row>
        </div>
      </div>
      <hr />
      <Facts>
        <Fact icon={<CalendarLtr20Regular />} label={t`Quando`}>
          <p className="sentence">
            {formatDay(from)}, {formatTimes(reservation)}
          </p>
          <Link to={agendaPath(from)}>{t`Vedi in agenda`}</Link>
        </Fact>
        <Fact icon={<Clock20Regular />} label={t`Servizio`}>
          {service.name} · {formatDuration(service.duration)}
        </Fact>
        <Fact icon={<ModeIcon mode={mode} />} label={modeLabel(mode)}>
          <p>{address || (clientId ? t`Indirizzo non indicato` : '—')}</p>
          {mode === 'home' && address && <DirectionsLink address={address} />}
        </Fact>
        {reservation.bookedBy && (
          <Fact icon={<People20Regular />} label={t`Chi prenota e paga`}>
            {fullName(reservation.bookedBy)}
          </Fact>
        )}
        {phone && <PhoneFact phone={phone} />}
        {additionalInfo && (
          <Fact icon={<Note20Regular />} label={t`Note`}>
            <p className="written">{additionalInfo}</p>
          </Fact>
        )}
        {client?.notes && (
          <Fact icon={<LockClosed20Regular />} label={t`Note private`}>
            <p className="written">{client.notes}</p>
          </Fact>
        )}
      </Facts>
      <MissingNotes />
    </Card>
  );
}

export function History({ reservation: { movingHistory, performedService, origin } }: Props): ReactNode {
  const moves = {
    customerRequest: t`Spostato su richiesta del cliente`,
    customerSelf: t`Spostato dal cliente`,
    professional: t`Spostato da te`,
  };
  const events = [
    { at: performedService.createdAt, text: origin === 'direct' ? t`Inserito da te` : t`Prenotato su Premura` },
    ...movingHistory.map(({ at, kind, from, newFrom }) => {
      const [before, after] = [formatWhen(from), formatWhen(newFrom)];
      return { at, text: moves[kind], detail: t`Da ${before} a ${after}` };
    }),
    ...(performedService.timestamp ? [{ at: performedService.timestamp, text: t`Svolto` }] : []),
  ];
  return <Timeline events={events} />;
}
