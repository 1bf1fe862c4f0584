import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { AgendaEntry } from '#contract/models/reservation.ts';
import * as pages from '#domain/pages.ts';
import { clientLabel } from '#renderer/entities/agenda/client-label.ts';
import { formatWhen } from '#renderer/ui/format.ts';
import { LinkList, LinkRow } from '#renderer/ui/link-list.tsx';
import { withQuery } from '#renderer/ui/paths.ts';

export function EntryList({ entries }: { entries: readonly AgendaEntry[] }): ReactNode {
  return (
    <LinkList>
      {entries.map(({ _id, state, buyer, from, moveState, materializedService }) => (
        <LinkRow
          key={_id}
          to={withQuery(pages.reservation(_id), { via: 'time-off' })}
          title={clientLabel({ state, buyer })}
          detail={`${formatWhen(from)} · ${moveState === 'proposed' ? t`Nuovi orari proposti` : materializedService.name}`}
        />
      ))}
    </LinkList>
  );
}
