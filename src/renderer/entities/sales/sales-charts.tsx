import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { daysOfMonth, eachDay, isWeekend } from '#domain/calendar.ts';
import type { Kpi } from '#domain/kpi.ts';
import type { Month } from '#domain/time.ts';
import { formatDay, formatMoney } from '#renderer/ui/format.ts';
import styles from './charts.module.css';

// Lists drawn as bars: a screen reader gets every figure, and so does paper.

const visits = (count: number): string => plural(count, { one: '# visita', other: '# visite' });

/** A round amount at or above `cents` whose half is whole euros too. */
function scaleTop(cents: number): number {
  const unit = Math.max(1000, 10 ** Math.floor(Math.log10(cents)));
  return Math.max(1, Math.ceil(cents / unit)) * unit;
}

export function DayChart({ month, byDay }: { month: Month; byDay: Kpi['byDay'] }): ReactNode {
  const days = eachDay(daysOfMonth(month));
  const top = scaleTop(Math.max(0, ...byDay.map(({ gross }) => gross)));
  return (
    <div className={styles.days}>
      <div className={styles.scale} aria-hidden>
        {[top, top / 2, 0].map((cents) => (
          <span key={cents}>{formatMoney(cents).replace(/[.,]00(?!\d)/, '')}</span>
        ))}
      </div>
      <ol aria-label={t`Ricavo lordo per giorno`}>
        {days.map((day, index) => {
          const sold = byDay.find((each) => each.day === day);
          return (
            <li key={day} aria-hidden={!sold} data-weekend={isWeekend(day) || undefined}>
              {sold && (
                <span className={styles.column} style={{ height: `${(sold.gross / top) * 100}%` }}>
                  <span className={styles.tip}>
                    {formatDay(day)} <strong>{formatMoney(sold.gross)}</strong> {visits(sold.count)}
                  </span>
                </span>
              )}
              <span className={styles.tick} aria-hidden>
                {index + 1}
              </span>
            </li>
          );
        })}
      </ol>
    </div>
  );
}

export function ServiceChart({ byService }: { byService: Kpi['byService'] }): ReactNode {
  const top = Math.max(...byService.map(({ gross }) => gross));
  return (
    <ol className={styles.services} aria-label={t`Ricavo lordo per servizio`}>
      {byService.map(({ serviceId, name, count, gross }) => (
        <li key={serviceId}>
          <span>
            {name} <small className="muted">({visits(count)})</small>
          </span>
          <strong>{formatMoney(gross)}</strong>
          <span className={styles.bar} style={{ width: `${(gross / top) * 100}%` }} />
        </li>
      ))}
    </ol>
  );
}
