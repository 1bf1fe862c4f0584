import { Button } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Duplicate } from '#contract/models/people.ts';
import type { DuplicateReason } from '#domain/duplicates.ts';
import { api } from '#renderer/api/api.ts';
import { refreshed } from '#renderer/api/refresh.ts';
import { NeedsServer } from '#renderer/entities/sync/needs-server.tsx';
import { ActionButton } from '#renderer/ui/buttons.tsx';
import { Row } from '#renderer/ui/layout.tsx';
import { toast } from '#renderer/ui/toast.ts';

export function reasonLabel(reason: DuplicateReason): string {
  return {
    fiscalCode: t`Stesso codice fiscale`,
    nameAndContact: t`Stesso nome, e stesso recapito o data di nascita`,
    similarName: t`Nome simile e stesso recapito`,
    name: t`Solo lo stesso nome: possono essere omonimi`,
    accountEmail: t`Stessa email, nome diverso: può essere un familiare`,
  }[reason];
}

export function SuggestionButtons({
  duplicate: { client, other },
  onMerge,
}: {
  duplicate: Duplicate;
  onMerge: () => void;
}): ReactNode {
  const dismiss = useMutation({
    async mutationFn() {
      await api.call('POST /clients/:id/distinction', { params: { id: client._id }, body: { clientId: other._id } });
      toast(t`Non te lo chiediamo più. Puoi sempre unirli dalla loro scheda.`);
      await refreshed();
    },
  });
  return (
    <Row gap={2}>
      <NeedsServer>
        <Button onClick={onMerge}>{t`Unisci…`}</Button>
      </NeedsServer>
      <NeedsServer>
        <ActionButton
          appearance="subtle"
          busy={dismiss.isPending}
          onClick={() => dismiss.mutate()}
        >{t`Sono due persone`}</ActionButton>
      </NeedsServer>
    </Row>
  );
}
