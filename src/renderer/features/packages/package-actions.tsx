import { Button } from '@fluentui/react-components';
import { plural, t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Package } from '#contract/models/package.ts';
import type { Bill } from '#contract/models/till.ts';
import * as pages from '#domain/pages.ts';
import { api } from '#renderer/api/api.ts';
import { AnnulmentWarning } from '#renderer/entities/invoice/credit-warnings.tsx';
import { NeedsServer } from '#renderer/entities/sync/needs-server.tsx';
import { ConfirmDialog } from '#renderer/ui/confirm-dialog.tsx';
import { formatMoney } from '#renderer/ui/format.ts';
import { Stack } from '#renderer/ui/layout.tsx';
import { toast } from '#renderer/ui/toast.ts';
import { RefundDialog } from './refund-dialog.tsx';

interface Props {
  sold: Package;
  bill: Bill;
}
type DialogProps = Props & { onClose: () => void };

function UndoSaleDialog({ sold: { _id: id, clientId, paid, booked }, onClose }: DialogProps): ReactNode {
  const navigate = useNavigate();
  const amount = formatMoney(paid);
  async function undo(): Promise<void> {
    await api.call('DELETE /packages/:id', { params: { id } });
    toast(t`Vendita annullata`);
    await navigate(pages.client(clientId), { replace: true });
  }
  return (
    <ConfirmDialog
      title={t`Annullare la vendita?`}
      confirmLabel={t`Annulla la vendita`}
      danger
      onConfirm={undo}
      onClose={onClose}
    >
      {t`Serve per un pacchetto inserito per errore.`}{' '}
      {paid > 0 && t`I ${amount} risulteranno mai incassati: se li hai presi e li restituisci, usa il rimborso.`}{' '}
      {booked > 0 &&
        plural(booked, {
          one: 'L’appuntamento resta in agenda, al suo prezzo.',
          other: 'I # appuntamenti restano in agenda, al loro prezzo.',
        })}
      <AnnulmentWarning saleId={id} after={[]} />
    </ConfirmDialog>
  );
}

function UndoRefundDialog({ sold: { _id: id, returnedSessions }, bill, onClose }: DialogProps): ReactNode {
  const givenBack = bill.payments.reduce((sum, { amount }) => sum + Math.max(0, -amount), 0);
  const amount = formatMoney(givenBack);
  return (
    <ConfirmDialog
      title={t`Annullare il rimborso?`}
      confirmLabel={t`Annulla il rimborso`}
      danger
      onConfirm={() => api.call('DELETE /packages/:id/refund', { params: { id } })}
      onClose={onClose}
    >
      {plural(returnedSessions, { one: 'La seduta torna nel pacchetto.', other: 'Le # sedute tornano nel pacchetto.' })}{' '}
      {givenBack > 0 && t`I ${amount} risulteranno mai restituiti.`}
    </ConfirmDialog>
  );
}

const DIALOGS = { refund: RefundDialog, undoRefund: UndoRefundDialog, undoSale: UndoSaleDialog };

export function PackageActions({ sold, bill }: Props): ReactNode {
  const [asking, ask] = useState<keyof typeof DIALOGS>();
  const Dialog = asking && DIALOGS[asking];
  return (
    <Stack gap={2}>
      {sold.remaining > 0 && (
        <NeedsServer>
          <Button onClick={() => ask('refund')}>{t`Rimborsa le sedute non usate`}</Button>
        </NeedsServer>
      )}
      {sold.returnedSessions > 0 && (
        <NeedsServer>
          <Button onClick={() => ask('undoRefund')}>{t`Annulla il rimborso`}</Button>
        </NeedsServer>
      )}
      {sold.used === 0 && (
        <NeedsServer>
          <Button appearance="subtle" onClick={() => ask('undoSale')}>{t`Annulla la vendita`}</Button>
        </NeedsServer>
      )}
      {Dialog && <Dialog sold={sold} bill={bill} onClose={() => ask(undefined)} />}
    </Stack>
  );
}
