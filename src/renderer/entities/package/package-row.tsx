import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Package } from '#contract/models/package.ts';
import * as pages from '#domain/pages.ts';
import { WaitingMark } from '#renderer/entities/sync/waiting-mark.tsx';
import { formatMoney } from '#renderer/ui/format.ts';
import { Row } from '#renderer/ui/layout.tsx';
import { LinkRow } from '#renderer/ui/link-list.tsx';
import { Pill } from '#renderer/ui/notice.tsx';
import styles from './package.module.css';
import { leftIn, tallyOf } from './wording.ts';

const ROOMY_SESSIONS = 24;

/** One mark for each session. The words beside it say the same. */
export function Meter({ sold: { used, booked, remaining } }: { sold: Package }): ReactNode {
  const length = used + remaining;
  const kindOf = (index: number): string | undefined =>
    index < used ? 'used' : index < used + booked ? 'booked' : undefined;
  return (
    <span aria-hidden className={styles.meter} data-dense={length > ROOMY_SESSIONS || undefined}>
      {Array.from({ length }, (_, index) => (
        <span key={index} data-is={kindOf(index)} />
      ))}
    </span>
  );
}

interface RowProps {
  sold: Package;
  /** After its client, among several clients' packages. */
  named?: boolean;
  /** Where no list of bills says it already. */
  withDebt?: boolean;
}

export function PackageRow({ sold, named, withDebt }: RowProps): ReactNode {
  const owed = formatMoney(sold.owed);
  return (
    <LinkRow
      to={pages.clientPackage(sold._id)}
      title={named ? `${sold.clientName} · ${sold.serviceName}` : sold.serviceName}
      detail={
        <>
          <Meter sold={sold} />
          {tallyOf(sold)}
          <Row as="span" gap={2} className={styles.pills}>
            <WaitingMark id={sold._id} />
            {named && sold.isEnding && <Pill tone="accent">{leftIn(sold)}</Pill>}
            {withDebt && sold.owed > 0 && <Pill tone="warning">{t`Da incassare: ${owed}`}</Pill>}
          </Row>
        </>
      }
    />
  );
}
