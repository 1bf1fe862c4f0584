import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import type { ReservationRecord } from '#contract/models/backoffice/reservations.ts';
import * as pages from '#domain/backoffice-pages.ts';
import type { Actor } from '#domain/reservation.ts';
import { useApi } from '#renderer/api/queries.ts';
import { AuditOf } from '#renderer/backoffice/audit/audit-page.tsx';
import { CasesOf } from '#renderer/backoffice/cases/cases-page.tsx';
import { Opened, Opens } from '#renderer/backoffice/parts/actions.tsx';
import { dotted, Items, Verbatim } from '#renderer/backoffice/parts/items.tsx';
import { Person } from '#renderer/backoffice/parts/person.tsx';
import { Sums } from '#renderer/backoffice/parts/sums.tsx';
import { Timeline } from '#renderer/entities/case/timeline.tsx';
import { formatDate, formatWhen } from '#renderer/ui/format.ts';
import { Card, Row, Split, Stack } from '#renderer/ui/layout.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Loaded } from '#renderer/ui/states.tsx';
import { StatePill } from './labels.tsx';
import { Refunds, Share } from './movements.tsx';
import { CancelDialog, RefundDialog } from './refund-dialogs.tsx';

function Money({ of }: { of: ReservationRecord }): ReactNode {
  const { total, discount, commission, paid, refundable, canCancel } = of;
  return (
    <Card as="section" heading={t`Il denaro`}>
      <Sums
        lines={[
          [t`Prezzo`, total + discount],
          [t`di cui commissione`, commission],
          discount > 0 && [t`Coupon`, -discount],
          [t`Pagato con carta`, paid],
          paid > refundable && [t`Rimborsi ordinati`, refundable - paid],
        ]}
        total={[t`Si può rimborsare`, refundable]}
      />
      <Row gap={2}>
        {refundable > 0 && <Opens action="refund" seen={refundable} appearance="primary">{t`Rimborsa`}</Opens>}
        {canCancel && of.state !== 'cancelled' && (
          <Opens action="cancel" seen={refundable}>{t`Annulla la visita`}</Opens>
        )}
      </Row>
      <Verbatim>{[of._id, of.paymentIntentId].join('\n')}</Verbatim>
    </Card>
  );
}

function Reservation({ of }: { of: ReservationRecord }): ReactNode {
  const { _id: id, customer, professional, timeline, cancelledBy } = of;
  const [when, day] = [formatWhen(of.from), formatDate(of.createdAt)];
  const cancellers: Record<Actor, string> = {
    user: t`annullata dal cliente`,
    professional: t`annullata dal professionista`,
    operator: t`annullata da Premura`,
  };
  const lead = (
    <Row gap={2}>
      <StatePill state={of.state} />
      {dotted(
        of.mode === 'home' ? t`A domicilio` : t`In studio`,
        t`prenotata il ${day}`,
        cancelledBy && cancellers[cancelledBy],
      )}
    </Row>
  );
  return (
    <Page title={t`Visita di ${when}`} lead={lead} back={pages.queue} width="wide">
      <Split>
        <Stack gap={6}>
          <Items>
            <Person of={customer} detail={dotted(t`Cliente`, customer.email)} />
            <Person of={professional} detail={dotted(t`Professionista`, professional.email)} />
          </Items>
          <CasesOf id={id} />
          <Refunds of={of} />
          <Share of={of} />
          {timeline.length > 0 && <Timeline events={timeline} />}
          <AuditOf subject={id} />
        </Stack>
        <Money of={of} />
      </Split>
      <Opened action="refund">
        <RefundDialog of={of} />
      </Opened>
      <Opened action="cancel">
        <CancelDialog of={of} />
      </Opened>
    </Page>
  );
}

export function ReservationPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useApi('GET /backoffice/reservations/:id', { params: { id } })} pageTitle={t`Prenotazione`}>
      {(reservation) => <Reservation of={reservation} />}
    </Loaded>
  );
}
