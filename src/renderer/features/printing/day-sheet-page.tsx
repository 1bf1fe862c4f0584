import { Switch } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import * as pages from '#domain/pages.ts';
import { dayOf } from '#domain/time.ts';
import { useNow } from '#renderer/api/config.ts';
import { useDayReservations } from '#renderer/entities/agenda/use-day-reservations.ts';
import { useAgendaReach } from '#renderer/entities/sync/copy-limits.tsx';
import { LoadedFromCopy, useIsBeyondCopy } from '#renderer/entities/sync/unavailable.tsx';
import { DayStepper } from '#renderer/ui/calendar/day-stepper.tsx';
import { queryDay } from '#renderer/ui/calendar/query-day.ts';
import { formatDate } from '#renderer/ui/format.ts';
import { Row } from '#renderer/ui/layout.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { withQuery } from '#renderer/ui/paths.ts';
import { useQueryState } from '#renderer/ui/use-query-state.ts';
import { DaySheet } from './day-sheet.tsx';
import { PrintButtons } from './paper.tsx';

export default function DaySheetPage(): ReactNode {
  const [address, change] = useQueryState();
  const now = useNow();
  const day = queryDay(address.get('day')) ?? dayOf(now);
  const withNotes = address.has('notes');
  const reservations = useDayReservations(day);
  const isBeyond = useIsBeyondCopy(reservations);

  return (
    <Page
      title={t`Stampa la giornata`}
      back={withQuery(pages.agenda, { day: formatDate(day) })}
      actions={
        <PrintButtons fileName={`premura-agenda-${day}.pdf`} ready={reservations.data !== undefined && !isBeyond} />
      }
    >
      <Row spread>
        <DayStepper day={day} onChange={(next) => change({ day: formatDate(next) })} />
        {/* Off at first: notes may hold health data, and paper gets left on a desk. */}
        <Switch
          label={t`Includi le note degli appuntamenti`}
          checked={withNotes}
          onChange={(_, { checked }) => change({ notes: checked ? 'on' : undefined })}
        />
      </Row>
      <LoadedFromCopy beyond={useAgendaReach()} query={reservations} rows={6}>
        {(all) => (
          <DaySheet day={day} reservations={all.filter(({ isCancelled }) => !isCancelled)} withNotes={withNotes} />
        )}
      </LoadedFromCopy>
    </Page>
  );
}
