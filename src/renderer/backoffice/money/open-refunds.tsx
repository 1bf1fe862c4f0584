import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { ItemOf } from '#contract/client.ts';
import * as pages from '#domain/backoffice-pages.ts';
import { api } from '#renderer/api/api.ts';
import { useApiList } from '#renderer/api/queries.ts';
import { OpenedOn, Opens } from '#renderer/backoffice/parts/actions.tsx';
import { ReasonDialog } from '#renderer/backoffice/parts/dialogs.tsx';
import { dotted, Item, None, Section, Verbatim } from '#renderer/backoffice/parts/items.tsx';
import { Paged, usePaging } from '#renderer/backoffice/parts/paged.tsx';
import { QuickAction } from '#renderer/backoffice/parts/quick-action.tsx';
import { formatStamp } from '#renderer/backoffice/parts/time.tsx';
import { causeOf, RefundPill } from '#renderer/backoffice/reservations/labels.tsx';
import { formatMoney } from '#renderer/ui/format.ts';
import { Row } from '#renderer/ui/layout.tsx';

type Refund = ItemOf<'GET /backoffice/refunds'>;

function RefundRow({ refund }: { refund: Refund }): ReactNode {
  const { _id: id, customer, status, failure } = refund;
  return (
    <Item
      title={<Link to={pages.reservation(refund.reservationId)}>{customer.name}</Link>}
      detail={dotted(causeOf(refund), formatStamp(refund.createdAt))}
      aside={<RefundPill status={status} />}
      amount={refund.amount}
    >
      {status === 'Failed' && (
        <>
          <Verbatim>{dotted(failure, refund.paymentIntentId)}</Verbatim>
          <Row gap={2}>
            <QuickAction
              send={() => api.call('POST /backoffice/refunds/:id/retry', { params: { id }, body: {} })}
              doneText={t`Rimborso ordinato di nuovo`}
            >{t`Riprova`}</QuickAction>
            <Opens action="close-refund" on={id} appearance="subtle">{t`Pagato in altro modo`}</Opens>
          </Row>
        </>
      )}
    </Item>
  );
}

function CloseDialog({ refund: { _id: id, customer, amount } }: { refund: Refund }): ReactNode {
  const [name, euros] = [customer.name, formatMoney(amount)];
  return (
    <ReasonDialog
      keepAs={`close-refund-${id}`}
      title={t`${name} ha già ricevuto ${euros}?`}
      confirmLabel={t`Segna come rimborsato`}
      send={(reason) => api.call('POST /backoffice/refunds/:id/closure', { params: { id }, body: { reason } })}
      doneText={t`Rimborso chiuso`}
    >
      <p>{t`Da qui non parte denaro: registri che hai pagato tu, per esempio con un bonifico. Scrivi come e quando.`}</p>
    </ReasonDialog>
  );
}

export function OpenRefunds(): ReactNode {
  const refunds = useApiList('GET /backoffice/refunds', { query: usePaging('refunds') }, { keepPrevious: true });
  return (
    <Section title={t`Rimborsi ai clienti`}>
      <Paged query={refunds} name="refunds" empty={<None>{t`Tutti i rimborsi sono stati eseguiti.`}</None>}>
        {(refund) => <RefundRow key={refund._id} refund={refund} />}
      </Paged>
      <OpenedOn action="close-refund" among={refunds.data?.items}>
        {(refund) => <CloseDialog refund={refund} />}
      </OpenedOn>
    </Section>
  );
}
