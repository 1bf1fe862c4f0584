import { Button } from '@fluentui/react-components';
import { Delete20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Client } from '#contract/models/client.ts';
import * as pages from '#domain/pages.ts';
import { api } from '#renderer/api/api.ts';
import { useApiList } from '#renderer/api/queries.ts';
import { refusalText } from '#renderer/entities/reservation/refusal.ts';
import { NeedsServer } from '#renderer/entities/sync/needs-server.tsx';
import { ConfirmDialog } from '#renderer/ui/confirm-dialog.tsx';
import { dropDraftsAbout } from '#renderer/ui/form/drafts.ts';
import { toast } from '#renderer/ui/toast.ts';

function DeleteDialog({
  client: { _id, name, hasAccount },
  onClose,
}: {
  client: Client;
  onClose: () => void;
}): ReactNode {
  const navigate = useNavigate();
  const invoices = useApiList('GET /invoices', { query: { clientId: _id, limit: 1 } }).data?.total ?? 0;
  async function remove(): Promise<void> {
    await api.call('DELETE /clients/:id', { params: { id: _id } });
    dropDraftsAbout(_id);
    toast(t`Cliente eliminato`);
    await navigate(pages.clients, { replace: true });
  }
  return (
    <ConfirmDialog
      title={t`Eliminare ${name}?`}
      confirmLabel={t`Elimina cliente`}
      danger
      onConfirm={remove}
      onClose={onClose}
    >
      {t`Perdi per sempre i suoi dati, le tue note, il diario e gli allegati e, dai suoi appuntamenti, indirizzi, note e motivi di annullamento. Il nome resta sugli appuntamenti passati e nelle vendite.`}
      {invoices > 0 &&
        ` ${t`Le sue fatture restano in «Fatture», con i dati che riportano: per legge si conservano dieci anni.`}`}
      {hasAccount && ` ${t`Le prenotazioni fatte su Premura restano complete nel suo account.`}`}
    </ConfirmDialog>
  );
}

export function DeleteClient({ client }: { client: Client }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <NeedsServer>
        <Button
          appearance="subtle"
          icon={<Delete20Regular />}
          onClick={() =>
            client.nextVisitAt ? toast(refusalText('clientHasAppointments'), 'warning') : setAsking(true)
          }
        >{t`Elimina il cliente`}</Button>
      </NeedsServer>
      {isAsking && <DeleteDialog client={client} onClose={() => setAsking(false)} />}
    </>
  );
}
