import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Reservation } from '#contract/models/reservation.ts';
import { yearOf } from '#domain/calendar.ts';
import { LAST_SESSIONS, type PackageSession } from '#domain/packages.ts';
import { formatPhone } from '#domain/phone.ts';
import { isPaidAtShop } from '#domain/till.ts';
import type { Day } from '#domain/time.ts';
import { fullName } from '#domain/wording.ts';
import { clientLabel } from '#renderer/entities/agenda/client-label.ts';
import { sessionLabel } from '#renderer/entities/package/wording.ts';
import { modeLabel } from '#renderer/entities/professional/modes.tsx';
import { MissingNotes } from '#renderer/entities/sync/copy-limits.tsx';
import { WaitingMark } from '#renderer/entities/sync/waiting-mark.tsx';
import { formatDay, formatMoney, formatTime } from '#renderer/ui/format.ts';
import styles from './paper.module.css';
import { Letterhead, Paper } from './paper.tsx';
import { SyncNote, useAsOf } from './sync-note.tsx';

function paymentOf(reservation: Reservation): string {
  const { state, total, till } = reservation;
  if (state === 'noShow') return t`Assenza`;
  if (state === 'held') return t`In attesa di pagamento`;
  if (reservation.package) return t`Pacchetto`;
  if (!isPaidAtShop(reservation)) return t`Pagato online`;
  const owed = till?.owed ?? (state === 'performed' ? 0 : total);
  if (owed <= 0) return till?.paid === 0 ? t`Gratuito` : t`Incassato`;
  const rest = formatMoney(owed);
  return owed < total ? t`Da incassare: ${rest}` : t`Da incassare`;
}

/** The last ones are the moment to speak of the next package. */
function SessionNote({ session }: { session: PackageSession }): ReactNode {
  const after = session.of - (session.number ?? 0);
  return (
    <strong>
      {sessionLabel(session)}
      {after < LAST_SESSIONS && ` · ${after === 0 ? t`l’ultima` : t`la penultima`}`}
    </strong>
  );
}

function Appointment({ reservation, withNotes }: { reservation: Reservation; withNotes: boolean }): ReactNode {
  const { from, to, buyer, mode, address, additionalInfo } = reservation;
  const payer = reservation.bookedBy && fullName(reservation.bookedBy);
  return (
    <tr>
      <td className={styles.tight}>
        <strong>{formatTime(from)}</strong>
        <span className="muted">{formatTime(to)}</span>
      </td>
      <td style={{ width: '27%' }}>
        <strong>{clientLabel(reservation)}</strong>
        {payer && <span className="muted">{t`Prenotato da ${payer}`}</span>}
        {buyer.phoneNumber && <span>{formatPhone(buyer.phoneNumber)}</span>}
        <WaitingMark id={reservation._id} />
      </td>
      <td>
        <span>{reservation.materializedService.name}</span>
        {reservation.package && <SessionNote session={reservation.package} />}
        <span className="muted">
          {mode === 'home' && address ? `${modeLabel(mode)} · ${address}` : modeLabel(mode)}
        </span>
        {withNotes && additionalInfo && <em className="written">{additionalInfo}</em>}
      </td>
      <td className={styles.amount}>
        {!reservation.package && <span>{formatMoney(reservation.total)}</span>}
        <span className="muted">{paymentOf(reservation)}</span>
      </td>
      <td className={styles.tight}>
        {reservation.state === 'performed' ? t`Svolto` : <span className={styles.box} />}
      </td>
    </tr>
  );
}

interface DaySheetProps {
  day: Day;
  reservations: Reservation[];
  withNotes: boolean;
}

export function DaySheet({ day, reservations, withNotes }: DaySheetProps): ReactNode {
  const { date, time } = useAsOf('desk');
  const count = plural(reservations.length, { one: '# appuntamento', other: '# appuntamenti' });
  const [first] = reservations;
  return (
    <Paper label={t`Anteprima di stampa`} footer={t`Agenda aggiornata al ${date}, ore ${time}`}>
      <Letterhead
        kind={first ? `${fullName(first.professional)} · ${count}` : count}
        title={`${formatDay(day)} ${yearOf(day)}`}
      />
      <SyncNote place={['agendaDays', day]} />
      {withNotes && <MissingNotes />}
      {first ? (
        <table className={`${styles.table} ${styles.day}`}>
          <thead>
            <tr>
              <th scope="col">{t`Orario`}</th>
              <th scope="col">{t`Cliente`}</th>
              <th scope="col">{t`Servizio`}</th>
              <th scope="col" className={styles.amount}>{t`Pagamento`}</th>
              <th scope="col">{t`Svolto`}</th>
            </tr>
          </thead>
          <tbody>
            {reservations.map((reservation) => (
              <Appointment key={reservation._id} reservation={reservation} withNotes={withNotes} />
            ))}
          </tbody>
        </table>
      ) : (
        <p>{t`Nessun appuntamento in questo giorno`}</p>
      )}
    </Paper>
  );
}
