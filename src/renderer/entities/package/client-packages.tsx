import { Button } from '@fluentui/react-components';
import { plural, t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import type { Client } from '#contract/models/client.ts';
import type { Package } from '#contract/models/package.ts';
import { useApi } from '#renderer/api/queries.ts';
import { Row, Stack } from '#renderer/ui/layout.tsx';
import { LinkList } from '#renderer/ui/link-list.tsx';
import { Loaded } from '#renderer/ui/states.tsx';
import { PackageRow } from './package-row.tsx';
import { RenewalNudge, SellButton } from './sell-button.tsx';

const isCurrent = ({ remaining, owed, isEnding }: Package): boolean => remaining > 0 || owed > 0 || isEnding;

function Packages({ packages }: { packages: Package[] }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? packages : packages.filter(isCurrent);
  const hidden = packages.length - shown.length;
  return (
    <>
      {packages.map((sold) => (
        <RenewalNudge key={sold._id} sold={sold} />
      ))}
      {shown.length > 0 && (
        <LinkList>
          {shown.map((sold) => (
            <PackageRow key={sold._id} sold={sold} />
          ))}
        </LinkList>
      )}
      {hidden > 0 && (
        <Row>
          <Button appearance="subtle" onClick={() => setShowsAll(true)}>
            {plural(hidden, { one: 'Mostra # pacchetto concluso', other: 'Mostra # pacchetti conclusi' })}
          </Button>
        </Row>
      )}
    </>
  );
}

export function ClientPackages({ client }: { client: Client }): ReactNode {
  const query = useApi('GET /clients/:id/packages', { params: { id: client._id } });
  return (
    <Stack as="section" gap={3}>
      <Row spread>
        {query.data?.length === 0 ? <p className="muted">{t`Nessun pacchetto`}</p> : <h2>{t`Pacchetti`}</h2>}
        <SellButton client={client} appearance="subtle" />
      </Row>
      <Loaded query={query} rows={0}>
        {(packages) => <Packages packages={packages} />}
      </Loaded>
    </Stack>
  );
}
