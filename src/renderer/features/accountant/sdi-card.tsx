import { Button } from '@fluentui/react-components';
import { Checkmark20Regular } from '@fluentui/react-icons';
import { plural, t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { SdiUpload, UploadChange } from '#contract/endpoints/accountant.ts';
import { LARGEST_UPLOAD } from '#domain/invoices/accounts.ts';
import { api } from '#renderer/api/api.ts';
import { useNow } from '#renderer/api/config.ts';
import { ActionButton } from '#renderer/ui/buttons.tsx';
import { dayOfMoment, formatDate } from '#renderer/ui/format.ts';
import { Card, Row } from '#renderer/ui/layout.tsx';
import { Pill } from '#renderer/ui/notice.tsx';
import { toast } from '#renderer/ui/toast.ts';
import { UploadList, UploadRow } from './upload-row.tsx';
import { ZipButton } from './zip-button.tsx';

const SHOWN_AT_FIRST = 4;

const change = (body: UploadChange): Promise<unknown> => api.call('PUT /sdi-uploads', { body });
const idsOf = (uploads: SdiUpload[]): string[] => uploads.map(({ _id }) => _id);

function DueRow({ upload, onDone }: { upload: SdiUpload; onDone: () => void }): ReactNode {
  const { label, dueOn, isDownloaded } = upload;
  const [day, isLate] = [formatDate(dueOn), dueOn < dayOfMoment(useNow())];
  return (
    <UploadRow upload={upload} note={isDownloaded && t`XML scaricato`}>
      <Pill tone={isLate ? 'danger' : 'neutral'}>{isLate ? t`Scadenza passata: ${day}` : t`Scadenza: ${day}`}</Pill>
      <Button aria-label={t`Segna caricato: ${label}`} onClick={onDone}>{t`Segna caricato`}</Button>
    </UploadRow>
  );
}

/** A download is not an upload, so a document stays here until the professional says so. */
export function SdiCard({ uploads }: { uploads: SdiUpload[] }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const note = useMutation({ mutationFn: change });
  const mark = useMutation({
    mutationFn: (invoiceIds: string[]) => change({ invoiceIds, isUploaded: true }),
    onSuccess(_, invoiceIds) {
      const count = invoiceIds.length;
      const text = plural(count, {
        one: 'Documento segnato come caricato',
        other: '# documenti segnati come caricati',
      });
      toast(text, 'success', {
        label: t({ message: 'Annulla', context: 'undo' }),
        run: () => note.mutate({ invoiceIds, isUploaded: false }),
      });
    },
  });
  if (uploads.length === 0) return null;

  // One that was issued after the download was not in the zip, and must not be ticked off with it.
  const downloaded = uploads.filter(({ isDownloaded }) => isDownloaded);
  const marked = idsOf(downloaded.length > 0 ? downloaded : uploads);
  const [count, total] = [marked.length, uploads.length];
  return (
    <Card as="section" heading={t`Da caricare su SdI`}>
      <p>{t`Premura non invia nulla a SdI. Scarica lo zip e caricalo così com’è su Fatture e Corrispettivi, il portale dell’Agenzia delle Entrate, oppure passalo al commercialista. Poi segnalo qui.`}</p>
      <UploadList>
        {(showsAll ? uploads : uploads.slice(0, SHOWN_AT_FIRST)).map((upload) => (
          <DueRow key={upload._id} upload={upload} onDone={() => mark.mutate([upload._id])} />
        ))}
      </UploadList>
      {total > SHOWN_AT_FIRST && (
        <Row>
          <Button appearance="subtle" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? t`Mostra meno` : t`Mostra tutti (${total})`}
          </Button>
        </Row>
      )}
      {total >= LARGEST_UPLOAD && (
        <p className="muted">{t`Sono i primi ${total}: gli altri compaiono quando segni questi.`}</p>
      )}
      {count < total && (
        <p className="muted">{t`Se hai già caricato quelli scaricati, segnalo prima di scaricare gli altri: così non li mandi due volte.`}</p>
      )}
      <Row>
        <ZipButton
          zip={['GET /accountant/xml.zip', {}]}
          appearance={downloaded.length > 0 ? 'secondary' : 'primary'}
          label={t`Scarica gli XML`}
          onSaved={() => note.mutate({ invoiceIds: idsOf(uploads), isDownloaded: true })}
        />
        <ActionButton
          appearance={downloaded.length > 0 ? 'primary' : 'secondary'}
          icon={<Checkmark20Regular />}
          busy={mark.isPending}
          onClick={() => mark.mutate(marked)}
        >
          {count < total
            ? plural(count, { one: 'Ho caricato quello scaricato', other: 'Ho caricato quelli scaricati (#)' })
            : plural(count, { one: 'Ho caricato il documento', other: 'Ho caricato # documenti' })}
        </ActionButton>
      </Row>
    </Card>
  );
}
