import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '#renderer/api/api.ts';
import { NeedsServer } from '#renderer/entities/sync/needs-server.tsx';
import { ActionButton } from '#renderer/ui/buttons.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { toast } from '#renderer/ui/toast.ts';
import { useClashes } from './reads.ts';

/** On an appointment that a busy time of another calendar has fallen on. */
export function ClashNotice({ id }: { id: string }): ReactNode {
  const isClashing = useClashes().data?.some(({ _id }) => _id === id);
  const accept = useMutation({
    mutationFn: () => api.call('DELETE /clashes/:id', { params: { id } }),
    onSuccess: () => toast(t`L’appuntamento resta com’è`),
  });
  return (
    isClashing && (
      <Notice
        tone="warning"
        title={t`Si sovrappone a un impegno di un altro calendario`}
        action={
          <NeedsServer>
            <ActionButton appearance="secondary" busy={accept.isPending} onClick={() => accept.mutate()}>
              {t`Va bene così`}
            </ActionButton>
          </NeedsServer>
        }
      >{t`Per il cliente non è cambiato nulla. Sposta l’appuntamento o l’impegno, oppure tienili entrambi.`}</Notice>
    )
  );
}
