import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import * as pages from '#domain/backoffice-pages.ts';
import { useApiList } from '#renderer/api/queries.ts';
import { dotted, Item, None, Section } from '#renderer/backoffice/parts/items.tsx';
import { Paged, usePaging } from '#renderer/backoffice/parts/paged.tsx';
import { formatStamp } from '#renderer/backoffice/parts/time.tsx';
import { RefundPill, StatePill } from './labels.tsx';

/** `q` is what was searched for, or an account's id. */
export function FoundReservations({ q }: { q: string }): ReactNode {
  const found = useApiList(
    'GET /backoffice/reservations',
    { query: { ...usePaging('visits'), q } },
    { keepPrevious: true },
  );
  return (
    <Section title={t`Prenotazioni`}>
      <Paged query={found} name="visits" empty={<None>{t`Nessuna prenotazione fatta con Premura.`}</None>}>
        {({ _id, from, customer, professional, state, refundStatus, total }) => (
          <Item
            key={_id}
            to={pages.reservation(_id)}
            title={formatStamp(from)}
            detail={dotted(...[customer, professional].map((side) => side._id !== q && side.name))}
            aside={
              <>
                <StatePill state={state} />
                {refundStatus && <RefundPill status={refundStatus} />}
              </>
            }
            amount={total}
          />
        )}
      </Paged>
    </Section>
  );
}
