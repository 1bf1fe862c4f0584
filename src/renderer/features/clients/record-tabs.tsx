import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useApi, useApiList } from '#renderer/api/queries.ts';
import { ClientInvoices } from '#renderer/entities/invoice/client-invoices.tsx';
import { useIsInvoicing } from '#renderer/entities/invoice/use-profile.ts';
import { Unavailable, useOpenedOffline } from '#renderer/entities/sync/unavailable.tsx';
import { PanelTabs } from '#renderer/ui/panel-tabs.tsx';
import { useQueryState } from '#renderer/ui/use-query-state.ts';
import { Attachments } from './attachments.tsx';
import { Diary } from './diary.tsx';
import { History } from './history.tsx';

const ON_THE_SERVER = new Set(['attachments', 'invoices']);

/** The lists that grow with the years, one at a time. */
export function RecordTabs({ clientId }: { clientId: string }): ReactNode {
  const [address, change] = useQueryState();
  const params = { id: clientId };
  const notes = useApiList('GET /clients/:id/visit-notes', { params, query: { page: 1 } }).data?.total;
  const files = useApi('GET /clients/:id/attachments', { params }).data?.length;
  const invoices = { value: 'invoices', label: t`Fatture`, count: 0, Panel: ClientInvoices };
  const tabs = [
    { value: 'visits', label: t`Appuntamenti`, count: 0, Panel: History },
    { value: 'diary', label: t`Diario`, count: notes, Panel: Diary },
    { value: 'attachments', label: t`Allegati`, count: files, Panel: Attachments },
    ...(useIsInvoicing() ? [invoices] : []),
  ] as const;
  const open = tabs.find(({ value }) => value === address.get('tab')) ?? tabs[0];
  const isUnavailable = useOpenedOffline(open.value) && ON_THE_SERVER.has(open.value);
  return (
    <PanelTabs
      tabs={tabs.map(({ value, label, count }) => ({ value, label: count ? `${label} (${count})` : label }))}
      open={open.value}
      onOpen={(tab) => change({ tab, page: undefined })}
    >
      {isUnavailable ? (
        <Unavailable>
          {open.value === 'invoices'
            ? t`Le fatture non sono su questo computer.`
            : t`Gli allegati non sono su questo computer.`}
        </Unavailable>
      ) : (
        <open.Panel clientId={clientId} />
      )}
    </PanelTabs>
  );
}
