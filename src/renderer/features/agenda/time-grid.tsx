import { plural, t } from '@lingui/core/macro';
import { type CSSProperties, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import type { Agenda } from '#contract/models/reservation.ts';
import { dayOfMonth } from '#domain/calendar.ts';
import {
  type Day,
  dayOf,
  GRID_MINUTES,
  HOUR,
  instantOf,
  repeatedHourPass,
  timeOf,
  wallMinutesOf,
} from '#domain/time.ts';
import { useNow } from '#renderer/api/config.ts';
import { formatDay, formatMoment } from '#renderer/ui/format.ts';
import { DayColumn, type Drag, type GridActions } from './day-column.tsx';
import { type DayPlan, liveIn, planDay } from './day-plan.ts';
import { type TimeAxis, timeAxis } from './time-axis.ts';
import styles from './time-grid.module.css';

const USUAL_START = 8 * 60;
const LABEL_ROWS = 1.1;

interface TimeGridProps extends GridActions {
  agenda: Agenda;
  days: Day[];
  selected: Day;
  onOpenDay: (day: Day) => void;
}

/** The row to open on: the start of the working day or, once that has scrolled by, a little before now. */
function firstRow(plans: DayPlan[], axis: TimeAxis, now: number, rowsInView: number): number {
  const busyRows = plans.flatMap(({ day, open, entries }) =>
    [...open, ...entries].filter(({ from }) => dayOf(from) === day).map(({ from }) => axis.rowOf(day, from)),
  );
  const start = busyRows.length > 0 ? Math.min(...busyRows) : USUAL_START / GRID_MINUTES;
  const [{ day, open, entries }] = plans as [DayPlan];
  const isUnderWay = plans.length === 1 && day === dayOf(now) && [...open, ...entries].some(({ to }) => to > now);
  return Math.max(start - 2, isUnderWay ? axis.rowOf(day, now) - rowsInView / 3 : 0);
}

function Hours({ axis, days, now }: { axis: TimeAxis; days: Day[]; now: number }): ReactNode {
  // The longest day in view has every hour of the axis.
  const [longest = dayOf(now)] = days.toSorted(
    (a, b) => axis.startsOn(b).filter(Boolean).length - axis.startsOn(a).filter(Boolean).length,
  );
  const hours = axis.startsOn(longest).filter((start): start is number => start !== undefined && start % HOUR === 0);
  const on = (day: Day, instant: number): CSSProperties => ({ '--top': axis.rowOf(day, instant) }) as CSSProperties;
  const isNowInView = days.includes(dayOf(now));
  // The label of the present time takes the place of an hour's that it would half cover.
  const isCovered = (hour: number): boolean =>
    isNowInView && Math.abs(axis.rowOf(longest, hour) - axis.rowOf(dayOf(now), now)) < LABEL_ROWS;
  const passes = { first: t`ora legale`, second: t`ora solare` };
  return (
    <div className={styles.hours} aria-hidden>
      {hours
        .filter((hour) => hour > instantOf(longest) && !isCovered(hour))
        .map((hour) => {
          const pass = repeatedHourPass(hour);
          return (
            <span key={hour} style={on(longest, hour)}>
              {timeOf(wallMinutesOf(hour))}
              {pass && <small>{passes[pass]}</small>}
            </span>
          );
        })}
      {isNowInView && <strong style={on(dayOf(now), now)}>{timeOf(wallMinutesOf(now))}</strong>}
    </div>
  );
}

function DayHeading({ plan, isToday, onOpen }: { plan: DayPlan; isToday: boolean; onOpen: () => void }): ReactNode {
  const { day, holiday } = plan;
  const count = plural(liveIn(plan).length, {
    0: 'nessun appuntamento',
    one: '# appuntamento',
    other: '# appuntamenti',
  });
  return (
    <button type="button" className={styles.heading} aria-current={isToday ? 'date' : undefined} onClick={onOpen}>
      <span aria-hidden>
        {formatMoment(day, { weekday: 'short' })} <strong>{dayOfMonth(day)}</strong>
      </span>
      <span className="visually-hidden">
        {formatDay(day)}, {count}
      </span>
      {holiday && <small>{holiday}</small>}
    </button>
  );
}

export function TimeGrid({ agenda, days, selected, onOpenDay, ...actions }: TimeGridProps): ReactNode {
  const now = useNow();
  const scroller = useRef<HTMLElement>(null);
  const body = useRef<HTMLDivElement>(null);
  const [drag, setDrag] = useState<Drag>();
  const axis = timeAxis(days);
  const plans = days.map((day) => planDay(agenda, day));

  // Only when other days come into view: neither the clock nor a new booking may move the grid under the pointer.
  const shown = useRef('');
  useLayoutEffect(() => {
    if (!scroller.current || !body.current || shown.current === days.join()) return;
    shown.current = days.join();
    const rowHeight = body.current.offsetHeight / axis.rows;
    scroller.current.scrollTop = firstRow(plans, axis, now, scroller.current.clientHeight / rowHeight) * rowHeight;
    // On a phone the week scrolls sideways.
    scroller.current.scrollLeft =
      (body.current.lastElementChild?.getBoundingClientRect().width ?? 0) * (days.indexOf(selected) - 1);
  });

  return (
    <section
      ref={scroller}
      className={styles.scroller}
      style={{ '--days': days.length, '--rows': axis.rows } as CSSProperties}
      aria-label={t`Agenda`}
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it.
      tabIndex={0}
    >
      {days.length > 1 && (
        <div className={styles.headings}>
          <span />
          {plans.map((plan) => (
            <DayHeading
              key={plan.day}
              plan={plan}
              isToday={plan.day === dayOf(now)}
              onOpen={() => onOpenDay(plan.day)}
            />
          ))}
        </div>
      )}
      <div ref={body} className={styles.body}>
        <Hours axis={axis} days={days} now={now} />
        {plans.map((plan) => (
          <DayColumn
            key={plan.day}
            {...actions}
            plan={plan}
            axis={axis}
            now={now}
            travelMode={agenda.schedulation.travelMode}
            drag={drag}
            onDrag={setDrag}
          />
        ))}
      </div>
    </section>
  );
}
