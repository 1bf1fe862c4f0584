import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Block } from '#contract/endpoints/blocking.ts';
import { api } from '#renderer/api/api.ts';
import { NeedsServer } from '#renderer/entities/sync/needs-server.tsx';
import { ActionButton } from '#renderer/ui/buttons.tsx';
import { toast } from '#renderer/ui/toast.ts';

export function UnblockButton({ block }: { block: Block }): ReactNode {
  const unblock = useMutation({
    mutationFn: () => api.call('DELETE /blocks/:id', { params: { id: block._id } }),
    onSuccess: () => toast(t`Può di nuovo prenotarti`),
  });
  return (
    <NeedsServer>
      <ActionButton appearance="secondary" busy={unblock.isPending} onClick={() => unblock.mutate()}>
        {t`Sblocca`}
      </ActionButton>
    </NeedsServer>
  );
}
