import { Tab, TabList } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useApi, useApiList } from '#renderer/api/queries.ts';
import { ClientInvoices } from '#renderer/entities/invoice/client-invoices.tsx';
import { useIsInvoicing } from '#renderer/entities/invoice/use-profile.ts';
import { Unavailable, useOpenedOffline } from '#renderer/entities/sync/unavailable.tsx';
import { Stack } from '#renderer/ui/layout.tsx';
import { useQueryState } from '#renderer/ui/use-query-state.ts';
import { Attachments } from './attachments.tsx';
import styles from './client-page.module.css';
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
    <Stack gap={3}>
      <TabList
        className={styles.tabs}
        selectedValue={open.value}
        onTabSelect={(_, { value }) => change({ tab: String(value), page: undefined })}
      >
        {tabs.map(({ value, label, count }) => (
          <Tab key={value} id={`${value}-tab`} value={value}>
            {count ? `${label} (${count})` : label}
          </Tab>
        ))}
      </TabList>
      <Stack role="tabpanel" aria-labelledby={`${open.value}-tab`} gap={3}>
        {isUnavailable ? (
          <Unavailable>{t`Allegati e fatture non sono su questo computer.`}</Unavailable>
        ) : (
          <open.Panel clientId={clientId} />
        )}
      </Stack>
    </Stack>
  );
}
