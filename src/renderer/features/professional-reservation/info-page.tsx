import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import * as pages from '#domain/pages.ts';
import { useReservation } from '#renderer/entities/agenda/agenda-reads.ts';
import { EntryPill } from '#renderer/entities/agenda/entry-pill.tsx';
import { agendaPath } from '#renderer/entities/agenda/paths.ts';
import { LoadedRecord, UnsettledNotice } from '#renderer/entities/conflict/unsettled.tsx';
import { WaitingMark } from '#renderer/entities/sync/waiting-mark.tsx';
import { VisitDiary } from '#renderer/entities/visit-note/visit-diary.tsx';
import { ClashNotice } from '#renderer/entities/busy-calendar/clash-notice.tsx';
import { DrawOffer, SessionCard } from '#renderer/entities/package/session-card.tsx';
import { Stack } from '#renderer/ui/layout.tsx';
import { Notice, Pill } from '#renderer/ui/notice.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Actions } from './actions.tsx';
import { Money } from './money.tsx';
import { News } from './news.tsx';
import { OtherDebts } from './other-debts.tsx';
import { History, ReservationFacts } from './reservation-facts.tsx';
import styles from './reservation.module.css';

/** A notification opens the same screen under the heading of its `news`, with the reservation as it is now. */
export default function InfoPage({ news }: { news?: 'new' | 'change' | 'delete' }): ReactNode {
  const { id = '' } = useParams();
  const titles = { new: t`Nuova prenotazione`, change: t`Richiesta di spostamento`, delete: t`Prenotazione annullata` };
  const title = news ? titles[news] : t`Appuntamento`;
  return (
    <LoadedRecord id={id} query={useReservation(id)} pageTitle={title}>
      {(reservation) => (
        <Page
          title={title}
          back={news ? pages.workspaceNotifications : agendaPath(reservation.from)}
          actions={
            <>
              <WaitingMark id={reservation._id} />
              {reservation.seriesId && <Pill>{t`Ogni settimana`}</Pill>}
              <EntryPill entry={reservation} />
            </>
          }
        >
          {news === 'change' && reservation.moveState === 'none' && (
            <Notice>{t`Questa richiesta non è più aperta.`}</Notice>
          )}
          <UnsettledNotice place={['ids', reservation._id]} />
          <News reservation={reservation} />
          <ClashNotice id={id} />
          <div className={styles.columns}>
            <ReservationFacts reservation={reservation} />
            <Stack>
              <Actions reservation={reservation} />
              <OtherDebts reservation={reservation} />
              {reservation.package && <SessionCard reservation={reservation} session={reservation.package} />}
              <Money reservation={reservation} />
              <DrawOffer reservation={reservation} />
            </Stack>
            <Stack>
              <VisitDiary reservation={reservation} />
              <History reservation={reservation} />
            </Stack>
          </div>
        </Page>
      )}
    </LoadedRecord>
  );
}
