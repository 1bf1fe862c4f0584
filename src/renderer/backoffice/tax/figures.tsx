import type { ReactNode } from 'react';
import styles from '#renderer/entities/sales/sales.module.css';
import taxStyles from './tax.module.css';

export function Figures({ of }: { of: [label: string, figure: string][] }): ReactNode {
  return (
    <dl className={`${styles.figures} ${taxStyles.figures}`}>
      {of.map(([label, figure]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd className={styles.figure}>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
