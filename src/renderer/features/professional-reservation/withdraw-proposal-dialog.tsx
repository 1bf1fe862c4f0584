import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { api } from '#renderer/api/api.ts';
import { ConfirmDialog } from '#renderer/ui/confirm-dialog.tsx';
import { formatWhen } from '#renderer/ui/format.ts';
import { toast } from '#renderer/ui/toast.ts';
import type { ActionDialogProps } from './action-dialogs.tsx';

export function WithdrawProposalDialog({ reservation: { _id: id, from }, onClose }: ActionDialogProps): ReactNode {
  const when = formatWhen(from);
  async function withdraw(): Promise<void> {
    await api.call('DELETE /reservations/:id/moveProposal', { params: { id } });
    toast(t`Proposta ritirata`);
  }
  return (
    <ConfirmDialog
      title={t`Ritirare la proposta?`}
      confirmLabel={t`Ritira la proposta`}
      onConfirm={withdraw}
      onClose={onClose}
    >
      {t`L’appuntamento resta ${when}, e chiediamo al cliente di confermarlo. Finché non lo fa può annullare gratis fino all’inizio, e non potrai segnare la sua assenza.`}
    </ConfirmDialog>
  );
}
