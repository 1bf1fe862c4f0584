import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import * as pages from '#domain/pages.ts';
import { useApiList } from '#renderer/api/queries.ts';
import { Row, Stack } from '#renderer/ui/layout.tsx';
import { LinkList, LinkRow } from '#renderer/ui/link-list.tsx';
import { withQuery } from '#renderer/ui/paths.ts';
import { Loaded } from '#renderer/ui/states.tsx';
import { PackageRow } from './package-row.tsx';
import { SellButton } from './sell-button.tsx';

const SHOWN = 3;

/** The few that are to be renewed, and the way to the rest. */
export function TillPackages(): ReactNode {
  return (
    <Stack as="section" gap={3} aria-label={t`Pacchetti`}>
      <Row spread>
        <h2>{t`Pacchetti`}</h2>
        <SellButton />
      </Row>
      <Loaded query={useApiList('GET /packages', { query: { only: 'ending', limit: SHOWN } })} rows={1}>
        {({ items: ending, total }) =>
          ending.length > 0 && (
            <LinkList>
              {ending.map((sold) => (
                <PackageRow key={sold._id} sold={sold} named />
              ))}
              {total > SHOWN && (
                <LinkRow to={withQuery(pages.packages, { show: 'ending' })} title={t`Tutti i ${total} da rinnovare`} />
              )}
            </LinkList>
          )
        }
      </Loaded>
      <Link to={pages.packages}>{t`Tutti i pacchetti`}</Link>
    </Stack>
  );
}
