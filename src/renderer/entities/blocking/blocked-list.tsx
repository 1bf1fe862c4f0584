import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Block } from '#contract/endpoints/blocking.ts';
import { useApi } from '#renderer/api/queries.ts';
import { formatDate, formatWhen } from '#renderer/ui/format.ts';
import { Card, Row } from '#renderer/ui/layout.tsx';
import { UnblockButton } from './unblock-button.tsx';

function Blocked({ block }: { block: Block }): ReactNode {
  const when = block.heldFrom ? formatWhen(block.heldFrom) : '';
  const since = formatDate(block.createdAt);
  return (
    <Row spread>
      <div>
        <p className="written">{block.name ?? t`Chi teneva ${when} senza pagare`}</p>
        <small className="muted">{t`Bloccato il ${since}`}</small>
      </div>
      <UnblockButton block={block} />
    </Row>
  );
}

/** Takes no room while nobody is blocked. */
export function BlockedList(): ReactNode {
  const blocks = useApi('GET /blocks').data;
  if (!blocks?.length) return null;
  return (
    <Card as="section" aria-label={t`Clienti bloccati`} heading={t`Clienti bloccati`}>
      {blocks.map((block) => (
        <Blocked key={block._id} block={block} />
      ))}
    </Card>
  );
}
