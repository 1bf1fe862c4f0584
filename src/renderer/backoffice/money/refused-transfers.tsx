import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import * as pages from '#domain/backoffice-pages.ts';
import { api } from '#renderer/api/api.ts';
import { useApiList } from '#renderer/api/queries.ts';
import { dotted, Item, None, Section, Verbatim } from '#renderer/backoffice/parts/items.tsx';
import { Paged, usePaging } from '#renderer/backoffice/parts/paged.tsx';
import { QuickAction } from '#renderer/backoffice/parts/quick-action.tsx';
import { formatStamp } from '#renderer/backoffice/parts/time.tsx';
import { refusalAdvice } from '#renderer/backoffice/reservations/labels.tsx';

export function RefusedTransfers(): ReactNode {
  const transfers = useApiList('GET /backoffice/transfers', { query: usePaging('transfers') }, { keepPrevious: true });
  return (
    <Section title={t`Trasferimenti ai professionisti`}>
      {Boolean(transfers.data?.total) && <p className="muted">{t`Li riproviamo da soli ogni giorno.`}</p>}
      <Paged query={transfers} name="transfers" empty={<None>{t`Nessun trasferimento è stato rifiutato.`}</None>}>
        {({ _id: id, name, reservationId, createdAt, amount, failure, failureCause }) => (
          <Item
            key={id}
            title={<Link to={pages.reservation(reservationId)}>{name}</Link>}
            detail={dotted(refusalAdvice(failureCause), formatStamp(createdAt))}
            amount={amount}
          >
            <Verbatim>{failure}</Verbatim>
            <QuickAction
              send={() => api.call('POST /backoffice/transfers/:id/retry', { params: { id }, body: {} })}
              doneText={t`Trasferimento ordinato di nuovo`}
            >{t`Riprova`}</QuickAction>
          </Item>
        )}
      </Paged>
    </Section>
  );
}
