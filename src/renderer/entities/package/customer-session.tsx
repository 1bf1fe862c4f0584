import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Reservation } from '#contract/models/reservation.ts';
import { cancellingUsesSession, type PackageSession } from '#domain/packages.ts';
import { Notice } from '#renderer/ui/notice.tsx';
import { sessionLabel } from './wording.ts';

/** In place of the price and the cancellation terms, on a customer's appointment. */
export function PrepaidSession({
  session,
  canCancel,
}: {
  session: PackageSession & { cancelsFree?: boolean };
  canCancel: boolean;
}): ReactNode {
  return (
    <Notice tone="success" title={sessionLabel(session)}>
      {t`È compresa nel tuo pacchetto.`}{' '}
      {canCancel && !session.cancelsFree && t`Se annulli nelle ultime 24 ore, la seduta viene scalata.`}
    </Notice>
  );
}

/** Tells a customer beforehand what cancelling does to their package. */
export function SessionAtStake({ reservation, now }: { reservation: Reservation; now: number }): ReactNode {
  return cancellingUsesSession('cancelAsCustomer', reservation, now) ? (
    <Notice tone="warning">{t`Il termine per annullare è passato: se annulli ora, la seduta viene scalata dal tuo pacchetto.`}</Notice>
  ) : (
    <Notice tone="success">{t`Se annulli ora, la seduta torna nel tuo pacchetto.`}</Notice>
  );
}
