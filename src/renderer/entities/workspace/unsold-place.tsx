import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { modesOf, type Venue } from '#domain/venue.ts';
import { useApi } from '#renderer/api/queries.ts';
import { Notice } from '#renderer/ui/notice.tsx';

/** Says when the professional works in a place for which customers can book none of their services. */
export function UnsoldPlace({ professionalId, venue }: { professionalId: string; venue: Venue }): ReactNode {
  const services = useApi('GET /services', { query: { professionalId } }).data ?? [];
  const online = services.filter(({ isBookableOnline }) => isBookableOnline);
  const unsold = modesOf(venue).filter((mode) => !online.some(({ modes }) => modes.includes(mode)));
  if (services.length === 0 || unsold.length === 0) return null;
  if (unsold.length > 1)
    return <Notice tone="warning">{t`Nessun tuo servizio è prenotabile online: non compari nelle ricerche.`}</Notice>;
  return (
    <Notice tone="warning">
      {unsold[0] === 'home'
        ? t`Nessun tuo servizio si prenota online a domicilio: non compari in quella ricerca.`
        : t`Nessun tuo servizio si prenota online in studio: non compari in quella ricerca.`}
    </Notice>
  );
}
