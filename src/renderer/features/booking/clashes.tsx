import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { ChosenSlot } from '#domain/links.ts';
import { intervalOf } from '#domain/planning.ts';
import { takesUpTime } from '#domain/reservation.ts';
import { MINUTE, overlaps } from '#domain/time.ts';
import { fullName } from '#domain/wording.ts';
import { attendeeLabel } from '#renderer/entities/reservation/attendee.ts';
import { formatTimes } from '#renderer/ui/format.ts';
import { Notice } from '#renderer/ui/notice.tsx';
import { isAtSlot, useOwnReservations } from './own-holds.tsx';

/** A warning and no more: one account may well book for two people. */
export function Clashes({ slot, duration }: { slot: ChosenSlot; duration: number }): ReactNode {
  const start = Date.parse(slot.from);
  const visit = { from: start, to: start + duration * MINUTE };
  return useOwnReservations()
    .data?.filter((other) => takesUpTime(other.state) && !isAtSlot(other, slot))
    .filter((other) => overlaps(visit, intervalOf(other)))
    .map((other) => (
      <div key={other._id} role="alert">
        <Notice
          tone="warning"
          title={
            other.state === 'held'
              ? t`A quest’ora hai già una prenotazione da pagare`
              : t`A quest’ora hai già un altro appuntamento`
          }
        >
          {other.materializedService.name} · {fullName(other.professional)} · {formatTimes(other)}
          {other.relativeId && ` · ${attendeeLabel(other)}`}
        </Notice>
      </div>
    ));
}
