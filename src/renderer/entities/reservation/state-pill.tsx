import { t } from '@lingui/core/macro';
import type { ComponentProps, ReactNode } from 'react';
import type { AgendaEntry, Reservation } from '#contract/models/reservation.ts';
import { isOpen } from '#domain/cases.ts';
import { type DisplayState, displayState, isLive } from '#domain/reservation.ts';
import { startsWithVowel } from '#renderer/ui/format.ts';
import { Pill } from '#renderer/ui/notice.tsx';

type Stated = Pick<AgendaEntry, 'state' | 'origin' | 'paysAtShop' | 'moveState' | 'refund' | 'cases' | 'package'> &
  Partial<Pick<Reservation, 'total' | 'till'>>;

type Look = [tone: ComponentProps<typeof Pill>['tone'], label: string];

function atShopLabel({ package: session, total, till }: Stated): string {
  if (session) return t`Seduta del pacchetto`;
  // An entry of the agenda does not know its money.
  if (total === undefined) return t`Confermato`;
  return till && till.owed <= 0 ? t`Pagato` : t`Da pagare alla visita`;
}

export function lookOf(reservation: Stated): Look {
  const share = reservation.refund?.refundPercentage ?? 100;
  const partly = startsWithVowel(share) ? t`rimborso dell’${share}%` : t`rimborso del ${share}%`;
  const looks: Record<DisplayState, Look> = {
    unpaid: ['success', t`In attesa di pagamento`],
    reserved: ['info', reservation.paysAtShop ? atShopLabel(reservation) : t`Confermato`],
    direct: ['info', t`Prenotazione diretta`],
    moveRequested: [
      'warning',
      reservation.moveState === 'requested' ? t`Spostamento richiesto` : t`Nuovi orari proposti`,
    ],
    performed: ['success', t`Svolto`],
    noShow: ['danger', t`Assenza`],
    cancelled: ['neutral', t`Annullato`],
    refunded: ['neutral', share < 100 ? t`Annullato, ${partly}` : t`Annullato e rimborsato`],
  };
  const [tone, label] = looks[displayState(reservation)];
  if (!isLive(reservation.state)) return [tone, label];
  if (reservation.cases?.some(isOpen)) return ['warning', t`Segnalazione aperta`];
  return [tone, reservation.refund ? `${label}, ${partly}` : label];
}

export const stateLabel = (reservation: Stated): string => lookOf(reservation)[1];

export function StatePill({ reservation }: { reservation: Stated }): ReactNode {
  const [tone, label] = lookOf(reservation);
  return <Pill tone={tone}>{label}</Pill>;
}
