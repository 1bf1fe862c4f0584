import { i18n } from '@lingui/core';
import { plural } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { dayOfMonth, eachDay, eachMonth, isWeekend, monthOfDay } from '#domain/calendar.ts';
import type { ByMethod } from '#domain/sale-amounts.ts';
import { METHOD_LABELS } from '#domain/sale-labels.ts';
import { PAYMENT_METHODS } from '#domain/till.ts';
import type { Day, DayRange } from '#domain/time.ts';
import { formatDay, formatMoment, formatMoney, formatMonth } from '#renderer/ui/format.ts';
import styles from './charts.module.css';
import { isOneMonth } from './period.ts';

// Lists drawn as bars: a screen reader gets every figure, and so does paper.

interface Amount {
  gross: number;
  count?: number;
}

const visits = (count: number): string => plural(count, { one: '# visita', other: '# visite' });

/** A round amount at or above `cents` whose half is whole euros too. */
function scaleTop(cents: number): number {
  const unit = Math.max(1000, 10 ** Math.floor(Math.log10(cents)));
  return Math.max(1, Math.ceil(cents / unit)) * unit;
}

interface TimeChartProps {
  label: string;
  days: DayRange;
  byDay: (Amount & { day: Day })[];
}

interface Column {
  name: string;
  tick: string;
  isShaded: boolean;
  sold: Amount | undefined;
}

function columnsOf({ days, byDay }: TimeChartProps): Column[] {
  if (isOneMonth(days))
    return eachDay(days).map((day) => ({
      name: formatDay(day),
      tick: String(dayOfMonth(day)),
      isShaded: isWeekend(day),
      sold: byDay.find((each) => each.day === day),
    }));
  return eachMonth(days).map((month) => {
    const own = byDay.filter(({ day }) => monthOfDay(day) === month);
    return {
      name: formatMonth(month),
      tick: formatMoment(month, { month: 'short' }),
      isShaded: false,
      sold: own.length > 0 ? { gross: own.reduce((sum, { gross }) => sum + gross, 0) } : undefined,
    };
  });
}

/** A month by its days, and a longer period by its months. */
export function TimeChart(props: TimeChartProps): ReactNode {
  const columns = columnsOf(props);
  const top = scaleTop(Math.max(0, ...columns.map(({ sold }) => sold?.gross ?? 0)));
  return (
    <div className={styles.days}>
      <div className={styles.scale} aria-hidden>
        {[top, top / 2, 0].map((cents) => (
          <span key={cents}>{formatMoney(cents).replace(/[.,]00(?!\d)/, '')}</span>
        ))}
      </div>
      <ol aria-label={props.label}>
        {columns.map(({ name, tick, isShaded, sold }, index) => (
          <li
            key={name}
            aria-hidden={!sold}
            data-weekend={isShaded || undefined}
            data-late={index > columns.length * 0.4 || undefined}
          >
            {sold && (
              <span className={styles.column} style={{ height: `${(Math.max(0, sold.gross) / top) * 100}%` }}>
                <span className={styles.tip}>
                  {name} <strong>{formatMoney(sold.gross)}</strong> {sold.count && visits(sold.count)}
                </span>
              </span>
            )}
            <span className={styles.tick} aria-hidden>
              {tick}
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}

export function BarChart({ label, bars }: { label: string; bars: (Amount & { name: string })[] }): ReactNode {
  const top = Math.max(...bars.map(({ gross }) => gross));
  return (
    <ol className={styles.services} aria-label={label}>
      {bars.map(({ name, count, gross }, index) => (
        <li key={index}>
          <span>
            {name} {count && <small className="muted">({visits(count)})</small>}
          </span>
          <strong>{formatMoney(gross)}</strong>
          {gross > 0 && <span className={styles.bar} style={{ width: `${(gross / top) * 100}%` }} />}
        </li>
      ))}
    </ol>
  );
}

/** The methods that were used, with what each took. */
export const methodsOf = (byMethod: ByMethod): { name: string; gross: number }[] =>
  PAYMENT_METHODS.filter((method) => byMethod[method] !== 0).map((method) => ({
    name: i18n._(METHOD_LABELS[method]),
    gross: byMethod[method],
  }));
