import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { TillDay } from '#contract/models/till.ts';
import { yearOf } from '#domain/calendar.ts';
import * as pages from '#domain/pages.ts';
import { dayOf } from '#domain/time.ts';
import { fullName } from '#domain/wording.ts';
import { useNow } from '#renderer/api/config.ts';
import { useApi } from '#renderer/api/queries.ts';
import { LoadedFromCopy, useIsBeyondCopy } from '#renderer/entities/sync/unavailable.tsx';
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
import { useMe } from '#renderer/entities/workspace/use-me.ts';
import { queryDay } from '#renderer/ui/calendar/query-day.ts';
import { formatDate, formatDay, formatMoney, formatTime } from '#renderer/ui/format.ts';
import { Page } from '#renderer/ui/page.tsx';
import { withQuery } from '#renderer/ui/paths.ts';
import styles from './paper.module.css';
import { Letterhead, Paper, PrintButtons } from './paper.tsx';
import { SyncNote, useAsOf } from './sync-note.tsx';

function Method({ takings, method, total, corrected }: { takings: TillDay } & TillDay['methods'][number]): ReactNode {
  const label = methodLabel(method);
  return (
    <tbody>
      <tr className={styles.group}>
        <th colSpan={3} scope="rowgroup">
          {label} <span className="muted">{correctedNote(corrected)}</span>
        </th>
        <th className={styles.amount}>{formatMoney(total)}</th>
      </tr>
      {takings.lines
        .filter((line) => line.method === method && isCounted(line))
        .map((line) => (
          <tr key={line.paymentId}>
            <td className={styles.tight}>{formatTime(line.at)}</td>
            <td>{line.clientName}</td>
            <td>
              {lineSubject(line)} <WaitingMark id={line.paymentId} />
            </td>
            <td className={styles.amount}>{formatMoney(line.amount)}</td>
          </tr>
        ))}
    </tbody>
  );
}

function Closing({ takings }: { takings: TillDay }): ReactNode {
  const { day, total, unmarked } = takings;
  const me = useMe().data;
  const { date, time } = useAsOf('desk');
  const name = me ? fullName(me) : '';
  return (
    <Paper
      label={t`Anteprima di stampa`}
      footer={t`Cassa aggiornata al ${date}, ore ${time}. Non è un documento fiscale.`}
    >
      <Letterhead kind={t`Chiusura di cassa · ${name}`} title={`${formatDay(day)} ${yearOf(day)}`} />
      <SyncNote place={['tillDays', day]} />
      <table className={styles.table}>
        <thead>
          <tr>
            <th scope="col">{t`Orario`}</th>
            <th scope="col">{t`Cliente`}</th>
            <th scope="col">{t`Servizio`}</th>
            <th scope="col" className={styles.amount}>{t`Importo`}</th>
          </tr>
        </thead>
        {methodsOf(takings).map((each) => (
          <Method key={each.method} takings={takings} {...each} />
        ))}
        <tbody>
          <tr className={styles.total}>
            <th colSpan={3} scope="row">{t`Totale in cassa`}</th>
            <td className={styles.amount}>{formatMoney(total)}</td>
          </tr>
        </tbody>
      </table>
      <section className={styles.notes}>
        <p>{onlineNote(takings)}</p>
        {unmarked > 0 && <p>{unmarkedNote(takings)}</p>}
      </section>
    </Paper>
  );
}

export default function TillClosingPage(): ReactNode {
  const now = useNow();
  const day = queryDay(useSearchParams()[0].get('day')) ?? dayOf(now);
  const takings = useApi('GET /till', { query: { day } });
  const isBeyond = useIsBeyondCopy(takings);
  return (
    <Page
      title={t`Chiusura del giorno`}
      back={withQuery(pages.till, { day: formatDate(day) })}
      actions={<PrintButtons fileName={`premura-cassa-${day}.pdf`} ready={takings.data !== undefined && !isBeyond} />}
    >
      <LoadedFromCopy beyond={t`Offline ci sono solo gli incassi dell’ultima settimana.`} query={takings} rows={6}>
        {(loaded) => <Closing takings={loaded} />}
      </LoadedFromCopy>
    </Page>
  );
}
