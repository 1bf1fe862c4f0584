import { i18n } from '@lingui/core';
import { plural, t } from '@lingui/core/macro';
import { minutesInDay } from 'date-fns/constants';
import type { ReactNode } from 'react';
import type { Schedulation } from '#contract/models/professional.ts';
import { COOLDOWN_MINUTES, FREE_CANCELLATION_HOURS } from '#domain/limits.ts';
import { describeProblem } from '#domain/problems.ts';
import { noticeProblem, START_INTERVALS } from '#domain/schedule.ts';
import { formatDuration } from '#domain/wording.ts';
import { type Captions, yesOrNo } from '#renderer/ui/form/captions.ts';
import { RadioField, SelectField } from '#renderer/ui/form/choice-field.tsx';
import { SliderField } from '#renderer/ui/form/slider-field.tsx';
import { SwitchField } from '#renderer/ui/form/switch-field.tsx';
import type { FieldBinding, FormState } from '#renderer/ui/form/use-form.ts';
import { Card, Grid } from '#renderer/ui/layout.tsx';

export type Rules = Omit<Schedulation, '_id' | 'days'>;

const NOTICES = [0, 30, 60, 120, 240, 480, 720, ...[1, 2, 3, 7, 14].map((days) => days * minutesInDay)];
const HORIZONS = [7, 14, 30, 60, 90, 180, 365];

const inDays = (days: number): string => plural(days, { one: '# giorno', other: '# giorni' });

function noticeLabel(minutes: number): string {
  if (minutes === 0) return t`Nessuno`;
  return minutes % minutesInDay === 0 ? inDays(minutes / minutesInDay) : formatDuration(minutes);
}

const cooldownLabel = (minutes: number): string => (minutes === 0 ? t`Nessuna` : formatDuration(minutes));

const intervalLabel = (minutes: number): string => (minutes === 60 ? t`Ogni ora` : t`Ogni ${minutes} minuti`);

interface AmountProps<Amount> extends FieldBinding<Amount> {
  label: string;
  hint: string;
  usual: readonly Amount[];
  labelOf: (amount: number) => string;
}

function AmountField<Amount extends number>({
  usual,
  labelOf,
  value,
  onChange,
  ...select
}: AmountProps<Amount>): ReactNode {
  const amounts = [...new Set([...usual, value])].toSorted((a, b) => a - b);
  return (
    <SelectField
      {...select}
      value={String(value)}
      onChange={(amount) => onChange(amounts.find((each) => String(each) === amount) ?? value)}
      options={amounts.map((amount) => ({ value: String(amount), label: labelOf(amount) }))}
    />
  );
}

const travelOptions = (): { value: NonNullable<Rules['travelMode']> | ''; label: string }[] => [
  { value: '', label: t`Non contare i tragitti` },
  { value: 'foot', label: t`A piedi` },
  { value: 'bike', label: t`In bici` },
  { value: 'car', label: t`In auto` },
];

export const ruleCaptions = (): Captions<Rules> => ({
  cooldownPeriod: { label: t`Pausa`, show: cooldownLabel },
  startInterval: { label: t`Orari di inizio`, show: intervalLabel },
  travelMode: {
    label: t`Come ti sposti`,
    show: (mode) => travelOptions().find(({ value }) => value === (mode ?? ''))?.label ?? '',
  },
  minNoticeMinutes: { label: t`Preavviso minimo`, show: noticeLabel },
  horizonDays: { label: t`Anticipo massimo`, show: inDays },
  closesOnHolidays: yesOrNo(t`Chiudi nei giorni festivi`),
  allowsSelfMove: yesOrNo(t`I clienti possono spostare da soli`),
});

/** Asked with the first hours. Later it is a switch among the rules. */
export function HolidaysQuestion({ value, onChange, ...group }: FieldBinding<boolean>): ReactNode {
  return (
    <Card as="section" heading={t`Giorni festivi`}>
      <RadioField
        {...group}
        label={t`Ricevi a Natale, a Pasquetta e nelle altre festività nazionali?`}
        value={value ? 'closed' : 'open'}
        onChange={(answer) => onChange(answer === 'closed')}
        options={[
          { value: 'closed', label: t`No, tengo chiuso` },
          { value: 'open', label: t`Sì, con i soliti orari` },
        ]}
      />
    </Card>
  );
}

interface BookingRulesProps extends Pick<FormState<Rules>, 'values' | 'field'> {
  withHolidays: boolean;
}

export function BookingRules({ values, field, withHolidays }: BookingRulesProps): ReactNode {
  const travel = field('travelMode');
  // It shows at once, also when it is what was saved.
  const notice = noticeProblem(values);
  return (
    <>
      <Card as="section" heading={t`Tra un appuntamento e l’altro`}>
        <SliderField
          {...field('cooldownPeriod')}
          label={t`Pausa`}
          hint={t`Resta libera prima e dopo ogni appuntamento.`}
          bounds={COOLDOWN_MINUTES}
          text={cooldownLabel(values.cooldownPeriod)}
        />
        <AmountField
          {...field('startInterval')}
          label={t`Orari di inizio`}
          hint={t`Quelli proposti ai clienti, contando da quando apri. Tu puoi fissare a ogni quarto d’ora.`}
          usual={START_INTERVALS}
          labelOf={intervalLabel}
        />
        <SelectField
          {...travel}
          value={travel.value ?? ''}
          onChange={(mode) => travel.onChange(mode || null)}
          label={t`Come ti sposti`}
          hint={t`Se il tragitto stimato tra due indirizzi dura più della pausa, lasciamo libero tutto quel tempo.`}
          options={travelOptions()}
        />
      </Card>
      <Card as="section" heading={t`Regole di prenotazione`}>
        <Grid columns="small">
          <AmountField
            {...field('minNoticeMinutes')}
            error={notice ? describeProblem(notice, i18n) : undefined}
            label={t`Preavviso minimo`}
            hint={t`Più a ridosso non si prenota.`}
            usual={NOTICES}
            labelOf={noticeLabel}
          />
          <AmountField
            {...field('horizonDays')}
            label={t`Anticipo massimo`}
            hint={t`Fin dove è aperta l’agenda.`}
            usual={HORIZONS}
            labelOf={inDays}
          />
        </Grid>
        <hr />
        {withHolidays && (
          <SwitchField
            {...field('closesOnHolidays')}
            label={t`Chiudi nei giorni festivi`}
            hint={t`Le festività nazionali italiane, Pasquetta compresa.`}
          />
        )}
        <SwitchField
          {...field('allowsSelfMove')}
          label={t`I clienti possono spostare da soli`}
          hint={t`Scelgono un altro orario libero, fino a ${FREE_CANCELLATION_HOURS} ore prima.`}
        />
      </Card>
    </>
  );
}
