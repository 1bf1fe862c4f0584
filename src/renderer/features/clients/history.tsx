import { CalendarEmpty24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import * as pages from '#domain/pages.ts';
import { useIsOffline } from '#renderer/api/desktop-status.ts';
import { useApiList } from '#renderer/api/queries.ts';
import { EntryPill } from '#renderer/entities/agenda/entry-pill.tsx';
import { sessionLabel } from '#renderer/entities/package/wording.ts';
import { useAgendaReach } from '#renderer/entities/sync/copy-limits.tsx';
import { WaitingMark } from '#renderer/entities/sync/waiting-mark.tsx';
import { formatDate, formatMoney, formatTime } from '#renderer/ui/format.ts';
import { Card, Stack } from '#renderer/ui/layout.tsx';
import { LinkList, LinkRow } from '#renderer/ui/link-list.tsx';
import { Pager } from '#renderer/ui/pager.tsx';
import { Empty, Loaded } from '#renderer/ui/states.tsx';
import { useQueryState } from '#renderer/ui/use-query-state.ts';
import styles from './clients.module.css';
import { RowDetail } from './row-detail.tsx';

export function History({ clientId }: { clientId: string }): ReactNode {
  const [address, change] = useQueryState();
  const page = Number(address.get('page')) || 1;
  const history = useApiList('GET /reservations', { query: { clientId, sort: '-from', page } }, { keepPrevious: true });
  const [isOffline, reach] = [useIsOffline(), useAgendaReach()];
  return (
    <Loaded query={history}>
      {({ items, total }) =>
        total === 0 && !isOffline ? (
          <Card>
            <Empty icon={<CalendarEmpty24Regular />} title={t`Ancora nessun appuntamento`}>
              {t`Fissa il primo con «Nuovo appuntamento».`}
            </Empty>
          </Card>
        ) : (
          <Stack gap={3}>
            {isOffline && <small className="muted">{reach}</small>}
            {total > 0 && (
              <LinkList>
                {items.map((reservation) => (
                  <LinkRow
                    key={reservation._id}
                    to={pages.reservation(reservation._id)}
                    title={reservation.materializedService.name}
                    detail={
                      <RowDetail pills={<EntryPill entry={reservation} />}>
                        {`${formatDate(reservation.from)}, ${formatTime(reservation.from)} · ${reservation.package ? sessionLabel(reservation.package) : formatMoney(reservation.total)}`}{' '}
                        <WaitingMark id={reservation._id} />
                      </RowDetail>
                    }
                    aside={
                      <span className={styles.pills}>
                        <EntryPill entry={reservation} />
                      </span>
                    }
                  />
                ))}
              </LinkList>
            )}
            <Pager isInSection page={page} total={total} onChange={(next) => change({ page: next })} />
          </Stack>
        )
      }
    </Loaded>
  );
}
