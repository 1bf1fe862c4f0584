import { plural, t } from '@lingui/core/macro';
import { useQueries } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { daysOfMonth, eachMonth, isInRange } from '#domain/calendar.ts';
import { choreOf } from '#domain/chores.ts';
import { rangeProblem } from '#domain/sales-period.ts';
import type { DayRange, Month } from '#domain/time.ts';
import { apiQuery } from '#renderer/api/queries.ts';
import { useNow } from '#renderer/api/config.ts';
import { agendaPath } from '#renderer/entities/agenda/paths.ts';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { dayOfMoment } from '#renderer/ui/format.ts';
import { Notice } from '#renderer/ui/notice.tsx';

/** The agenda is read a month at a time. A period that cannot be, as an address may name, has no sales either. */
const monthsOf = (days: DayRange): Month[] => (rangeProblem(days) ? [] : eachMonth(days));

/** A direct booking is a sale only once it is marked done, so a forgotten one would be missing from the report. */
export function UnmarkedNotice({ days }: { days: DayRange }): ReactNode {
  const now = useNow();
  const entries = useQueries({
    queries: monthsOf(days).map((month) => apiQuery('GET /agenda', { query: daysOfMonth(month) })),
    // A count of some months only would be wrong.
    combine: (months) => (months.every(({ data }) => data) ? months.flatMap(({ data }) => data?.entries ?? []) : []),
  });
  const unmarked = entries.filter(
    (entry) => choreOf(entry, now) === 'markDone' && isInRange(dayOfMoment(entry.from), days),
  );
  const [first] = unmarked;
  const count = unmarked.length;
  return (
    first && (
      <Notice
        tone="warning"
        title={plural(count, {
          one: 'Una prenotazione diretta è da segnare come svolta',
          other: '# prenotazioni dirette sono da segnare come svolte',
        })}
        action={<ButtonLink to={agendaPath(first.from)}>{t`Vedi in agenda`}</ButtonLink>}
      >{t`Fino ad allora l’incasso manca dal report e dai file che esporti.`}</Notice>
    )
  );
}
