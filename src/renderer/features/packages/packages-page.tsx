import { TicketDiagonal24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import * as pages from '#domain/pages.ts';
import { useApiList } from '#renderer/api/queries.ts';
import { PackageRow } from '#renderer/entities/package/package-row.tsx';
import { SellButton } from '#renderer/entities/package/sell-button.tsx';
import { Chip } from '#renderer/ui/buttons.tsx';
import { Card, Row } from '#renderer/ui/layout.tsx';
import { LinkList } from '#renderer/ui/link-list.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Pager } from '#renderer/ui/pager.tsx';
import { Empty, Loaded } from '#renderer/ui/states.tsx';
import { useQueryState } from '#renderer/ui/use-query-state.ts';

const VIEWS = ['open', 'ending', 'all'] as const;

export default function PackagesPage(): ReactNode {
  const [address, change] = useQueryState();
  const page = Number(address.get('page')) || 1;
  const view = VIEWS.find((each) => each === address.get('show')) ?? 'open';
  const only = view === 'all' ? undefined : view;
  const packages = useApiList('GET /packages', { query: { only, page } }, { keepPrevious: true });
  const labels = { open: t`In corso`, ending: t`Da rinnovare`, all: t`Tutti` };
  const none = {
    open: t`Nessun pacchetto in corso`,
    ending: t`Nessun pacchetto da rinnovare`,
    all: t`Ancora nessun pacchetto`,
  };
  return (
    <Page title={t`Pacchetti`} back={pages.till} actions={<SellButton appearance="primary" />}>
      <Row gap={2}>
        {VIEWS.map((each) => (
          <Chip key={each} pressed={each === view} onClick={() => change({ show: each, page: undefined })}>
            {labels[each]}
          </Chip>
        ))}
      </Row>
      <Loaded query={packages}>
        {({ items, total }) =>
          total === 0 ? (
            <Card>
              <Empty icon={<TicketDiagonal24Regular />} title={none[view]}>
                {t`Vendi un ciclo di sedute a un prezzo unico: gli appuntamenti lo scalano da soli.`}
              </Empty>
            </Card>
          ) : (
            <>
              <LinkList>
                {items.map((sold) => (
                  <PackageRow key={sold._id} sold={sold} named withDebt />
                ))}
              </LinkList>
              <Pager page={page} total={total} onChange={(next) => change({ page: next })} />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
