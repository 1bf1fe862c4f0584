import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Reservation } from '#contract/models/reservation.ts';
import * as pages from '#domain/pages.ts';
import { displayState } from '#domain/reservation.ts';
import { fullName } from '#domain/wording.ts';
import { modeLabel } from '#renderer/entities/professional/modes.tsx';
import { formatMoment, formatTimes } from '#renderer/ui/format.ts';
import { Row } from '#renderer/ui/layout.tsx';
import linkStyles from '#renderer/ui/link-card.module.css';
import { attendeeLabel } from './attendee.ts';
import { reasonLabel } from './cancellation.tsx';
import styles from './reservation.module.css';
import { StatePill } from './state-pill.tsx';

const ADDRESS_SHOWN = 180;

interface Props {
  reservation: Reservation;
  /** By default its detail or, while it is unpaid, its checkout. */
  to?: string;
  /** For a list that is all of one day. */
  withoutDate?: boolean;
  children?: ReactNode;
}

/** One of the customer's appointments in a list. */
export function ReservationCard({ reservation, to, withoutDate, children }: Props): ReactNode {
  const { _id, from, mode, address, state, cancellationReason } = reservation;
  const place = address.length > ADDRESS_SHOWN ? `${address.slice(0, ADDRESS_SHOWN)}…` : address;
  return (
    <Link
      to={to ?? (state === 'held' ? pages.checkout(_id) : pages.appointment(_id))}
      className={`${linkStyles.card} ${styles.card}`}
      data-state={displayState(reservation)}
    >
      {!withoutDate && (
        <span className={styles.date}>
          {formatMoment(from, { weekday: 'short' })} <strong>{formatMoment(from, { day: 'numeric' })}</strong>{' '}
          {formatMoment(from, { month: 'short' })}
        </span>
      )}
      <div className={styles.details}>
        <strong>{reservation.materializedService.name}</strong>
        <span>
          {formatTimes(reservation)} · {fullName(reservation.professional)}
        </span>
        {reservation.relativeId && <span>{attendeeLabel(reservation)}</span>}
        <small className="muted">
          {modeLabel(mode)} · {place}
        </small>
        <Row gap={2} className={styles.notes}>
          <StatePill reservation={reservation} />
          {state === 'held' && (
            <small>
              <strong>{t`Completa il pagamento`}</strong>
            </small>
          )}
          {cancellationReason && <small className="muted">{reasonLabel(cancellationReason)}</small>}
          {children}
        </Row>
      </div>
    </Link>
  );
}
