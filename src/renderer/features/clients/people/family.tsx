import { History20Regular, People20Regular, Wallet20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { ClientFamily } from '#contract/models/people.ts';
import * as pages from '#domain/pages.ts';
import { useApi } from '#renderer/api/queries.ts';
import { Fact, Facts } from '#renderer/ui/facts.tsx';

function Members({ members }: { members: ClientFamily['bookedBy'] }): ReactNode {
  return members.map(({ name, clientId }) => (
    <p key={clientId ?? name}>{clientId ? <Link to={pages.client(clientId)}>{name}</Link> : name}</p>
  ));
}

export function Family({ clientId }: { clientId: string }): ReactNode {
  const family = useApi('GET /clients/:id/family', { params: { id: clientId } }).data;
  if (!family) return null;
  const { bookedBy, booksFor, formerNames } = family;
  if (bookedBy.length + booksFor.length + formerNames.length === 0) return null;
  return (
    <>
      <hr />
      <Facts>
        {bookedBy.length > 0 && (
          <Fact icon={<Wallet20Regular />} label={t`Chi prenota e paga`}>
            <Members members={bookedBy} />
          </Fact>
        )}
        {booksFor.length > 0 && (
          <Fact icon={<People20Regular />} label={t`Prenota anche per`}>
            <Members members={booksFor} />
          </Fact>
        )}
        {formerNames.length > 0 && (
          <Fact icon={<History20Regular />} label={t`Nelle vendite passate`}>
            {formerNames.join(', ')}
          </Fact>
        )}
      </Facts>
    </>
  );
}
