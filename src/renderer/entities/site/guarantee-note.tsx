import { ShieldCheckmark20Regular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import styles from './guarantee-note.module.css';
import { guarantee, guaranteeTitle } from './guarantee.ts';

export function GuaranteeNote(): ReactNode {
  return (
    <small className={styles.note}>
      <ShieldCheckmark20Regular />
      <span>
        <strong>{guaranteeTitle()}.</strong> {guarantee()}
      </span>
    </small>
  );
}
