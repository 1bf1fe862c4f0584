import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { monthOfDay } from '#domain/calendar.ts';
import type { Day } from '#domain/time.ts';
import { useBookedDays } from '#renderer/entities/agenda/agenda-reads.ts';
import { MonthCalendar } from '#renderer/ui/calendar/month-calendar.tsx';

export function AgendaCalendar({ day, onSelect }: { day: Day; onSelect: (day: Day) => void }): ReactNode {
  const [browsed, setBrowsed] = useState<{ month: string; whileOn: Day }>();
  const month = browsed?.whileOn === day ? browsed.month : monthOfDay(day);
  const { data: days = [] } = useBookedDays(month);
  return (
    <MonthCalendar
      month={month}
      onMonthChange={(next) => setBrowsed({ month: next, whileOn: day })}
      selected={day}
      onSelect={onSelect}
      marked={{ days, label: t`hai appuntamenti` }}
    />
  );
}
