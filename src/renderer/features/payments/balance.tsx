import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Balance } from '#contract/models/balance.ts';
import type { ListedCase } from '#contract/models/case.ts';
import { isClaim } from '#domain/cases.ts';
import { useApi } from '#renderer/api/queries.ts';
import { CaseList, useOpenCases } from '#renderer/entities/case/case-list.tsx';
import { formatMoney } from '#renderer/ui/format.ts';
import { Notice } from '#renderer/ui/notice.tsx';
import { PanelTabs } from '#renderer/ui/panel-tabs.tsx';
import { useQueryState } from '#renderer/ui/use-query-state.ts';
import { Movements, WaitingShares } from './balance-lists.tsx';
import { CommissionInvoices } from './commission-invoices.tsx';
import styles from './payments.module.css';

function Figures({ balance: { held, transferred, owed } }: { balance: Balance }): ReactNode {
  const figures = [
    { label: t`In attesa`, amount: held, note: t`Pagato dai clienti, non ancora inviato` },
    { label: t`Inviato finora`, amount: transferred, note: t`Al tuo conto Stripe, meno quanto ripreso` },
    ...(owed > 0 ? [{ label: t`Da restituire`, amount: owed, note: t`Lo tratteniamo dai prossimi invii` }] : []),
  ];
  return (
    <dl className={styles.figures}>
      {figures.map(({ label, amount, note }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd className={styles.figure}>{formatMoney(amount)}</dd>
          <dd className="muted">{note}</dd>
        </div>
      ))}
    </dl>
  );
}

function HeldBy({ of: { visit } }: { of: ListedCase }): ReactNode {
  const query = { reservationId: visit?._id, limit: 1 };
  const [share] = useApi('GET /balance/waiting', { query }, { enabled: visit !== null }).data ?? [];
  const amount = share && formatMoney(share.amount);
  return amount && <span className={styles.note}>{t`Tiene fermi ${amount}`}</span>;
}

/** What they hold is sent last, and would be on the list's last page. */
function HoldingCases(): ReactNode {
  const cases = useOpenCases().filter((each) => isClaim(each) || each.kind === 'dispute');
  return cases.length > 0 && <CaseList cases={cases} reader="professional" Note={HeldBy} />;
}

export function BalanceView({ balance }: { balance: Balance }): ReactNode {
  const [query, change] = useQueryState();
  const tabs = [
    { value: 'waiting', label: t`In attesa` },
    { value: 'movements', label: t`Movimenti` },
    { value: 'invoices', label: t`Commissioni` },
    ...(balance.owed > 0 ? [{ value: 'debt', label: t`Debito` }] : []),
  ];
  const list = tabs.find(({ value }) => value === query.get('list'))?.value ?? 'waiting';
  return (
    <>
      <Figures balance={balance} />
      <HoldingCases />
      <PanelTabs tabs={tabs} open={list} onOpen={(next) => change({ list: next, page: undefined })}>
        {list === 'debt' && (
          <Notice>{t`Abbiamo rimborsato un cliente dopo averti inviato la tua parte, e non abbiamo potuto riprenderla da Stripe. Non devi fare nulla: la tratteniamo dai prossimi invii.`}</Notice>
        )}
        {list === 'waiting' && <WaitingShares />}
        {list === 'invoices' && <CommissionInvoices />}
        {(list === 'movements' || list === 'debt') && <Movements about={list === 'debt' ? list : undefined} />}
      </PanelTabs>
    </>
  );
}
