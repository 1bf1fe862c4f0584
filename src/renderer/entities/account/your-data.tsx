import { Button, Field, ProgressBar, Switch } from '@fluentui/react-components';
import { ArrowDownload20Regular, Delete20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Account } from '#contract/models/account.ts';
import { api } from '#renderer/api/api.ts';
import { refreshed } from '#renderer/api/refresh.ts';
import { watching } from '#renderer/api/watched-download.ts';
import { saveOwnInvoices } from '#renderer/entities/billing-details/own-documents.tsx';
import { ActionButton } from '#renderer/ui/buttons.tsx';
import { dayOfMoment } from '#renderer/ui/format.ts';
import { Card, Row } from '#renderer/ui/layout.tsx';
import { saveFile } from '#renderer/ui/save-file.ts';
import { DeleteAccountDialog } from './delete-account-dialog.tsx';

async function downloadData({ role }: Account, report: (megabytes: number) => void): Promise<void> {
  let bytes = 0;
  report(0);
  const counted = watching(({ length }) => report(Math.floor((bytes += length) / 2 ** 20)));
  const data = await counted.call('GET /users/me/export');
  const content = new Blob([JSON.stringify(data, null, 2)], { type: 'application/json' });
  saveFile(`premura-${dayOfMoment(data.exportedAt)}.json`, content);
  if (Array.isArray(data.attachments) && data.attachments.length > 0)
    saveFile(`premura-${dayOfMoment(data.exportedAt)}.zip`, await counted.call('GET /attachments/export.zip'));
  if (role === 'user' && Array.isArray(data.invoices) && data.invoices.length > 0) await saveOwnInvoices();
}

/** The newsletter consent, a copy of the account's data, and its deletion. */
export function YourData({ account }: { account: Account }): ReactNode {
  const [deleting, setDeleting] = useState(false);
  const [megabytes, setMegabytes] = useState(0);
  const download = useMutation({ mutationFn: () => downloadData(account, setMegabytes) });
  const newsletter = useMutation({
    scope: { id: 'newsletter' },
    mutationFn: (newsletterAccepted: boolean) =>
      api.call('PUT /users/me', { body: { newsletterAccepted } }).then(refreshed),
  });

  return (
    <Card as="section" heading={t`I tuoi dati`} gap={3}>
      <p className="muted">{t`Sono tuoi: puoi scaricarne una copia o cancellarli quando vuoi.`}</p>
      <Switch
        label={t`Ricevi la newsletter`}
        checked={newsletter.isPending ? newsletter.variables : account.newsletterAccepted}
        onChange={(_, { checked }) => newsletter.mutate(checked)}
      />
      <Row spread>
        <ActionButton
          appearance="secondary"
          icon={<ArrowDownload20Regular />}
          busy={download.isPending}
          onClick={() => download.mutate()}
        >{t`Scarica i miei dati`}</ActionButton>
        <Button
          icon={<Delete20Regular />}
          style={{ color: 'var(--danger)' }}
          onClick={() => setDeleting(true)}
        >{t`Elimina profilo`}</Button>
      </Row>
      {download.isPending && megabytes > 0 && (
        <Field label={t`Scaricati finora: ${megabytes} MB`}>
          <ProgressBar thickness="large" />
        </Field>
      )}
      {deleting && <DeleteAccountDialog onClose={() => setDeleting(false)} />}
    </Card>
  );
}
