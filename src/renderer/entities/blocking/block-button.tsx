import { Button } from '@fluentui/react-components';
import { PersonProhibited20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import type { Block } from '#contract/endpoints/blocking.ts';
import type { Client } from '#contract/models/client.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import { api } from '#renderer/api/api.ts';
import { useApi } from '#renderer/api/queries.ts';
import { NeedsServer } from '#renderer/entities/sync/needs-server.tsx';
import { ConfirmDialog } from '#renderer/ui/confirm-dialog.tsx';
import { Row, Stack } from '#renderer/ui/layout.tsx';
import { Pill } from '#renderer/ui/notice.tsx';
import { toast } from '#renderer/ui/toast.ts';
import { UnblockButton } from './unblock-button.tsx';

interface Props {
  isTheirs: (block: Block) => boolean;
  block: () => Promise<Block>;
}

function BlockButton({ isTheirs, block }: Props): ReactNode {
  const blocks = useApi('GET /blocks').data;
  const [isAsking, setAsking] = useState(false);
  if (!blocks) return null;
  const theirs = blocks.find(isTheirs);
  return (
    <>
      {theirs ? (
        <Row spread>
          <Pill tone="danger">{t`Non può prenotare online`}</Pill>
          <UnblockButton block={theirs} />
        </Row>
      ) : (
        <NeedsServer>
          <Button appearance="subtle" icon={<PersonProhibited20Regular />} onClick={() => setAsking(true)}>
            {t`Blocca il cliente`}
          </Button>
        </NeedsServer>
      )}
      {isAsking && (
        <ConfirmDialog
          title={t`Bloccare questo cliente?`}
          confirmLabel={t`Blocca`}
          danger
          onConfirm={() => block().then(() => toast(t`Cliente bloccato`))}
          onClose={() => setAsking(false)}
        >
          <Stack gap={2}>
            <p>{t`Non potrà prenotarti online né mettersi in lista d’attesa, e perde gli orari che non ha ancora pagato. Gli appuntamenti confermati restano.`}</p>
            <p className="muted">{t`Non lo avvisiamo: leggerà solo che non accetti prenotazioni. Puoi sbloccarlo quando vuoi da Clienti.`}</p>
          </Stack>
        </ConfirmDialog>
      )}
    </>
  );
}

export function BlockClient({ client: { _id: id, hasAccount } }: { client: Client }): ReactNode {
  if (!hasAccount) return null;
  return (
    <BlockButton
      isTheirs={({ clientId }) => clientId === id}
      block={() => api.call('POST /clients/:id/block', { params: { id } })}
    />
  );
}

/** Also for an unpaid hold, whose customer the professional cannot see. */
export function BlockBuyer({ reservation }: { reservation: Reservation }): ReactNode {
  const { _id: id, origin, clientId } = reservation;
  if (origin !== 'marketplace') return null;
  return (
    <BlockButton
      isTheirs={(block) => (clientId ? block.buyerId === reservation.buyerId : block.holdId === id)}
      block={() => api.call('POST /reservations/:id/block', { params: { id } })}
    />
  );
}
