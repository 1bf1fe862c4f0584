import type { ReactNode } from 'react';
import styles from './logo.module.css';

export function Logo(): ReactNode {
  return (
    <span className={styles.logo}>
      <img src={`${import.meta.env.BASE_URL}favicon.svg`} alt="" width={32} height={32} />
      Premura
    </span>
  );
}
