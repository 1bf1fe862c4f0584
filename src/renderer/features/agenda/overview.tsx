import { Button } from '@fluentui/react-components';
import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Agenda } from '#contract/models/reservation.ts';
import { dayOfMonth, daysOfWeek } from '#domain/calendar.ts';
import { type Day, dayOf, MINUTE } from '#domain/time.ts';
import { formatDuration, fullName } from '#domain/wording.ts';
import { useNow } from '#renderer/api/config.ts';
import { WaitingMark } from '#renderer/entities/sync/waiting-mark.tsx';
import { useWaiting } from '#renderer/entities/sync/waiting.ts';
import { formatDay, formatMoment, formatTime } from '#renderer/ui/format.ts';
import { Pill } from '#renderer/ui/notice.tsx';
import styles from './agenda.module.css';
import { busyIn, liveIn, planDay } from './day-plan.ts';

interface Props {
  agenda: Agenda;
  day: Day;
}

export function DaySummary({ agenda, day, onTimeOff }: Props & { onTimeOff: () => void }): ReactNode {
  const now = useNow();
  const plan = planDay(agenda, day);
  const live = liveIn(plan).filter(({ from }) => dayOf(from) === day);
  const busy = busyIn(plan).filter(({ from }) => dayOf(from) === day);
  const booked = formatDuration(busy.reduce((sum, { from, to }) => sum + (to - from) / MINUTE, 0));
  const isToday = day === dayOf(now);
  const next = isToday && live.find(({ from, entry }) => from > now && entry.state === 'confirmed');
  const none = isToday ? t`Nessuna prenotazione per oggi` : t`Nessuna prenotazione in questo giorno`;
  const { ids } = useWaiting();
  // The name of a whole day's time off may be scrolled out of sight.
  const unsent = plan.open.length === 0 && plan.timeOff.find(({ _id }) => ids.has(_id));
  const mayClose = day >= dayOf(now) && (plan.open.length > 0 || live.length > 0);
  const nextUp = next && `${formatTime(next.from)}, ${fullName(next.entry.buyer)}`;
  return (
    <p className={styles.summary}>
      <strong>
        {live.length > 0 ? plural(live.length, { one: '# appuntamento', other: '# appuntamenti' }) : none}
      </strong>
      <span className="muted">{busy.length > 0 ? booked : t`Scegli un orario per aggiungerne una.`}</span>
      {plan.holiday && <Pill tone="accent">{plan.holiday}</Pill>}
      {plan.open.length === 0 && <Pill>{t`Agenda chiusa`}</Pill>}
      {unsent && <WaitingMark id={unsent._id} />}
      {nextUp && <span className={styles.next}>{t`Prossimo: ${nextUp}`}</span>}
      {mayClose && <Button size="small" className={styles.timeOff} onClick={onTimeOff}>{t`Ferie o assenza`}</Button>}
    </p>
  );
}

/** On a narrow screen, in place of the month. */
export function WeekStrip({ agenda, day, onSelect }: Props & { onSelect: (day: Day) => void }): ReactNode {
  const today = dayOf(useNow());
  return (
    <div className={styles.strip}>
      {daysOfWeek(day).map((each) => {
        const isBooked = liveIn(planDay(agenda, each)).length > 0;
        return (
          <button
            key={each}
            type="button"
            data-marked={isBooked}
            aria-pressed={each === day}
            aria-current={each === today ? 'date' : undefined}
            onClick={() => onSelect(each)}
          >
            <small aria-hidden>{formatMoment(each, { weekday: 'short' })}</small>
            <span aria-hidden>{dayOfMonth(each)}</span>
            <span className="visually-hidden">
              {isBooked ? `${formatDay(each)}, ${t`hai appuntamenti`}` : formatDay(each)}
            </span>
          </button>
        );
      })}
    </div>
  );
}
