import { Button, Popover, PopoverSurface, PopoverTrigger } from '@fluentui/react-components';
import { CalendarLtr20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { monthOfDay } from '#domain/calendar.ts';
import { quarterHoursOf } from '#domain/planning.ts';
import { type Day, dayOf, instantOf, minutesOf } from '#domain/time.ts';
import { useNow } from '#renderer/api/config.ts';
import { MonthCalendar } from '#renderer/ui/calendar/month-calendar.tsx';
import { queryDay } from '#renderer/ui/calendar/query-day.ts';
import { SelectField } from '#renderer/ui/form/choice-field.tsx';
import { TextField } from '#renderer/ui/form/text-field.tsx';
import type { FieldBinding } from '#renderer/ui/form/use-form.ts';
import { formatDate, formatDay, formatTime } from '#renderer/ui/format.ts';
import styles from './when-fields.module.css';

export const END_OF_DAY = '24:00';

/** A typed day with a `TimeField`'s value. Undefined while the day cannot be read. */
export function instantAt(typedDay: string, time: string): number | undefined {
  const day = queryDay(typedDay);
  if (!day) return undefined;
  return quarterHoursOf(day).find((each) => formatTime(each) === time) ?? instantOf(day, minutesOf(time.slice(0, 5)));
}

function Picker({ day, onPick }: { day: Day | undefined; onPick: (day: Day) => void }): ReactNode {
  const today = dayOf(useNow());
  const [month, setMonth] = useState(monthOfDay(day ?? today));
  return <MonthCalendar month={month} onMonthChange={setMonth} selected={day} onSelect={onPick} />;
}

/** Day first, whatever the device's language, which a native date input would follow. */
export function DayField(field: FieldBinding<string> & { label: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const day = queryDay(field.value);
  function pick(picked: Day): void {
    field.onChange(formatDate(picked));
    setOpen(false);
  }
  const calendar = (
    <Popover open={isOpen} onOpenChange={(_, { open }) => setOpen(open)} trapFocus positioning="below">
      <PopoverTrigger>
        <Button appearance="transparent" icon={<CalendarLtr20Regular />} aria-label={t`Scegli dal calendario`} />
      </PopoverTrigger>
      <PopoverSurface className={styles.calendar} aria-label={t`Calendario`}>
        <Picker day={day} onPick={pick} />
      </PopoverSurface>
    </Popover>
  );
  return (
    <TextField
      {...field}
      hint={day && formatDay(day)}
      placeholder={t`gg/mm/aaaa`}
      autoComplete="off"
      contentAfter={calendar}
    />
  );
}

interface TimeFieldProps extends FieldBinding<string> {
  label: string;
  /** As typed. On the two nights when the clocks change, it has other times. */
  day: string;
  isEnd?: boolean;
}

export function TimeField({ day, isEnd, ...field }: TimeFieldProps): ReactNode {
  const today = dayOf(useNow());
  const starts = quarterHoursOf(queryDay(day) ?? today).map(formatTime);
  const times = isEnd ? [...starts.slice(1), END_OF_DAY] : starts;
  const value = times.includes(field.value) ? field.value : formatTime(instantAt(day, field.value) ?? today);
  return <SelectField {...field} value={value} options={times.map((time) => ({ value: time, label: time }))} />;
}

/** A `DayField` and its `TimeField`, side by side. */
export function When({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.when}>{children}</div>;
}
