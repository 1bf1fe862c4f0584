import type { ReactNode } from 'react';
import { formatMoney } from '#renderer/ui/format.ts';
import styles from './sums.module.css';

export type Sum = [label: string, cents: number];

/** Amounts in a column, as on a receipt. */
export function Sums({ lines, total }: { lines: (Sum | false)[]; total?: Sum }): ReactNode {
  return (
    <dl className={styles.sums}>
      {[...lines, total].map(
        (line) =>
          line && (
            <div key={line[0]} data-total={line === total || undefined}>
              <dt>{line[0]}</dt>
              {/* Adding zero drops the sign of a negated zero. */}
              <dd>{formatMoney(line[1] + 0)}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
