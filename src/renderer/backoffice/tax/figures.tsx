import type { ReactNode } from 'react';
import wideStyles from '#renderer/backoffice/parts/figures.module.css';
import styles from '#renderer/entities/sales/sales.module.css';

export function Figures({ of }: { of: [label: string, figure: string][] }): ReactNode {
  return (
    <dl className={`${styles.figures} ${wideStyles.figures}`}>
      {of.map(([label, figure]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd className={styles.figure}>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
