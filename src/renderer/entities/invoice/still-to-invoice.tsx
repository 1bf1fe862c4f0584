import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { periodOfDays } from '#domain/sales-period.ts';
import type { DayRange } from '#domain/time.ts';
import { useIsOffline } from '#renderer/api/desktop-status.ts';
import { useWholeList } from '#renderer/api/whole-list.ts';
import { Stack } from '#renderer/ui/layout.tsx';
import { UninvoicedRows } from './uninvoiced-rows.tsx';
import { useIsInvoicing } from './use-profile.ts';

/** A part of another screen, which is there only while those days have a taking with no invoice. */
export function StillToInvoice({ days, clientId }: { days: DayRange; clientId?: string }): ReactNode {
  const query = { period: periodOfDays(days), clientId };
  const { data: sales = [] } = useWholeList('GET /invoicing', { query }, { enabled: useIsInvoicing() });
  if (useIsOffline()) return null;
  return (
    sales.length > 0 && (
      <Stack as="section" gap={3} aria-label={t`Da fatturare`} className="no-print">
        <h2>{t`Da fatturare`}</h2>
        <UninvoicedRows sales={sales} nameless={clientId !== undefined} />
      </Stack>
    )
  );
}
