import {
  type FluentIcon,
  PersonWalking16Regular,
  VehicleBicycle16Regular,
  VehicleCar16Regular,
} from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { CSSProperties, DragEvent, MouseEvent, ReactNode } from 'react';
import type { AgendaEntry } from '#contract/models/reservation.ts';
import { intervalOf } from '#domain/planning.ts';
import { dayOf, type Interval } from '#domain/time.ts';
import type { TravelMode } from '#domain/travel.ts';
import { formatDuration } from '#domain/wording.ts';
import { WaitingMark } from '#renderer/entities/sync/waiting-mark.tsx';
import { formatDay, formatTime, formatTimes } from '#renderer/ui/format.ts';
import { BusyBlocks } from './busy-blocks.tsx';
import type { DayPlan, Journey } from './day-plan.ts';
import { EntryBlock } from './entry-block.tsx';
import { spanOf, type TimeAxis } from './time-axis.ts';
import styles from './time-grid.module.css';

const TRAVEL_ICONS: Record<TravelMode, FluentIcon> = {
  foot: PersonWalking16Regular,
  bike: VehicleBicycle16Regular,
  car: VehicleCar16Regular,
};

/** A direct booking on its way: by which of its rows it is held, and the start that it is over. */
export interface Drag {
  entry: AgendaEntry;
  heldAtRow: number;
  over?: number;
}

export interface GridActions {
  onSpot: (from: number) => void;
  onDrop: (entry: AgendaEntry, from: number) => void;
  onMove: (entry: AgendaEntry) => void;
}

interface DayColumnProps extends GridActions {
  plan: DayPlan;
  axis: TimeAxis;
  now: number;
  travelMode: TravelMode | null;
  drag: Drag | undefined;
  onDrag: (drag: Drag | undefined) => void;
}

function JourneyLabel({ journey, mode }: { journey: Journey; mode: TravelMode }): ReactNode {
  const Icon = TRAVEL_ICONS[mode];
  const duration = formatDuration(journey.minutes);
  const leaveAt = formatTime(journey.from);
  return (
    <span>
      <Icon /> <span className="visually-hidden">{t`Tragitto`} </span>
      {duration}
      <span className={styles.roomy}> · {journey.isTight ? t`il tempo non basta` : t`parti alle ${leaveAt}`}</span>
    </span>
  );
}

export function DayColumn({ plan, axis, now, travelMode, drag, onDrag, ...actions }: DayColumnProps): ReactNode {
  const { day } = plan;
  const starts = axis.startsOn(day);

  function at({ from, to }: Interval, more?: Record<string, number>): CSSProperties {
    const { top, height } = spanOf(axis, day, from, to);
    return { '--top': top, '--height': height, ...more } as CSSProperties;
  }

  function rowUnder({ currentTarget, clientY }: MouseEvent<HTMLElement>): number {
    const { top, height } = (currentTarget.closest('section') ?? currentTarget).getBoundingClientRect();
    return Math.floor(((clientY - top) / height) * axis.rows);
  }

  const startUnder = (event: DragEvent<HTMLElement>): number | undefined =>
    drag && starts[Math.max(0, rowUnder(event) - drag.heldAtRow)];

  function dragOver(event: DragEvent<HTMLElement>): void {
    const over = startUnder(event);
    if (!drag || !over) return;
    event.preventDefault();
    if (over !== drag.over) onDrag({ ...drag, over });
  }

  function drop(event: DragEvent<HTMLElement>): void {
    const from = startUnder(event);
    event.preventDefault();
    onDrag(undefined);
    if (drag && from && from !== Date.parse(drag.entry.from)) actions.onDrop(drag.entry, from);
  }

  const held = drag && intervalOf(drag.entry);
  const target = held &&
    drag.over &&
    dayOf(drag.over) === day && { from: drag.over, to: drag.over + held.to - held.from };

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- a drop target; the keyboard moves with M.
    <section
      className={styles.column}
      aria-label={formatDay(day)}
      onDragEnter={dragOver}
      onDragOver={dragOver}
      onDrop={drop}
    >
      {plan.open.map((window) => (
        <div key={window.from} className={styles.open} style={at(window)} />
      ))}
      {plan.extraOpenings.map((period) => (
        <div key={`${period._id} ${period.from}`} className={styles.extra} style={at(period)}>
          <span className={styles.periodName}>{period.note ?? t`Apertura straordinaria`}</span>
        </div>
      ))}
      {plan.timeOff.map((period) => (
        <div key={`${period._id} ${period.from}`} className={styles.timeOff} style={at(period)}>
          <span className={styles.periodName}>
            <WaitingMark id={period._id} isBrief /> {period.note ?? t`Agenda chiusa`}
          </span>
        </div>
      ))}
      <BusyBlocks plan={plan} now={now} at={at} />
      <div className={styles.spots} aria-hidden>
        {starts.map((from, row) =>
          from ? (
            // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-static-element-interactions -- the keyboard reaches any time through the toolbar's button.
            <div key={row} data-time={formatTime(from)} onClick={() => actions.onSpot(from)} />
          ) : (
            <div key={row} className={styles.missing} />
          ),
        )}
      </div>
      {plan.cooldowns.map((cooldown) => (
        <div key={cooldown.from} className={styles.cooldown} style={at(cooldown)} aria-hidden>
          <span className={styles.roomy}>{t`Pausa`}</span>
        </div>
      ))}
      {travelMode &&
        plan.journeys.map((journey) => (
          <div key={journey.to} className={styles.journey} data-tight={journey.isTight} style={at(journey)}>
            <JourneyLabel journey={journey} mode={travelMode} />
          </div>
        ))}
      {plan.entries.map(({ entry, left, width, ...interval }) => (
        <EntryBlock
          key={entry._id}
          entry={entry}
          style={at(interval, { '--left': left, '--width': width })}
          onDragStart={(event) => onDrag({ entry, heldAtRow: rowUnder(event) - axis.rowOf(day, interval.from) })}
          onDragEnd={() => onDrag(undefined)}
          onMove={() => actions.onMove(entry)}
        />
      ))}
      {target && (
        <div className={styles.target} style={at(target)}>
          {formatTimes(target)}
        </div>
      )}
      {dayOf(now) === day && <div className={styles.now} style={at({ from: now, to: now })} />}
    </section>
  );
}
