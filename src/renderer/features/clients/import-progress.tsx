import { Field, ProgressBar } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { useApiList } from '#renderer/api/queries.ts';
import { formatNumber } from '#renderer/ui/format.ts';
import styles from './import.module.css';

const LOOK_EVERY_MS = 1000;

/** A long file is saved in parts, so the list's growth is its progress. */
export function ImportProgress({ expected, isSaving }: { expected: number; isSaving: boolean }): ReactNode {
  const refetchInterval = isSaving && LOOK_EVERY_MS;
  const listed = useApiList('GET /clients', { query: { limit: 1 } }, { refetchInterval }).data?.total ?? 0;
  const [before, setBefore] = useState(listed);
  if (!isSaving && before !== listed) setBefore(listed);
  if (!isSaving) return null;
  const added = Math.min(Math.max(listed - before, 0), expected);
  const [done, total] = [formatNumber(added), formatNumber(expected)];
  return (
    <Field className={styles.progress} label={t`Clienti importati: ${done} di ${total}`}>
      <ProgressBar thickness="large" value={added} max={expected} />
    </Field>
  );
}
