import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { addDays } from '#domain/calendar.ts';
import { type ScheduleEntry, type WallWindow, WEEK_DAYS, type WeekDay, weeklyWindows } from '#domain/schedule.ts';
import { timeOf } from '#domain/time.ts';
import { formatDuration } from '#domain/wording.ts';
import { formatMoment } from '#renderer/ui/format.ts';
import { Card } from '#renderer/ui/layout.tsx';
import styles from './schedule.module.css';

const A_MONDAY = '2024-01-01';

export const weekDayName = (day: WeekDay, weekday: 'short' | 'long'): string =>
  formatMoment(addDays(A_MONDAY, WEEK_DAYS.indexOf(day)), { weekday });

const hoursOf = (windows: WallWindow[]): string =>
  windows.map((window) => window.map(timeOf).join('–')).join(', ') || t`chiuso`;

/** One line for each weekday. */
export function describeWeek(days: ScheduleEntry[]): string {
  const week = weeklyWindows(days);
  return WEEK_DAYS.map((day, index) => `${weekDayName(day, 'short')} ${hoursOf(week[index] ?? [])}`).join('\n');
}

export function WeekPreview({ days }: { days: ScheduleEntry[] }): ReactNode {
  const week = weeklyWindows(days);
  const first = Math.min(8 * 60, ...week.flat(2));
  const span = Math.max(20 * 60, ...week.flat(2)) - first;
  const total = formatDuration(week.flat().reduce((sum, [from, to]) => sum + to - from, 0));
  return (
    <Card as="aside" heading={t`La tua settimana`}>
      <dl className={styles.week}>
        {WEEK_DAYS.map((day, index) => {
          const windows = week[index] ?? [];
          return (
            <div key={day}>
              <dt>{weekDayName(day, 'short')}</dt>
              <dd>
                <small className={windows.length === 0 ? 'muted' : undefined}>{hoursOf(windows)}</small>
                <span className={styles.track}>
                  {windows.map(([from, to]) => (
                    <span
                      key={`${from}-${to}`}
                      style={{ left: `${((from - first) / span) * 100}%`, width: `${((to - from) / span) * 100}%` }}
                    />
                  ))}
                </span>
              </dd>
            </div>
          );
        })}
      </dl>
      <p className="muted">{t`In tutto: ${total} alla settimana.`}</p>
    </Card>
  );
}
