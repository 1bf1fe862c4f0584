import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Conflict } from '#contract/desktop/conflicts.ts';
import { ConfirmDialog } from '#renderer/ui/confirm-dialog.tsx';
import { formatMoney } from '#renderer/ui/format.ts';
import { Stack } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { DeedList } from '#renderer/entities/conflict/deed-lines.tsx';
import { isRefund, takenBy } from '#renderer/entities/conflict/deed-words.ts';

interface DiscardDialogProps {
  conflict: Conflict;
  onConfirm: () => Promise<void>;
  onClose: () => void;
}

export function DiscardDialog({ conflict: { deed, behind }, ...dialog }: DiscardDialogProps): ReactNode {
  const lost = [deed, ...behind.filter(({ isLostWithIt }) => isLostWithIt).map((each) => each.deed)];
  const takenCents = lost.reduce((sum, each) => sum + takenBy(each), 0);
  const givenCents = lost.filter(isRefund).reduce((sum, { amount = 0 }) => sum + amount, 0);
  const [taken, given] = [formatMoney(takenCents), formatMoney(givenCents)];
  return (
    <ConfirmDialog {...dialog} title={t`Rinunciare alla tua modifica?`} confirmLabel={t`Rinuncia`} danger>
      <Stack gap={3}>
        <p>{t`Questo non verrà salvato, e non si può recuperare:`}</p>
        <DeedList deeds={lost} />
        {takenCents > 0 && <Notice tone="warning">{t`Il tuo incasso di ${taken} non entra in cassa.`}</Notice>}
        {givenCents > 0 && <Notice tone="warning">{t`La tua restituzione di ${given} non risulterà in cassa.`}</Notice>}
        {lost.length <= behind.length && (
          <p className="muted">{t`Le altre modifiche che aspettavano questa restano.`}</p>
        )}
      </Stack>
    </ConfirmDialog>
  );
}
