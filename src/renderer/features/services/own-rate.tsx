import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useApi } from '#renderer/api/queries.ts';

/** Said only when own clients cost less than `commission`. */
export function OwnRate({ commission }: { commission: number }): ReactNode {
  const rate = useApi('GET /own-link').data?.commission ?? commission;
  if (rate >= commission) return null;
  return <small className="muted">{t`Sui tuoi clienti la commissione scende al ${rate}%.`}</small>;
}
