import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { ItemOf } from '#contract/client.ts';
import * as pages from '#domain/backoffice-pages.ts';
import { api } from '#renderer/api/api.ts';
import { useApiList } from '#renderer/api/queries.ts';
import { OpenedOn, Opens } from '#renderer/backoffice/parts/actions.tsx';
import { ReasonDialog } from '#renderer/backoffice/parts/dialogs.tsx';
import { Item, None, Section } from '#renderer/backoffice/parts/items.tsx';
import { Paged, usePaging } from '#renderer/backoffice/parts/paged.tsx';
import { useSeenAmount } from '#renderer/backoffice/parts/seen-amount.tsx';
import { formatStamp } from '#renderer/backoffice/parts/time.tsx';
import { formatMoney } from '#renderer/ui/format.ts';

function CloseDialog({ debt: { _id: id, name, owed } }: { debt: ItemOf<'GET /backoffice/debts'> }): ReactNode {
  const [expectedOwed, changed] = useSeenAmount(owed);
  const euros = formatMoney(expectedOwed);
  return (
    <ReasonDialog
      keepAs={`close-debt-${id}`}
      title={t`Chiudere il debito di ${name}?`}
      confirmLabel={t`Chiudi il debito di ${euros}`}
      danger
      send={(reason) =>
        api.call('POST /backoffice/debts/:id/closure', { params: { id }, body: { reason, expectedOwed } })
      }
      doneText={t`Debito chiuso`}
    >
      {changed}
      <p>{t`Non tratterremo più ${euros} dai suoi trasferimenti. Fallo se ha pagato in altro modo, o se Premura ci rinuncia.`}</p>
    </ReasonDialog>
  );
}

export function Debts(): ReactNode {
  const debts = useApiList('GET /backoffice/debts', { query: usePaging('debts') }, { keepPrevious: true });
  return (
    <Section title={t`Debiti dei professionisti`}>
      {Boolean(debts.data?.total) && <p className="muted">{t`Li tratteniamo da soli dai prossimi trasferimenti.`}</p>}
      <Paged query={debts} name="debts" empty={<None>{t`Nessuno ha debiti con Premura.`}</None>}>
        {({ _id: id, name, owed, createdAt }) => (
          <Item
            key={id}
            title={<Link to={pages.account(id)}>{name}</Link>}
            detail={formatStamp(createdAt)}
            aside={<Opens action="close-debt" on={id} seen={owed} appearance="subtle">{t`Chiudi il debito`}</Opens>}
            amount={owed}
          />
        )}
      </Paged>
      <OpenedOn action="close-debt" among={debts.data?.items}>
        {(debt) => <CloseDialog debt={debt} />}
      </OpenedOn>
    </Section>
  );
}
