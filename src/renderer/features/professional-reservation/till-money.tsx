import { Button } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Reservation } from '#contract/models/reservation.ts';
import { packageToDrawOn } from '#domain/packages.ts';
import { api } from '#renderer/api/api.ts';
import { useApi } from '#renderer/api/queries.ts';
import { BillDetails } from '#renderer/entities/till/bill-details.tsx';
import { formatMoney } from '#renderer/ui/format.ts';
import { Card } from '#renderer/ui/layout.tsx';
import styles from './reservation.module.css';

/** A package is often bought after a first visit, which then becomes its first session. */
function UsePackage({
  reservation: { clientId, serviceId, performedServiceId: id },
}: {
  reservation: Reservation;
}): ReactNode {
  const { data = [] } = useApi('GET /clients/:id/packages', { params: { id: clientId ?? '' } });
  const packageId = packageToDrawOn(data, serviceId)?._id;
  const body = { performedStatus: 'performed', paidWith: 'package', packageId } as const;
  const { mutate } = useMutation({
    mutationFn: () => api.call('PUT /performed-services/:id', { params: { id }, body }),
  });
  return packageId && <Button onClick={() => mutate()}>{t`Scala dal pacchetto`}</Button>;
}

/** All that the reservation itself knows, until its bill arrives. */
function Outline({ reservation: { state, total, till } }: { reservation: Reservation }): ReactNode {
  const owed = state === 'confirmed' || state === 'performed' ? (till?.owed ?? (state === 'confirmed' ? total : 0)) : 0;
  const paid = till?.paid ?? (state === 'performed' ? total : 0);
  return (
    <dl className={styles.money}>
      <div>
        <dt>{t`Prezzo`}</dt>
        <dd>{formatMoney(total)}</dd>
      </div>
      <div>
        <dt>{owed > 0 ? t`Da incassare` : t`Incassato`}</dt>
        <dd>{formatMoney(owed > 0 ? owed : paid)}</dd>
      </div>
    </dl>
  );
}

/** The money of a visit that is paid at the shop. A package's session has none. */
export function TillMoney({ reservation }: { reservation: Reservation }): ReactNode {
  const { data: bill } = useApi('GET /bills/:id', { params: { id: reservation._id } });
  return (
    <Card as="section" gap={3} aria-label={t`Incasso`}>
      {bill ? (
        <BillDetails bill={bill}>
          {bill.standing === 'due' && bill.payments.length === 0 && bill.clientId && (
            <UsePackage reservation={reservation} />
          )}
        </BillDetails>
      ) : (
        <Outline reservation={reservation} />
      )}
    </Card>
  );
}
