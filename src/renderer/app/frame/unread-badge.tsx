import { CounterBadge } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import styles from './header.module.css';

export default function UnreadBadge({ count }: { count: number }): ReactNode {
  return <CounterBadge className={styles.badge} count={count} />;
}
