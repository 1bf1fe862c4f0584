import { Money24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { TillDay, TillLine } from '#contract/models/till.ts';
import { agendaPath } from '#renderer/entities/agenda/paths.ts';
import { UnsettledNotice } from '#renderer/entities/conflict/unsettled.tsx';
import { WaitingMark } from '#renderer/entities/sync/waiting-mark.tsx';
import {
  correctedNote,
  isCounted,
  lineSubject,
  methodsOf,
  onlineNote,
  unmarkedNote,
} from '#renderer/entities/till/closing.ts';
import { methodLabel } from '#renderer/entities/till/methods.tsx';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { formatMoney, formatTime } from '#renderer/ui/format.ts';
import { LinkList, LinkRow } from '#renderer/ui/link-list.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { Empty } from '#renderer/ui/states.tsx';
import styles from './till.module.css';

const detailOf = (line: TillLine): string =>
  [formatTime(line.at), methodLabel(line.method), lineSubject(line)].join(' · ');

function Totals({ takings }: { takings: TillDay }): ReactNode {
  return (
    <dl className={styles.totals}>
      <div>
        <dt>{t`Totale in cassa`}</dt>
        <dd className={styles.figure}>{formatMoney(takings.total)}</dd>
      </div>
      {methodsOf(takings).map(({ method, total, corrected }) => (
        <div key={method}>
          <dt>{methodLabel(method)}</dt>
          <dd className={styles.figure}>{formatMoney(total)}</dd>
          {corrected !== 0 && <dd className="muted">{correctedNote(corrected)}</dd>}
        </div>
      ))}
    </dl>
  );
}

export function Takings({ takings, onOpen }: { takings: TillDay; onOpen: (billId: string) => void }): ReactNode {
  const counted = takings.lines.filter(isCounted);
  const voided = takings.lines.filter((line) => !isCounted(line));
  const voidedCount = voided.length;
  return (
    <>
      <Totals takings={takings} />
      <UnsettledNotice place={['tillDays', takings.day]} />
      {takings.unmarked > 0 && (
        <Notice tone="warning" action={<ButtonLink to={agendaPath(takings.day)}>{t`Vedi in agenda`}</ButtonLink>}>
          {unmarkedNote(takings)}
        </Notice>
      )}
      {counted.length === 0 ? (
        <Empty title={t`Nessun movimento`} icon={<Money24Regular />}>
          {t`Quando segni un appuntamento come svolto, l’incasso compare qui.`}
        </Empty>
      ) : (
        <LinkList>
          {counted.map((line) => (
            <LinkRow
              key={line.paymentId}
              title={line.clientName}
              detail={
                <>
                  {detailOf(line)} <WaitingMark id={line.paymentId} />
                </>
              }
              aside={<strong className={styles.amount}>{formatMoney(line.amount)}</strong>}
              onClick={() => onOpen(line.billId)}
            />
          ))}
        </LinkList>
      )}
      {takings.online !== 0 && <p className="muted">{onlineNote(takings)}</p>}
      {voidedCount > 0 && (
        <details className={styles.voided}>
          <summary>{t`Movimenti corretti o eliminati (${voidedCount})`}</summary>
          <ul>
            {voided.map((line) => (
              <li key={line.paymentId}>
                {line.clientName} · {detailOf(line)} · <s>{formatMoney(line.amount)}</s>{' '}
                <WaitingMark id={line.paymentId} />
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
