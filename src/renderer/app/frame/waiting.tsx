import type { ReactNode } from 'react';
import { Loading } from '#renderer/ui/states.tsx';
import styles from './frame.module.css';

/** In place of a screen that cannot be shown yet. */
export const Waiting = (): ReactNode => (
  <div className={styles.waiting}>
    <Loading />
  </div>
);
