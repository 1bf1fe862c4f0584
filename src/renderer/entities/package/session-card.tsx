import { Button } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import type { Reservation } from '#contract/models/reservation.ts';
import { packageToDrawOn } from '#domain/packages.ts';
import * as pages from '#domain/pages.ts';
import { isPaidAtShop } from '#domain/till.ts';
import { api } from '#renderer/api/api.ts';
import { useApi } from '#renderer/api/queries.ts';
import { useMutation } from '@tanstack/react-query';
import { NeedsServer } from '#renderer/entities/sync/needs-server.tsx';
import { ActionButton } from '#renderer/ui/buttons.tsx';
import { ConfirmDialog } from '#renderer/ui/confirm-dialog.tsx';
import { formatMoney } from '#renderer/ui/format.ts';
import { Card, Row, Stack } from '#renderer/ui/layout.tsx';
import { Notice, Pill } from '#renderer/ui/notice.tsx';
import { Meter } from './package-row.tsx';
import { RenewalNudge } from './sell-button.tsx';
import { leftIn, sessionLabel, tallyOf } from './wording.ts';

interface Props {
  reservation: Reservation;
}

function ReleaseButton({ reservation: { _id: id, state }, ownPrice }: Props & { ownPrice: number }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const label = state === 'confirmed' ? t`Togli dal pacchetto` : t`Non scalare la seduta`;
  const price = formatMoney(ownPrice);
  return (
    <Row className="no-print">
      <NeedsServer>
        <Button onClick={() => setAsking(true)}>{label}</Button>
      </NeedsServer>
      {isAsking && (
        <ConfirmDialog
          title={label}
          confirmLabel={t`Conferma`}
          onConfirm={() => api.call('DELETE /reservations/:id/package', { params: { id } })}
          onClose={() => setAsking(false)}
        >
          {state === 'confirmed'
            ? t`La seduta torna nel pacchetto, e questo appuntamento si paga a parte: ${price}.`
            : t`La seduta torna nel pacchetto, e il cliente non ti deve nulla per questo appuntamento.`}
        </ConfirmDialog>
      )}
    </Row>
  );
}

/** Stands in for the price of a visit that is a session. */
export function SessionCard({
  reservation,
  session,
}: Props & { session: NonNullable<Reservation['package']> }): ReactNode {
  const { data: sold } = useApi('GET /packages/:id', { params: { id: session._id } });
  const { state } = reservation;
  const isUsed = session.number !== null;
  const owed = formatMoney(sold?.owed ?? 0);
  return (
    <Card as="section" gap={3} aria-label={t`Pacchetto`}>
      <Stack gap={0}>
        <h2>{sessionLabel(session)}</h2>
        {sold && <Meter sold={sold} />}
        {sold && <small className="muted">{tallyOf(sold)}</small>}
      </Stack>
      {state === 'noShow' && <p>{t`L’assenza ha scalato una seduta.`}</p>}
      {state === 'cancelled' && isUsed && <p>{t`La disdetta tardiva ha scalato una seduta.`}</p>}
      <Row gap={2}>
        <Link to={pages.clientPackage(session._id)}>{t`Apri il pacchetto`}</Link>
        {sold && sold.owed > 0 && <Pill tone="warning">{t`Da incassare: ${owed}`}</Pill>}
      </Row>
      {sold && <RenewalNudge sold={sold} />}
      {isUsed && state !== 'performed' && <ReleaseButton reservation={reservation} ownPrice={session.ownPrice} />}
    </Card>
  );
}

/** For a visit that could be a session, and is not. */
export function DrawOffer({ reservation }: Props): ReactNode {
  const { _id: id, state, clientId, serviceId, till } = reservation;
  const mayDraw = isPaidAtShop(reservation) && !reservation.package && !till && ['confirmed', 'noShow'].includes(state);
  const { data = [] } = useApi('GET /clients/:id/packages', { params: { id: clientId ?? '' } }, { enabled: mayDraw });
  const draw = useMutation({
    mutationFn: (packageId: string) =>
      api.call('PUT /reservations/:id/package', { params: { id }, body: { packageId } }),
  });
  const sold = mayDraw && packageToDrawOn(data, serviceId);
  if (!sold) return null;
  const action = (
    <NeedsServer>
      <ActionButton appearance="secondary" busy={draw.isPending} onClick={() => draw.mutate(sold._id)}>
        {t`Usa una seduta`}
      </ActionButton>
    </NeedsServer>
  );
  return (
    <Notice title={t`Ha un pacchetto`} action={action}>
      {leftIn(sold)}
    </Notice>
  );
}
