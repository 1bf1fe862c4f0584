import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Reservation } from '#contract/models/reservation.ts';
import { cancellingUsesSession } from '#domain/packages.ts';
import { Notice } from '#renderer/ui/notice.tsx';

/** Tells a customer beforehand what cancelling does to their package. */
export function SessionAtStake({ reservation, now }: { reservation: Reservation; now: number }): ReactNode {
  return cancellingUsesSession('cancelAsCustomer', reservation, now) ? (
    <Notice tone="warning">{t`Il termine per annullare è passato: se annulli ora, la seduta viene scalata dal tuo pacchetto.`}</Notice>
  ) : (
    <Notice tone="success">{t`Se annulli ora, la seduta torna nel tuo pacchetto.`}</Notice>
  );
}
