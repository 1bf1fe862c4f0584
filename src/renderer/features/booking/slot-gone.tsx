import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Coordinates } from '#domain/geo.ts';
import type { ChosenSlot } from '#domain/links.ts';
import * as pages from '#domain/pages.ts';
import { useFreeSlots } from '#renderer/entities/slot/slot-queries.ts';
import { bookingPath } from '#renderer/entities/slot/start-checkout.ts';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { dayOfMoment } from '#renderer/ui/format.ts';
import { Notice } from '#renderer/ui/notice.tsx';
import { isAtSlot, ResumeHold, useOwnReservations } from './own-holds.tsx';

interface Props {
  slot: ChosenSlot;
  /** The home to be visited: the journey there can rule a time out. */
  near: Coordinates | undefined;
  editedHoldId: string | undefined;
  linkKey: string | undefined;
}

/** A draft holds nothing. Better to hear that its time has gone before registering than at the last click. */
export function SlotGone({ slot, near, editedHoldId, linkKey }: Props): ReactNode {
  const { professionalId, serviceId, mode, from } = slot;
  const slots = useFreeSlots(
    { professionalId, query: { serviceId, mode, near: near?.join(), linkKey } },
    dayOfMoment(from),
  );
  const reservations = useOwnReservations();
  const own = reservations.data?.find((reservation) => isAtSlot(reservation, slot));
  if (own?.state === 'confirmed') {
    return (
      <Notice
        tone="success"
        title={t`Hai già prenotato questo orario`}
        action={<ButtonLink to={pages.appointment(own._id)}>{t`Vedi il QR code`}</ButtonLink>}
      />
    );
  }
  if (own?.state === 'held' && own._id !== editedHoldId) return <ResumeHold hold={own} />;
  if (!slots.data || slots.isFetching || reservations.isFetching) return null;
  if (own || slots.data.some((free) => free.from === from)) return null;
  return (
    <div role="alert">
      <Notice
        tone="warning"
        title={t`Questo orario non è più libero`}
        action={<ButtonLink to={bookingPath(slot)} replace>{t`Cambia orario`}</ButtonLink>}
      />
    </div>
  );
}
