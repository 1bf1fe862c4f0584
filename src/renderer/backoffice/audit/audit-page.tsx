import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { AuditEntry } from '#contract/models/backoffice/work.ts';
import { useApiList } from '#renderer/api/queries.ts';
import { dotted, Item, Section, Verbatim } from '#renderer/backoffice/parts/items.tsx';
import { Paged, usePaging } from '#renderer/backoffice/parts/paged.tsx';
import { formatStamp } from '#renderer/backoffice/parts/time.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Empty } from '#renderer/ui/states.tsx';
import { pageOf, wordingOf } from './actions.ts';

/** The names under which the use cases record cents. */
const AMOUNTS = ['amount', 'refunded', 'amountToRefund', 'closed'];

function Entry({ entry, isLinked }: { entry: AuditEntry; isLinked?: boolean }): ReactNode {
  const { at, operator, action, subject, reason, details } = entry;
  const title = wordingOf(action) ?? <span translate="no">{action}</span>;
  const to = isLinked && pageOf(action, subject);
  const amount = AMOUNTS.map((name) => details[name]).find((value) => typeof value === 'number' && value > 0);
  const lines = Object.entries({ id: subject, ...details }).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
  return (
    <Item
      title={to ? <Link to={to}>{title}</Link> : title}
      detail={dotted(formatStamp(at), operator)}
      amount={amount as number | undefined}
    >
      {reason && <p className="written">«{reason}»</p>}
      <details>
        <summary className="muted">
          <small>{t`Dettagli`}</small>
        </summary>
        <Verbatim>{lines.join('\n')}</Verbatim>
      </details>
    </Item>
  );
}

export function AuditPage(): ReactNode {
  const entries = useApiList('GET /backoffice/audit', { query: usePaging() }, { keepPrevious: true });
  return (
    <Page title={t`Registro`} width="wide" lead={t`Chi ha cambiato che cosa e perché, da qui o dalla riga di comando.`}>
      <Paged
        query={entries}
        empty={
          <Empty title={t`Ancora nessuna modifica`}>{t`Ogni azione di un amministratore lascia qui una riga.`}</Empty>
        }
      >
        {(entry, index) => <Entry key={index} entry={entry} isLinked />}
      </Paged>
    </Page>
  );
}

/** What admins have done to one thing, if anything. */
export function AuditOf({ subject }: { subject: string }): ReactNode {
  const entries = useApiList(
    'GET /backoffice/audit',
    { query: { ...usePaging('log'), subject } },
    { keepPrevious: true },
  );
  if (entries.isPending || entries.data?.total === 0) return null;
  return (
    <Section title={t`Registro`}>
      <Paged query={entries} name="log" empty={null}>
        {(entry, index) => <Entry key={index} entry={entry} />}
      </Paged>
    </Section>
  );
}
