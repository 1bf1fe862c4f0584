import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Clash, Occupant } from '#contract/desktop/conflicts.ts';
import * as pages from '#domain/pages.ts';
import { Row } from '#renderer/ui/layout.tsx';
import { Pill } from '#renderer/ui/notice.tsx';
import styles from './conflicts.module.css';
import { formatSpan } from '#renderer/entities/conflict/deed-words.ts';

function kindLabel({ kind }: Occupant): string {
  const labels = {
    direct: t`Prenotazione diretta`,
    online: t`Prenotato online`,
    paid: t`Pagato online: tiene il suo orario`,
    paying: t`In attesa di pagamento`,
  };
  return labels[kind];
}

export function InTheWay({ clash }: { clash: Clash }): ReactNode {
  return (
    <ul className={styles.inTheWay} aria-label={t`Già in agenda`}>
      {clash.inTheWay.map((visit) => (
        <Row as="li" key={visit.reservationId} gap={2} spread>
          <span>
            <Link to={pages.reservation(visit.reservationId)}>{visit.who || t`Un cliente`}</Link>
            {` · ${visit.service} · ${formatSpan(visit)}`}
          </span>
          <Pill tone={visit.kind === 'paid' ? 'info' : 'neutral'}>{kindLabel(visit)}</Pill>
        </Row>
      ))}
    </ul>
  );
}
