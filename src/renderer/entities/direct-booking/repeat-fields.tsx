import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { daysLater, SERIES_WEEKS, weekDayOf } from '#domain/planning.ts';
import { WEEK_DAYS, type WeekDay } from '#domain/schedule.ts';
import { Chip } from '#renderer/ui/buttons.tsx';
import { SelectField } from '#renderer/ui/form/choice-field.tsx';
import { TextField } from '#renderer/ui/form/text-field.tsx';
import type { FormState } from '#renderer/ui/form/use-form.ts';
import { formatMoment } from '#renderer/ui/format.ts';
import styles from './direct-booking.module.css';
import { BY_SESSIONS, ONCE } from './repetition.ts';
import type { Values } from './use-booking-form.ts';

function repeatOptions(): { value: string; label: string }[] {
  const lengths = Array.from({ length: SERIES_WEEKS.max - 1 }, (_, index) => index + 2);
  return [
    { value: ONCE, label: t`Una sola volta` },
    { value: BY_SESSIONS, label: t`Per un numero di sedute` },
    ...lengths.map((weeks) => ({ value: String(weeks), label: t`Per ${weeks} settimane` })),
  ];
}

/** The first date's weekday is always one of them. */
function WeekDayChips({ form, from }: { form: FormState<Values>; from: number }): ReactNode {
  const { weekDays } = form.values;
  const first = weekDayOf(from);
  const nameOf = (day: WeekDay, weekday: 'short' | 'long'): string =>
    formatMoment(daysLater(from, WEEK_DAYS.indexOf(day) - WEEK_DAYS.indexOf(first)), { weekday });
  const toggle = (day: WeekDay): void =>
    form.set({ weekDays: WEEK_DAYS.filter((each) => weekDays.includes(each) !== (each === day)) });
  return (
    <fieldset className={styles.weekDays}>
      <legend>{t`In quali giorni`}</legend>
      {WEEK_DAYS.map((day) => (
        <Chip
          key={day}
          title={nameOf(day, 'long')}
          pressed={day === first || weekDays.includes(day)}
          aria-disabled={day === first}
          onClick={() => day !== first && toggle(day)}
        >
          {nameOf(day, 'short')}
        </Chip>
      ))}
    </fieldset>
  );
}

export function RepeatFields({ form, from }: { form: FormState<Values>; from: number | undefined }): ReactNode {
  const { weeks, sessions } = form.values;
  return (
    <>
      <SelectField {...form.field('weeks')} label={t`Ripeti`} options={repeatOptions()} />
      {weeks === BY_SESSIONS && (
        <TextField
          {...form.field('sessions')}
          value={sessions ?? ''}
          label={t`Quante sedute`}
          inputMode="numeric"
          autoComplete="off"
        />
      )}
      {weeks !== ONCE && from && <WeekDayChips form={form} from={from} />}
    </>
  );
}
