import { CalendarSync16Regular, Warning16Filled } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { CSSProperties, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import * as pages from '#domain/pages.ts';
import { boundsOf, type Interval, overlaps, singleDay } from '#domain/time.ts';
import { useNow } from '#renderer/api/config.ts';
import { useIsOffline } from '#renderer/api/desktop-status.ts';
import { ageWords, calendarLabel, isBehind, useBusyCalendars } from '#renderer/entities/busy-calendar/reads.ts';
import { formatTimes } from '#renderer/ui/format.ts';
import styles from './busy-blocks.module.css';
import grid from './time-grid.module.css';
import type { DayPlan } from './day-plan.ts';

interface BusyBlocksProps {
  plan: DayPlan;
  now: number;
  at: (interval: Interval, more?: Record<string, number>) => CSSProperties;
}

/** A day's busy times from other calendars, and a frame around each appointment that stands on one. */
export function BusyBlocks({ plan: { day, busyElsewhere, entries }, now, at }: BusyBlocksProps): ReactNode {
  const bounds = boundsOf(singleDay(day));
  const hoursOf = ({ from, to }: Interval): string =>
    from <= bounds.from && to >= bounds.to
      ? t`tutto il giorno`
      : formatTimes({ from: Math.max(from, bounds.from), to: Math.min(to, bounds.to) });
  const clashing = entries.filter(
    (placed) =>
      placed.entry.state === 'confirmed' && placed.to > now && busyElsewhere.some((busy) => overlaps(busy, placed)),
  );
  return (
    <>
      {busyElsewhere.map((busy) => (
        <div key={busy.from} className={styles.busy} style={at(busy)}>
          <span className={grid.periodName}>
            {t`Altro impegno`}
            <span className={styles.hours}> · {hoursOf(busy)}</span>
          </span>
        </div>
      ))}
      {clashing.map(({ entry, left, width, ...interval }) => (
        <div key={entry._id} className={styles.clash} style={at(interval, { '--left': left, '--width': width })}>
          <Warning16Filled />
          <span className="visually-hidden">
            {formatTimes(interval)}: {t`Si sovrappone a un impegno di un altro calendario`}
          </span>
        </div>
      ))}
    </>
  );
}

/** Under the grid: how old the hatched blocks are, by the calendar that is furthest behind. */
export function CalendarsAge(): ReactNode {
  const now = useNow();
  const byAge = useBusyCalendars().data?.toSorted((a, b) => a.readAt.localeCompare(b.readAt)) ?? [];
  const behind = byAge.find((each) => isBehind(each, now));
  const shown = behind ?? byAge[0];
  // Offline it is this computer that is behind, and the notice says by how much.
  if (useIsOffline() || !shown) return null;
  const name = calendarLabel(shown);
  return (
    <Link to={pages.busyCalendars} className={styles.age} data-behind={behind !== undefined}>
      {behind ? <Warning16Filled /> : <CalendarSync16Regular />}
      <span>
        {behind ? t`${name} non si aggiorna` : t`Altri calendari`}: {ageWords(shown, now)}
      </span>
    </Link>
  );
}
