import { t } from '@lingui/core/macro';
import type { UseQueryResult } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Bill, OpenBills } from '#contract/models/till.ts';
import { PAGE_SIZE } from '#domain/limits.ts';
import { useApi } from '#renderer/api/queries.ts';
import { WaitingMark } from '#renderer/entities/sync/waiting-mark.tsx';
import { formatMoney } from '#renderer/ui/format.ts';
import { Stack } from '#renderer/ui/layout.tsx';
import { LinkList, LinkRow } from '#renderer/ui/link-list.tsx';
import { Pill } from '#renderer/ui/notice.tsx';
import { Pager } from '#renderer/ui/pager.tsx';
import { Failed } from '#renderer/ui/states.tsx';
import { BillDialog, billSubject } from './bill-details.tsx';
import styles from './till.module.css';

interface BillListProps {
  bills: Bill[];
  /** All are of one client. */
  nameless?: boolean;
  onOpen: (id: string) => void;
}

export function BillList({ bills, nameless, onOpen }: BillListProps): ReactNode {
  return (
    <LinkList>
      {bills.map((bill) => {
        const back = bill.owed < 0 && <Pill tone="warning">{t`Da restituire`}</Pill>;
        return (
          <LinkRow
            key={bill._id}
            title={nameless ? billSubject(bill) : bill.clientName}
            detail={
              <>
                {!nameless && billSubject(bill)} {back} <WaitingMark id={bill._id} />
              </>
            }
            aside={<strong className={styles.amount}>{formatMoney(Math.abs(bill.owed))}</strong>}
            onClick={() => onOpen(bill._id)}
          />
        );
      })}
    </LinkList>
  );
}

/** Everybody's, or one client's, a page at a time. */
export function useOpenBills(clientId?: string): { query: UseQueryResult<OpenBills>; pager: ReactNode } {
  const [page, setPage] = useState(1);
  const query = useApi('GET /bills', { query: { clientId, page } }, { keepPrevious: true });
  const lastPage = Math.max(1, Math.ceil((query.data?.count ?? Infinity) / PAGE_SIZE.default));
  // The last bill of the last page was settled.
  if (page > lastPage) setPage(lastPage);
  return { query, pager: <Pager isInSection page={page} total={query.data?.count ?? 0} onChange={setPage} /> };
}

/** On a client's card, and only while there is something to settle. */
export function ClientBills({ clientId }: { clientId: string }): ReactNode {
  const { query, pager } = useOpenBills(clientId);
  const { data, error, refetch } = query;
  const [opened, open] = useState<string>();
  if (!data) return error && <Failed error={error} retry={refetch} />;
  const owed = formatMoney(data.owed);
  return (
    <>
      {data.count > 0 && (
        <Stack as="section" gap={3}>
          <h2>{data.owed > 0 ? t`Ti deve ${owed}` : t`Da restituire`}</h2>
          <BillList bills={data.bills} nameless onOpen={open} />
          {pager}
        </Stack>
      )}
      {opened && <BillDialog id={opened} onClose={() => open(undefined)} />}
    </>
  );
}
