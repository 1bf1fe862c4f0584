import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { QueueItem, QueueKind } from '#contract/models/backoffice/work.ts';
import * as pages from '#domain/backoffice-pages.ts';
import { useNow } from '#renderer/api/config.ts';
import { useApi, useApiList } from '#renderer/api/queries.ts';
import { dotted, Item, Tile } from '#renderer/backoffice/parts/items.tsx';
import { Paged, useFilter, usePaging } from '#renderer/backoffice/parts/paged.tsx';
import { Deadline } from '#renderer/backoffice/parts/time.tsx';
import { formatDistance } from '#renderer/ui/distance.ts';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Empty } from '#renderer/ui/states.tsx';
import { lookOf, pathOf, titleOf } from './queue-item.ts';

/** A customer's money waits on these. */
const PRESSING: QueueKind[] = ['dispute', 'failedRefund', 'case'];

function Waiting({ item }: { item: QueueItem }): ReactNode {
  const { kind, customer, professional, since, dueAt, amount } = item;
  const { Icon } = lookOf(kind);
  return (
    <Item
      to={pathOf(item)}
      icon={
        <Tile tone={PRESSING.includes(kind) ? 'accent' : undefined}>
          <Icon />
        </Tile>
      }
      title={titleOf(item)}
      detail={dotted(customer?.name, professional?.name, formatDistance(since, useNow()))}
      aside={dueAt && <Deadline at={dueAt} />}
      amount={amount}
    />
  );
}

export function QueuePage(): ReactNode {
  const counts = useApi('GET /backoffice/queue/counts').data?.filter(({ count }) => count > 0) ?? [];
  const total = counts.reduce((sum, { count }) => sum + count, 0);
  const [kind, chips] = useFilter<QueueKind | 'all'>([
    ['all', t`Tutto`],
    ...counts.map(({ kind, count }): [QueueKind, string] => [kind, `${lookOf(kind).several} ${count}`]),
  ]);
  const query = { ...usePaging(), kind: kind === 'all' ? undefined : kind };
  const queue = useApiList('GET /backoffice/queue', { query }, { keepPrevious: true });

  return (
    <Page
      title={t`Da fare`}
      width="wide"
      lead={
        total > 0 && plural(total, { one: 'Una cosa aspetta te.', other: '# cose aspettano te, dalla più urgente.' })
      }
    >
      {counts.length > 1 && chips}
      <Paged
        query={queue}
        empty={
          <Empty
            title={t`Non c’è niente da fare`}
            action={<ButtonLink to={pages.figures}>{t`Conti del mese`}</ButtonLink>}
          >
            {t`Qui arrivano le segnalazioni da decidere, le iscrizioni da verificare e quello che si è bloccato.`}
          </Empty>
        }
      >
        {(item) => <Waiting key={item.kind + item._id} item={item} />}
      </Paged>
    </Page>
  );
}
