import { Button } from '@fluentui/react-components';
import { ArrowSwap20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import type { Client } from '#contract/models/client.ts';
import { api } from '#renderer/api/api.ts';
import { failedWith } from '#renderer/api/failure.ts';
import { useApi } from '#renderer/api/queries.ts';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { Row } from '#renderer/ui/layout.tsx';
import { Modal } from '#renderer/ui/modal.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { Loaded } from '#renderer/ui/states.tsx';
import { toast } from '#renderer/ui/toast.ts';
import { ClientBrief } from './client-brief.tsx';

export type Pair = [kept: Client, folded: Client];

interface Props {
  pair: Pair;
  onMerged?: (client: Client) => unknown;
  onClose: () => void;
}

export function MergeDialog({ pair, onMerged, onClose }: Props): ReactNode {
  const [[kept, folded], setPair] = useState(pair);
  const params = { id: kept._id };
  const form = useForm({
    initial: {},
    async submit() {
      const merged = await api.call('POST /clients/:id/merge', { params, body: { clientId: folded._id } });
      toast(t`Schede unite`);
      onClose();
      await onMerged?.(merged);
    },
  });
  const preview = useApi(
    'GET /clients/:id/merge',
    { params, query: { clientId: folded._id } },
    { keepPrevious: true, enabled: !form.submitting },
  );
  const [{ name: first }, { name: second }] = pair;
  return (
    <Modal title={t`Unire le due schede?`} onClose={onClose}>
      {failedWith(preview.error, 'twoAccounts') ? (
        <Notice tone="warning">{preview.error.message}</Notice>
      ) : (
        <Loaded query={preview}>
          {({ client, leftOver, overflows }) => (
            <Form form={form}>
              <p>{t`${first} e ${second} diventano un solo cliente, con tutti gli appuntamenti, i pagamenti, le note e gli allegati. Non si può annullare.`}</p>
              <ClientBrief client={client} />
              {leftOver.length > 0 && (
                <Row spread gap={2}>
                  <small className="muted">{t`I dati che non coincidono restano nelle note.`}</small>
                  <Button
                    appearance="subtle"
                    icon={<ArrowSwap20Regular />}
                    onClick={() => setPair([folded, kept])}
                  >{t`Scambia i dati`}</Button>
                </Row>
              )}
              {overflows && (
                <Notice>{t`Le note non stanno in una sola: quelle dell’altra scheda diventano una nota con la data di oggi.`}</Notice>
              )}
              <Row>
                <SubmitButton disabled={preview.isPlaceholderData}>{t`Unisci`}</SubmitButton>
                <Button onClick={onClose}>{t`Non ora`}</Button>
              </Row>
            </Form>
          )}
        </Loaded>
      )}
    </Modal>
  );
}
