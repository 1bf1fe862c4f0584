import type { UseQueryResult } from '@tanstack/react-query';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Reservation } from '#contract/models/reservation.ts';
import * as pages from '#domain/pages.ts';
import { useUser } from '#renderer/api/session.ts';
import { useWholeList } from '#renderer/api/whole-list.ts';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { formatWhen } from '#renderer/ui/format.ts';
import { Notice } from '#renderer/ui/notice.tsx';

type Start = Pick<Reservation, 'professionalId' | 'from'>;

export const isAtSlot = (reservation: Start, slot: Start): boolean =>
  reservation.professionalId === slot.professionalId && reservation.from === slot.from;

/** The customer's live reservations, paid or not. */
export function useOwnReservations(): UseQueryResult<Reservation[]> {
  return useWholeList(
    'GET /reservations',
    { query: { 'performedService.performedStatus': 'reserved', sort: '-from' } },
    { enabled: useUser()?.role === 'user' },
  );
}

export function ResumeHold({ hold }: { hold: Reservation }): ReactNode {
  const when = formatWhen(hold.from);
  return (
    <Notice action={<ButtonLink to={pages.checkout(hold._id)}>{t`Riprendi`}</ButtonLink>}>
      {t`Ti stiamo tenendo ${when}: manca solo il pagamento.`}
    </Notice>
  );
}

/** A customer's own hold is missing from the free times like anybody else's: this says where it went. */
export function OwnHolds({ serviceId }: { serviceId: string }): ReactNode {
  return useOwnReservations()
    .data?.filter((reservation) => reservation.state === 'held' && reservation.serviceId === serviceId)
    .map((hold) => <ResumeHold key={hold._id} hold={hold} />);
}
