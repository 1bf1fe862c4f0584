import { CalendarEmpty24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { addDays, monthOfDay } from '#domain/calendar.ts';
import * as pages from '#domain/pages.ts';
import { type Day, dayOf, instantOf } from '#domain/time.ts';
import { useNow } from '#renderer/api/config.ts';
import { useApi } from '#renderer/api/queries.ts';
import { useWholeList } from '#renderer/api/whole-list.ts';
import { ReservationCard } from '#renderer/entities/reservation/reservation-card.tsx';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { MonthCalendar } from '#renderer/ui/calendar/month-calendar.tsx';
import { queryDay } from '#renderer/ui/calendar/query-day.ts';
import { formatDate, formatDay } from '#renderer/ui/format.ts';
import { Card, Split, Stack } from '#renderer/ui/layout.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Empty, Loaded } from '#renderer/ui/states.tsx';
import { useQueryState } from '#renderer/ui/use-query-state.ts';
import { DayTimeline } from './day-timeline.tsx';
import { LiveOrKept } from './live-or-kept.tsx';
import { WaitingList } from './waiting-list.tsx';

const startOf = (day: Day, offsetMs = 0): string => new Date(instantOf(day) + offsetMs).toISOString();

function Upcoming({ from }: { from: Day }): ReactNode {
  const upcoming = useWholeList(
    'GET /reservations',
    {
      query: { 'from.$gte': startOf(from), 'performedService.performedStatus': 'reserved', sort: 'from' },
    },
    { keepPrevious: true },
  );
  return (
    <Loaded query={upcoming} rows={1}>
      {(reservations) =>
        reservations.length > 0 && (
          <Stack as="section" gap={3}>
            <h2>{t`Più avanti`}</h2>
            {reservations.map((reservation) => (
              <ReservationCard key={reservation._id} reservation={reservation} />
            ))}
          </Stack>
        )
      }
    </Loaded>
  );
}

function Agenda(): ReactNode {
  const [query, setQuery] = useQueryState();
  const today = dayOf(useNow());
  const day = queryDay(query.get('day')) ?? today;
  const [month, setMonth] = useState(monthOfDay(day));
  const busyDays = useApi('GET /reservations/days', { query: { month } });
  const ofTheDay = useWholeList('GET /reservations', {
    query: {
      'from.$gte': startOf(day),
      'to.$lte': startOf(addDays(day, 1), -1),
      sort: 'from,isCancelled,-updatedAt',
    },
  });

  return (
    <Page title={t`Il tuo calendario`} width="wide">
      <Split side="start">
        <Card>
          <MonthCalendar
            month={month}
            onMonthChange={setMonth}
            selected={day}
            onSelect={(next) => setQuery({ day: formatDate(next) })}
            marked={{ days: busyDays.data ?? [], label: t`hai un appuntamento` }}
          />
        </Card>
        <Stack gap={6}>
          <Stack as="section">
            <h2 className="sentence" aria-live="polite">
              {formatDay(day)}
            </h2>
            <Loaded query={ofTheDay} rows={2}>
              {(reservations) =>
                reservations.length > 0 ? (
                  <DayTimeline reservations={reservations} />
                ) : (
                  <Card>
                    <Empty
                      icon={<CalendarEmpty24Regular />}
                      title={day === today ? t`Nessun appuntamento per oggi` : t`Nessun appuntamento in questo giorno`}
                      action={
                        <ButtonLink to={pages.home} appearance="primary">{t`Cerca un professionista`}</ButtonLink>
                      }
                    />
                  </Card>
                )
              }
            </Loaded>
          </Stack>
          <WaitingList />
          <Upcoming from={day < today ? today : addDays(day, 1)} />
        </Stack>
      </Split>
    </Page>
  );
}

export default function AgendaPage(): ReactNode {
  return (
    <LiveOrKept query={useApi('GET /reservations/overview')} title={t`Il tuo calendario`}>
      {() => <Agenda />}
    </LiveOrKept>
  );
}
