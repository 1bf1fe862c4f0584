import { CalendarLtr20Regular, Clock20Regular, Person20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Mode } from '#domain/reservation.ts';
import { MINUTE } from '#domain/time.ts';
import { formatDuration, fullName } from '#domain/wording.ts';
import { DirectionsLink } from '#renderer/entities/place/directions-link.tsx';
import { ModeIcon, modeLabel } from '#renderer/entities/professional/modes.tsx';
import { type NamedProfessional, ProfessionalLink } from '#renderer/entities/professional/professional-link.tsx';
import { Fact, Facts } from '#renderer/ui/facts.tsx';
import { formatDay, formatTimes } from '#renderer/ui/format.ts';
import { Card } from '#renderer/ui/layout.tsx';
import styles from './reservation.module.css';

/** A reservation fits, and so does one that is still being chosen. */
interface Summarised {
  professional: NamedProfessional;
  materializedService: { name: string; duration: number };
  mode: Mode;
  address: string | undefined;
  from: string | undefined;
  relativeId?: string;
  buyer?: { firstName: string; lastName: string };
}

interface Props {
  reservation: Summarised;
  withDirections?: boolean;
  /** One more `Fact`. The phone's comes this way, so that checkout need not load its formatter. */
  contact?: ReactNode;
  children?: ReactNode;
}

/** Who, what, when and where, as the customer sees it. */
export function ReservationSummary({ reservation, withDirections, contact, children }: Props): ReactNode {
  const { professional, materializedService: service, mode, address, from } = reservation;
  return (
    <Card as="section" aria-label={t`Riepilogo`}>
      <ProfessionalLink professional={professional} />
      <hr />
      <Facts>
        {reservation.relativeId && reservation.buyer && (
          <Fact icon={<Person20Regular />} label={t`Per chi è`}>
            {fullName(reservation.buyer)}
          </Fact>
        )}
        <Fact icon={<Clock20Regular />} label={`${t`Servizio`} · ${formatDuration(service.duration)}`}>
          {service.name}
        </Fact>
        {from && (
          <Fact icon={<CalendarLtr20Regular />} label={t`Quando`}>
            <p className="sentence">
              {formatDay(from)},{' '}
              <span className={styles.times}>
                {formatTimes({ from, to: Date.parse(from) + service.duration * MINUTE })}
              </span>
            </p>
          </Fact>
        )}
        <Fact icon={<ModeIcon mode={mode} />} label={modeLabel(mode)}>
          <p>{address ?? t`All’indirizzo che indicherai`}</p>
          {withDirections && address && mode === 'store' && <DirectionsLink address={address} />}
        </Fact>
        {contact}
      </Facts>
      {children}
    </Card>
  );
}
