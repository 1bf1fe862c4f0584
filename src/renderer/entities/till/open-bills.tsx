import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import type { Bill } from '#contract/models/till.ts';
import { PAGE_SIZE } from '#domain/limits.ts';
import { useApi } from '#renderer/api/queries.ts';
import { WaitingMark } from '#renderer/entities/sync/waiting-mark.tsx';
import { formatMoney } from '#renderer/ui/format.ts';
import { Stack } from '#renderer/ui/layout.tsx';
import { LinkList, LinkRow } from '#renderer/ui/link-list.tsx';
import { Pill } from '#renderer/ui/notice.tsx';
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

/** On a client's card, and only while there is something to settle. */
export function ClientBills({ clientId }: { clientId: string }): ReactNode {
  const { data, error, refetch } = useApi('GET /bills', { query: { clientId, limit: PAGE_SIZE.max } });
  const [opened, open] = useState<string>();
  if (!data) return error && <Failed error={error} retry={refetch} />;
  const owed = formatMoney(data.owed);
  return (
    <>
      {data.count > 0 && (
        <Stack as="section" gap={3}>
          <h2>{data.owed > 0 ? t`Ti deve ${owed}` : t`Da restituire`}</h2>
          <BillList bills={data.bills} nameless onOpen={open} />
        </Stack>
      )}
      {opened && <BillDialog id={opened} onClose={() => open(undefined)} />}
    </>
  );
}
