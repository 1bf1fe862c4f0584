import { Slider } from '@fluentui/react-components';
import { CalendarLtr20Regular, ChevronDown16Regular, Options20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { addDays, monthOfDay } from '#domain/calendar.ts';
import { SHOP_DISTANCE_KM } from '#domain/limits.ts';
import { HOURS_OF, type Sort, type TimeOfDay } from '#domain/search.ts';
import { type Day, dayOf, type Month } from '#domain/time.ts';
import { useNow } from '#renderer/api/config.ts';
import { ModeSwitch } from '#renderer/entities/professional/modes.tsx';
import { Chip } from '#renderer/ui/buttons.tsx';
import { MonthCalendar } from '#renderer/ui/calendar/month-calendar.tsx';
import { formatDate, formatMoment } from '#renderer/ui/format.ts';
import { Card } from '#renderer/ui/layout.tsx';
import styles from './search.module.css';
import type { Filters } from './use-filters.ts';

const SLIDER_PAUSE_MS = 250;

function DistanceSlider({ distance, change }: Filters): ReactNode {
  const { key } = useLocation();
  const [dragged, setDragged] = useState<{ km: number; at: string }>();
  // Forgotten once the search changes, or it would come back with the next one.
  if (dragged && dragged.at !== key) setDragged(undefined);
  const km = dragged?.km ?? distance;
  const settle = useEffectEvent(() => change({ distance: km }));
  useEffect(() => {
    const timer = km === distance ? undefined : setTimeout(() => settle(), SLIDER_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [km, distance]);

  return (
    <div className={styles.distance}>
      <span aria-hidden>{t`Entro ${km} km`}</span>
      <Slider
        min={SHOP_DISTANCE_KM.min}
        max={SHOP_DISTANCE_KM.max}
        value={km}
        aria-label={t`Distanza massima`}
        aria-valuetext={`${km} km`}
        onChange={(_, { value }) => setDragged({ km: value, at: key })}
      />
    </div>
  );
}

function DayFilter({ day, change }: Filters): ReactNode {
  const today = dayOf(useNow());
  const opener = useRef<HTMLButtonElement>(null);
  const [openMonth, setOpenMonth] = useState<Month>();
  const shortcuts: [Day | undefined, string][] = [
    [undefined, t`Sempre`],
    [today, t`Oggi`],
    [addDays(today, 1), t`Domani`],
  ];
  const otherDay = shortcuts.some(([each]) => each === day) ? undefined : day;

  function choose(chosen: Day | undefined): void {
    setOpenMonth(undefined);
    change({ day: chosen && formatDate(chosen) });
  }

  return (
    <fieldset aria-label={t`Quando`}>
      <div className={styles.days}>
        {shortcuts.map(([each, label]) => (
          <Chip key={label} pressed={each === day} onClick={() => choose(each)}>
            {label}
          </Chip>
        ))}
        <Chip
          ref={opener}
          pressed={otherDay !== undefined}
          aria-expanded={openMonth !== undefined}
          onClick={() => setOpenMonth(openMonth ? undefined : monthOfDay(day ?? today))}
        >
          <CalendarLtr20Regular />
          {otherDay ? formatMoment(otherDay, { day: 'numeric', month: 'short' }) : t`Data`}
        </Chip>
      </div>
      {openMonth && (
        <MonthCalendar
          month={openMonth}
          onMonthChange={setOpenMonth}
          selected={day}
          min={today}
          onSelect={(chosen) => {
            opener.current?.focus();
            choose(chosen);
          }}
        />
      )}
    </fieldset>
  );
}

interface PickerProps<Value> {
  label: string;
  /** The first is the usual one, which is no value. */
  choices: [Value | undefined, string][];
  value: Value | undefined;
  onChange: (value: Value | undefined) => void;
}

/** The system's own list: it takes one line, and suits a thumb. */
function Picker<Value extends string>({ label, choices, value, onChange }: PickerProps<Value>): ReactNode {
  return (
    <label className={styles.picker} data-set={value && ''}>
      <small>{label}</small>
      <select value={value ?? ''} onChange={({ target }) => onChange(choices[target.selectedIndex]?.[0])}>
        {choices.map(([each, name]) => (
          <option key={name} value={each ?? ''}>
            {name}
          </option>
        ))}
      </select>
      <ChevronDown16Regular />
    </label>
  );
}

export function FilterPanel({ filters }: { filters: Filters }): ReactNode {
  const { q, mode, distance, timeOfDay, sort, change } = filters;
  // On a phone, a search by words keeps these two out of the way until they are used.
  const isPlaceSet = mode !== undefined || distance !== SHOP_DISTANCE_KM.default;
  const [isAsked, setUnfolded] = useState<boolean>();
  if (isPlaceSet && isAsked === undefined) setUnfolded(true);
  const isUnfolded = isAsked ?? false;
  const { from: afternoon, to: evening } = HOURS_OF.afternoon;
  return (
    <Card as="section" aria-label={t`Filtri`} className={styles.filters}>
      <DayFilter {...filters} />
      <div className={styles.pickers}>
        <Picker<TimeOfDay>
          label={t`Orario`}
          choices={[
            [undefined, t`Qualsiasi`],
            ['morning', t`Mattina, prima delle ${afternoon}`],
            ['afternoon', t`Pomeriggio, ${afternoon}–${evening}`],
            ['evening', t`Sera, dalle ${evening}`],
          ]}
          value={timeOfDay}
          onChange={(chosen) => change({ timeOfDay: chosen })}
        />
        <Picker<Sort>
          label={t`Ordina per`}
          choices={[
            [undefined, t`Più adatti`],
            ['soonest', t`Primo libero`],
            ['price', t`Prezzo`],
            ['distance', t`Più vicini`],
          ]}
          value={sort === 'best' ? undefined : sort}
          onChange={(chosen) => change({ sort: chosen })}
        />
        {q && (
          <Chip
            pressed={isUnfolded}
            aria-label={t`Luogo e distanza`}
            className={styles.unfold}
            onClick={() => setUnfolded(!isUnfolded)}
          >
            <Options20Regular />
          </Chip>
        )}
      </div>
      <div className={styles.place} data-folded={q && !isUnfolded ? '' : undefined}>
        <ModeSwitch
          mode={mode}
          onChange={(reservationMode) => change({ reservationMode })}
          onBoth={q ? () => change({ reservationMode: undefined }) : undefined}
        />
        {mode !== 'home' && <DistanceSlider {...filters} />}
      </div>
    </Card>
  );
}
