import { Button } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { SdiUpload } from '#contract/endpoints/accountant.ts';
import { LARGEST_UPLOAD } from '#domain/invoices/accounts.ts';
import type { Period } from '#domain/sales-period.ts';
import { api } from '#renderer/api/api.ts';
import { useApi } from '#renderer/api/queries.ts';
import { formatDate } from '#renderer/ui/format.ts';
import { Modal } from '#renderer/ui/modal.tsx';
import { Loaded } from '#renderer/ui/states.tsx';
import { toast } from '#renderer/ui/toast.ts';
import { UploadList, UploadRow } from './upload-row.tsx';

function UploadedRow({ upload, onPutBack }: { upload: SdiUpload; onPutBack: () => void }): ReactNode {
  const { label, uploadedOn } = upload;
  const day = uploadedOn && formatDate(uploadedOn);
  return (
    <UploadRow upload={upload} note={day !== null && t`segnato in data ${day}`}>
      <Button aria-label={t`Non è caricato: ${label}`} onClick={onPutBack}>{t`Non è caricato`}</Button>
    </UploadRow>
  );
}

/** The way back for one that was marked by mistake. */
export function UploadedDialog({ period, onClose }: { period: Period; onClose: () => void }): ReactNode {
  const putBack = useMutation({
    mutationFn: ({ _id }: SdiUpload) =>
      api.call('PUT /sdi-uploads', { body: { invoiceIds: [_id], isUploaded: false, isDownloaded: false } }),
    onSuccess: (_, { label }) => toast(t`${label} è di nuovo tra i documenti da caricare`, 'success'),
  });
  return (
    <Modal title={t`Già caricati su SdI`} onClose={onClose}>
      <p className="muted">{t`Li hai segnati tu: l’esito di SdI lo trovi su Fatture e Corrispettivi.`}</p>
      <Loaded query={useApi('GET /sdi-uploads', { query: { uploadedOf: period } })}>
        {(uploads) => (
          <UploadList>
            {uploads.length === 0 && <li>{t`Nessun documento di questo periodo risulta caricato.`}</li>}
            {uploads.map((upload) => (
              <UploadedRow key={upload._id} upload={upload} onPutBack={() => putBack.mutate(upload)} />
            ))}
            {uploads.length >= LARGEST_UPLOAD && (
              <li>{t`Qui ne stanno ${LARGEST_UPLOAD}: per gli altri scegli un solo mese.`}</li>
            )}
          </UploadList>
        )}
      </Loaded>
    </Modal>
  );
}
