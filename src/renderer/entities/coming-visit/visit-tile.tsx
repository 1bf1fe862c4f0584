import { ChevronRight20Regular, QrCode24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { ComingVisit } from '#contract/models/overview.ts';
import * as pages from '#domain/pages.ts';
import { isLive } from '#domain/reservation.ts';
import { fullName } from '#domain/wording.ts';
import { formatMoment, formatTime } from '#renderer/ui/format.ts';
import linkStyles from '#renderer/ui/link-card.module.css';
import styles from './coming-visit.module.css';

/** What is not as it was booked, if anything. */
export function newsOf({ state, moveState, hasOldAddress }: ComingVisit): string | undefined {
  if (!isLive(state)) return t`Annullato`;
  if (state === 'held') return t`Completa il pagamento`;
  if (state === 'performed') return t`Svolto`;
  if (state === 'noShow') return t`Assenza`;
  if (moveState !== 'none') return moveState === 'requested' ? t`Spostamento richiesto` : t`Nuovi orari proposti`;
  return hasOldAddress ? t`Luogo da confermare` : undefined;
}

export function VisitTile({ visit, caption }: { visit: ComingVisit; caption?: string }): ReactNode {
  const { _id, from, state, relativeId } = visit;
  const news = newsOf(visit);
  const name = visit.buyer.firstName;
  return (
    <Link
      to={state === 'held' ? pages.checkout(_id) : pages.appointment(_id)}
      className={`${linkStyles.card} ${styles.tile}`}
      data-state={state}
    >
      <span className={styles.arch}>
        {formatMoment(from, { weekday: 'short' })} <strong>{formatMoment(from, { day: 'numeric' })}</strong>{' '}
        {formatMoment(from, { month: 'short' })}
      </span>{' '}
      <span className={styles.text}>
        {(news ?? caption) && <small className={news ? styles.news : styles.caption}>{news ?? caption}</small>}{' '}
        <strong>
          {formatTime(from)} · {visit.materializedService.name}
        </strong>{' '}
        <small className="muted">
          {relativeId && `${t`Per ${name}`} · `}
          {fullName(visit.professional)}
        </small>
      </span>
      {visit.qrCode ? <QrCode24Regular /> : <ChevronRight20Regular />}
    </Link>
  );
}
