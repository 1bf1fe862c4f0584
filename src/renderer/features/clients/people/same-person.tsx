import { Button } from '@fluentui/react-components';
import { ArrowSplit20Regular, Merge20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Client } from '#contract/models/client.ts';
import * as pages from '#domain/pages.ts';
import { api } from '#renderer/api/api.ts';
import { useApi } from '#renderer/api/queries.ts';
import { ClientPicker } from '#renderer/entities/client/client-picker.tsx';
import { NeedsServer } from '#renderer/entities/sync/needs-server.tsx';
import { useSellsPackages } from '#renderer/entities/workspace/tools.ts';
import { ConfirmDialog } from '#renderer/ui/confirm-dialog.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { toast } from '#renderer/ui/toast.ts';
import { ClientBrief } from './client-brief.tsx';
import { MergeDialog } from './merge-dialog.tsx';
import { reasonLabel, SuggestionButtons } from './suggestion.tsx';

interface Props {
  client: Client;
}

/** The other record may be the one that is kept. */
function MergeFromCard({ client, other, onClose }: Props & { other: Client; onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  return (
    <MergeDialog
      pair={[client, other]}
      onMerged={({ _id }) => _id !== client._id && navigate(pages.client(_id), { replace: true })}
      onClose={onClose}
    />
  );
}

export function SuggestedDuplicate({ client }: Props): ReactNode {
  const [duplicate] = useApi('GET /client-duplicates', { query: { clientId: client._id, limit: 1 } }).data ?? [];
  const [other, setOther] = useState<Client>();
  return (
    <>
      {duplicate && (
        <Card as="section" heading={t`È la stessa persona?`} gap={3}>
          <p className="muted">{reasonLabel(duplicate.reason)}</p>
          <ClientBrief client={duplicate.other} isLinked />
          <SuggestionButtons duplicate={duplicate} onMerge={() => setOther(duplicate.other)} />
        </Card>
      )}
      {other && <MergeFromCard client={client} other={other} onClose={() => setOther(undefined)} />}
    </>
  );
}

export function MergeOrSeparate({ client }: Props): ReactNode {
  const { name } = client;
  const params = { id: client._id };
  const family = useApi('GET /clients/:id/family', { params }).data;
  const sellsPackages = useSellsPackages();
  const [step, setStep] = useState<'pick' | 'separate' | Client>();
  const close = (): void => setStep(undefined);
  return (
    <>
      <NeedsServer>
        <Button
          appearance="subtle"
          icon={<Merge20Regular />}
          onClick={() => setStep('pick')}
        >{t`Unisci a un altro cliente`}</Button>
      </NeedsServer>
      {family?.canSeparate && (
        <NeedsServer>
          <Button
            appearance="subtle"
            icon={<ArrowSplit20Regular />}
            onClick={() => setStep('separate')}
          >{t`Separa l’account`}</Button>
        </NeedsServer>
      )}
      {step === 'pick' && (
        <ClientPicker
          title={t`Qual è l’altra scheda di ${name}?`}
          exceptId={client._id}
          onPick={setStep}
          onClose={close}
        />
      )}
      {typeof step === 'object' && <MergeFromCard client={client} other={step} onClose={close} />}
      {step === 'separate' && (
        <ConfirmDialog
          title={t`Chi prenota online è un’altra persona?`}
          confirmLabel={t`Separa`}
          onConfirm={() =>
            api
              .call('POST /clients/:id/separation', { params })
              .then(() => toast(t`Le prenotazioni online hanno ora una scheda a parte`))
          }
          onClose={close}
        >
          {t`Le sue prenotazioni online passano a una nuova scheda. Qui restano il nome di prima, gli appuntamenti inseriti da te, le note e gli allegati.`}{' '}
          {sellsPackages && t`Restano qui anche i pacchetti, e le prenotazioni online ancora da svolgere ne escono.`}
        </ConfirmDialog>
      )}
    </>
  );
}
