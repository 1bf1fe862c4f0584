import { t } from '@lingui/core/macro';
import { useAtomValue } from 'jotai';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { Navigate } from 'react-router-dom';
import type { Reservation } from '#contract/models/reservation.ts';
import type { HoldEnding } from '#domain/holds.ts';
import * as pages from '#domain/pages.ts';
import { positionAtom } from '#renderer/api/stored.ts';
import { RefundNotice } from '#renderer/entities/reservation/cancellation.tsx';
import { bookingPath } from '#renderer/entities/slot/start-checkout.ts';
import { Backdrop } from '#renderer/ui/backdrop.tsx';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Loading } from '#renderer/ui/states.tsx';
import { detailsOf, useHeldDetails } from './held-details.ts';
import { isAtSlot, useOwnReservations } from './own-holds.tsx';

function wordsOf({ state, cancellationReason }: Reservation): [title: string, text: string] {
  const endedAs = (ending: HoldEnding): boolean => state === 'expired' && cancellationReason === ending;
  if (endedAs('noLongerAvailable'))
    return [
      t`Questo appuntamento non è più disponibile`,
      t`La disponibilità del professionista è cambiata prima del pagamento.`,
    ];
  const text = t`L’orario non è più riservato per te. Se è ancora libero puoi sceglierlo di nuovo.`;
  if (endedAs('couponMoved')) return [t`Hai usato il coupon per un’altra prenotazione`, text];
  return [state === 'cancelled' ? t`Prenotazione annullata` : t`Il tempo per pagare è scaduto`, text];
}

export function HoldEnded({ reservation }: { reservation: Reservation }): ReactNode {
  const [title, text] = wordsOf(reservation);
  const position = useAtomValue(positionAtom);
  const held = useHeldDetails(reservation.professionalId);
  // One that ran out was still wanted: the next time chosen starts from its address and note.
  const remember = useEffectEvent(() => held.update((newer) => newer ?? detailsOf(reservation, position)));
  const hasRunOut = reservation.state !== 'cancelled';
  useEffect(() => {
    if (hasRunOut) remember();
  }, [hasRunOut]);
  return (
    <Backdrop title={title}>
      <p className="muted">{text}</p>
      <RefundNotice reservation={reservation} />
      <ButtonLink to={bookingPath(reservation)} appearance="primary" size="large">{t`Scegli un orario`}</ButtonLink>
    </Backdrop>
  );
}

/** Changing the details makes a new hold. Back, or another tab, still points at the old one and is led on. */
export function HoldEndedOrReplaced({ reservation }: { reservation: Reservation }): ReactNode {
  const { data, isFetchedAfterMount, isEnabled } = useOwnReservations();
  const successor = data?.find((other) => other._id !== reservation._id && isAtSlot(other, reservation));
  if (isEnabled && !isFetchedAfterMount)
    return (
      <Page title={t`Completa il pagamento`}>
        <Loading />
      </Page>
    );
  return successor ? <Navigate to={pages.checkout(successor._id)} replace /> : <HoldEnded reservation={reservation} />;
}
