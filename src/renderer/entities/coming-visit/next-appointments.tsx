import { ArrowRepeatAll24Regular, ChevronRight20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { VisitToRepeat } from '#contract/models/overview.ts';
import { mayYetHappen } from '#domain/reservation.ts';
import { fullName } from '#domain/wording.ts';
import { useApi } from '#renderer/api/queries.ts';
import { bookingPath } from '#renderer/entities/slot/start-checkout.ts';
import { formatMoment, formatTime } from '#renderer/ui/format.ts';
import linkStyles from '#renderer/ui/link-card.module.css';
import styles from './coming-visit.module.css';
import { isUnanswered, useIsSilent, useKeptVisits } from './kept-visits.ts';
import { VisitTile } from './visit-tile.tsx';

function AgainTile({ visit }: { visit: VisitToRepeat }): ReactNode {
  const name = visit.relative?.firstName;
  // A phone cuts the line short, and whom it is for matters most.
  const details = [name && t`Per ${name}`, fullName(visit.professional), visit.mode === 'home' && t`A domicilio`];
  return (
    <Link
      to={bookingPath({ ...visit, relativeId: visit.relative?._id })}
      className={`${linkStyles.card} ${styles.tile}`}
    >
      <span className={`${styles.arch} ${styles.again}`}>
        <ArrowRepeatAll24Regular />
      </span>
      <span className={styles.text}>
        <small className={styles.caption}>{t`Prenota di nuovo`}</small> <strong>{visit.serviceName}</strong>{' '}
        <small className="muted">{details.filter(Boolean).join(' · ')}</small>
      </span>
      <ChevronRight20Regular />
    </Link>
  );
}

function lastRead(readAt: number): string {
  const when = `${formatMoment(readAt, { day: 'numeric', month: 'short' })}, ${formatTime(readAt)}`;
  return t`Senza connessione · ${when}`;
}

/** For Home's hero. It lies over the picture, so that nothing moves when it arrives. */
export default function NextAppointments(): ReactNode {
  const overview = useApi('GET /reservations/overview');
  const kept = useKeptVisits();
  const copy = useIsSilent(overview) || isUnanswered(overview) ? kept : undefined;
  const { data } = overview;
  const visits = copy?.visits ?? data?.coming ?? [];
  // An installed app wakes with an answer that is days old. The copy's clock has run since.
  const now = kept?.now ?? Date.parse(data?.now ?? '');
  const next = visits.find(({ state, to }) => mayYetHappen(state) && now < Date.parse(to));
  const again = !copy && data?.again;
  if (!next && !again) return null;
  return (
    <section className={styles.overHero} aria-label={t`In programma`}>
      {next && <VisitTile visit={next} caption={copy ? lastRead(copy.readAt) : t`Prossimo appuntamento`} />}
      {again && <AgainTile visit={again} />}
    </section>
  );
}
