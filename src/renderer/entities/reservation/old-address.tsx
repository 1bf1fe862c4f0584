import { plural, t } from '@lingui/core/macro';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Reservation } from '#contract/models/reservation.ts';
import * as pages from '#domain/pages.ts';
import { useApi } from '#renderer/api/queries.ts';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { Notice } from '#renderer/ui/notice.tsx';

export const useAtOldAddress = (): UseQueryResult<Reservation[]> => useApi('GET /old-address');

export const oldAddressCount = (count: number): string =>
  plural(count, { one: '# appuntamento al vecchio indirizzo', other: '# appuntamenti al vecchio indirizzo' });

/** For the professional, while bookings made before the shop moved or closed wait for a decision. */
export function OldAddressNotice(): ReactNode {
  const count = useAtOldAddress().data?.length ?? 0;
  return (
    count > 0 && (
      <Notice
        tone="warning"
        title={oldAddressCount(count)}
        action={<ButtonLink to={pages.oldAddress} appearance="primary">{t`Scegli dove`}</ButtonLink>}
      >{t`Dicci dove si svolgono, e avvisiamo noi chi ha prenotato online.`}</Notice>
    )
  );
}
