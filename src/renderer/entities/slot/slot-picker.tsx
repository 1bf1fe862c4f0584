import { Button } from '@fluentui/react-components';
import { CalendarEmpty24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { type ReactNode, useRef, useState } from 'react';
import type { Slot } from '#contract/models/reservation.ts';
import { monthOfDay } from '#domain/calendar.ts';
import { type Day, dayOf, wallMinutesOf } from '#domain/time.ts';
import { useNow } from '#renderer/api/config.ts';
import { Chip } from '#renderer/ui/buttons.tsx';
import { MonthCalendar } from '#renderer/ui/calendar/month-calendar.tsx';
import { daysShown } from '#renderer/ui/calendar/weeks.ts';
import { formatDay, formatTime } from '#renderer/ui/format.ts';
import { Card, Grid, Stack } from '#renderer/ui/layout.tsx';
import { Empty, Failed, Loaded } from '#renderer/ui/states.tsx';
import styles from './slot-picker.module.css';
import { type SlotSource, useFreeDays, useFreeSlots } from './slot-queries.ts';

interface SlotPickerProps {
  source: SlotSource;
  day: Day;
  onDayChange: (day: Day) => void;
  /** The chosen starts. */
  selected: readonly string[];
  onPick: (slot: Slot) => void;
}

function partOfDay({ from }: Slot): string {
  const hour = wallMinutesOf(Date.parse(from)) / 60;
  if (hour < 13) return t`Mattina`;
  return hour < 18 ? t`Pomeriggio` : t`Sera`;
}

function Times({
  slots,
  selected,
  onPick,
}: Pick<SlotPickerProps, 'selected' | 'onPick'> & { slots: Slot[] }): ReactNode {
  return [...new Set(slots.map(partOfDay))].map((part) => (
    <fieldset key={part} className={styles.times}>
      <legend>{part}</legend>
      {slots
        .filter((slot) => partOfDay(slot) === part)
        .map((slot) => (
          <Chip key={slot.from} pressed={selected.includes(slot.from)} onClick={() => onPick(slot)}>
            {formatTime(slot.from)}
          </Chip>
        ))}
    </fieldset>
  ));
}

export function SlotPicker({ source, day, onDayChange, ...choice }: SlotPickerProps): ReactNode {
  const today = dayOf(useNow());
  const [browsed, setBrowsed] = useState<{ month: string; whileOn: Day }>();
  const dayHeading = useRef<HTMLHeadingElement>(null);
  const month = browsed?.whileOn === day ? browsed.month : monthOfDay(day);
  const { lastDay } = daysShown(month, today);
  // The same query twice, unless the calendar runs on into the next month.
  const months = [useFreeDays(source, month), useFreeDays(source, monthOfDay(lastDay))];
  const freeDays = [...new Set(months.flatMap(({ data }) => data ?? []))].filter((free) => free <= lastDay);
  const failed = months.find(({ isError }) => isError);
  const isFull = freeDays.length === 0 && months.every(({ isSuccess }) => isSuccess);
  const slots = useFreeSlots(source, day);
  const otherDay = freeDays.find((free) => free > day) ?? freeDays.findLast((free) => free < day);
  const other = formatDay(otherDay ?? day);

  return (
    <Card>
      <Grid gap={6}>
        <Stack gap={2}>
          <MonthCalendar
            month={month}
            onMonthChange={(next) => setBrowsed({ month: next, whileOn: day })}
            selected={day}
            onSelect={(next) => {
              setBrowsed({ month, whileOn: next });
              onDayChange(next);
              // On a phone the times are below the calendar, often off the screen.
              dayHeading.current?.scrollIntoView({ behavior: 'smooth', block: 'nearest' });
            }}
            min={today}
            marked={{ days: freeDays, label: t`ci sono orari liberi` }}
          />
          {failed ? (
            <Failed error={failed.error} retry={failed.refetch} />
          ) : (
            <small className={styles.key}>
              {isFull ? t`Nessun orario libero in questo mese` : t`Giorni con orari liberi`}
            </small>
          )}
        </Stack>
        <Stack as="section" aria-label={t`Orari liberi`} className={styles.day}>
          <h2 ref={dayHeading} className="sentence" aria-live="polite">
            {formatDay(day)}
          </h2>
          <Loaded query={slots} rows={2}>
            {(list) =>
              list.length > 0 ? (
                <Times slots={list} {...choice} />
              ) : (
                <Empty
                  icon={<CalendarEmpty24Regular />}
                  title={t`Nessun orario libero`}
                  action={otherDay && <Button onClick={() => onDayChange(otherDay)}>{t`Vai a ${other}`}</Button>}
                >
                  {t`Scegli uno dei giorni evidenziati, o un altro mese.`}
                </Empty>
              )
            }
          </Loaded>
        </Stack>
      </Grid>
    </Card>
  );
}
