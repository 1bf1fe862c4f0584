import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { addDays, dayOfMonth, daysOfMonth, isInRange, monthOfDay } from '#domain/calendar.ts';
import { type Day, dayOf, type Month } from '#domain/time.ts';
import { useNow } from '#renderer/api/config.ts';
import { formatDay, formatMoment, formatMonth } from '#renderer/ui/format.ts';
import styles from './month-calendar.module.css';
import { MonthSwitcher } from './month-switcher.tsx';
import { daysShown, weeksOf } from './weeks.ts';

interface MonthCalendarProps {
  month: Month;
  onMonthChange: (month: Month) => void;
  selected: Day | undefined;
  onSelect: (day: Day) => void;
  /** Days to highlight, and what that means to someone who cannot see it. */
  marked?: { days: readonly Day[]; label: string };
  /** Earlier days cannot be chosen. */
  min?: Day;
}

const ARROW_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

export function MonthCalendar({
  month,
  onMonthChange,
  selected,
  onSelect,
  marked,
  min = '',
}: MonthCalendarProps): ReactNode {
  const today = dayOf(useNow());
  const table = useRef<HTMLTableElement>(null);
  const [focused, setFocused] = useState<Day>();
  const shown = daysShown(month, min);
  const isShown = (day: Day): boolean => isInRange(day, shown);
  const weeks = weeksOf(shown);
  const monthName = (day: Day): string => formatMoment(day, { month: 'long' });
  const title =
    monthOfDay(shown.lastDay) === month ? formatMonth(month) : `${monthName(min)} – ${monthName(shown.lastDay)}`;
  const tabStop = [focused, selected, today].find((day) => day && isShown(day)) ?? daysOfMonth(month).firstDay;

  function moveFocus(event: KeyboardEvent, from: Day): void {
    const step = ARROW_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const day = addDays(from, step);
    if (day < min) return;
    flushSync(() => {
      setFocused(day);
      if (!isShown(day)) onMonthChange(monthOfDay(day));
    });
    table.current?.querySelector<HTMLElement>(`[data-day="${day}"]`)?.focus();
  }

  function dayButton(day: Day): ReactNode {
    const isMarked = marked?.days.includes(day);
    return (
      <button
        type="button"
        className={styles.day}
        tabIndex={day === tabStop ? 0 : -1}
        data-day={day}
        data-marked={isMarked ? '' : undefined}
        aria-label={isMarked ? `${formatDay(day)}, ${marked?.label}` : formatDay(day)}
        aria-pressed={day === selected}
        aria-current={day === today ? 'date' : undefined}
        aria-disabled={day < min}
        onClick={() => day >= min && onSelect(day)}
        onKeyDown={(event) => moveFocus(event, day)}
      >
        {dayOfMonth(day) === 1 && monthOfDay(day) !== month && <small>{formatMoment(day, { month: 'short' })}</small>}
        {dayOfMonth(day)}
      </button>
    );
  }

  return (
    <div>
      <MonthSwitcher month={month} title={title} onChange={onMonthChange} min={min && monthOfDay(min)} />
      <table ref={table} className={styles.table} aria-label={title}>
        <thead>
          <tr>
            {weeks[0]?.map((day) => (
              <th key={day} scope="col">
                {formatMoment(day, { weekday: 'short' })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]} className={week.every((day) => day < min) ? styles.over : undefined}>
              {week.map((day) => (
                <td key={day}>{isShown(day) && dayButton(day)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
