import { Button, Switch } from '@fluentui/react-components';
import { ChevronLeft20Regular, ChevronRight20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { addDays } from '#domain/calendar.ts';
import { PAGE_SIZE } from '#domain/limits.ts';
import * as pages from '#domain/pages.ts';
import { dayOf, singleDay } from '#domain/time.ts';
import { useNow } from '#renderer/api/config.ts';
import { useApi } from '#renderer/api/queries.ts';
import { salesPeriod } from '#renderer/entities/sales/period.ts';
import { queryDay } from '#renderer/ui/calendar/query-day.ts';
import { formatDate } from '#renderer/ui/format.ts';
import { Row } from '#renderer/ui/layout.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { withQuery } from '#renderer/ui/paths.ts';
import { Loaded } from '#renderer/ui/states.tsx';
import { useQueryState } from '#renderer/ui/use-query-state.ts';
import { DaySheet } from './day-sheet.tsx';
import { PrintButtons } from './paper.tsx';

export default function DaySheetPage(): ReactNode {
  const [address, change] = useQueryState();
  const now = useNow();
  const day = queryDay(address.get('day')) ?? dayOf(now);
  const withNotes = address.has('notes');
  const { from, to } = salesPeriod(singleDay(day));
  const reservations = useApi('GET /reservations', {
    query: { 'from.$gte': from, 'to.$lte': to, sort: 'from', limit: PAGE_SIZE.max },
  });
  const turn = (days: number): void => change({ day: formatDate(addDays(day, days)) });

  return (
    <Page
      title={t`Stampa la giornata`}
      back={withQuery(pages.agenda, { day: formatDate(day) })}
      actions={<PrintButtons fileName={`premura-agenda-${day}.pdf`} ready={reservations.data !== undefined} />}
    >
      <Row spread>
        <Row gap={2}>
          <Button
            appearance="subtle"
            icon={<ChevronLeft20Regular />}
            aria-label={t`Giorno precedente`}
            onClick={() => turn(-1)}
          />
          <strong aria-live="polite">{formatDate(day)}</strong>
          <Button
            appearance="subtle"
            icon={<ChevronRight20Regular />}
            aria-label={t`Giorno successivo`}
            onClick={() => turn(1)}
          />
        </Row>
        {/* Off at first: notes may hold health data, and paper gets left on a desk. */}
        <Switch
          label={t`Includi le note degli appuntamenti`}
          checked={withNotes}
          onChange={(_, { checked }) => change({ notes: checked ? 'on' : undefined })}
        />
      </Row>
      <Loaded query={reservations} rows={6}>
        {(all) => (
          <DaySheet day={day} reservations={all.filter(({ isCancelled }) => !isCancelled)} withNotes={withNotes} />
        )}
      </Loaded>
    </Page>
  );
}
