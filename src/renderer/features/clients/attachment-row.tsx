import { Button } from '@fluentui/react-components';
import {
  ArrowDownload20Regular,
  Delete20Regular,
  DocumentPdf24Regular,
  Edit20Regular,
  Image24Regular,
} from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Attachment } from '#contract/endpoints/client-records.ts';
import { asFileName } from '#domain/client-records.ts';
import { readName } from '#domain/readers.ts';
import { api } from '#renderer/api/api.ts';
import { ConfirmDialog } from '#renderer/ui/confirm-dialog.tsx';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { TextField } from '#renderer/ui/form/text-field.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { formatDate, formatNumber } from '#renderer/ui/format.ts';
import { Row } from '#renderer/ui/layout.tsx';
import { Modal } from '#renderer/ui/modal.tsx';
import { saveFile } from '#renderer/ui/save-file.ts';
import { toast } from '#renderer/ui/toast.ts';
import styles from './client-page.module.css';

function formatSize(bytes: number): string {
  const kilobytes = Math.ceil(bytes / 1024);
  return kilobytes < 1000 ? `${kilobytes} kB` : `${formatNumber(kilobytes / 1024, 1)} MB`;
}

function RenameDialog({ attachment, onClose }: { attachment: Attachment; onClose: () => void }): ReactNode {
  const form = useForm({
    initial: { name: attachment.name },
    check: ({ name }) => ({ name: readName(name) }),
    submit: (body) => api.call('PUT /attachments/:id', { params: { id: attachment._id }, body }).then(onClose),
  });
  return (
    <Modal title={t`Rinomina l’allegato`} onClose={onClose}>
      <Form form={form}>
        <TextField {...form.field('name')} label={t`Nome dell’allegato`} autoComplete="off" />
        <SubmitButton>{t`Salva`}</SubmitButton>
      </Form>
    </Modal>
  );
}

function showing(picture: Blob): (image: HTMLImageElement) => () => void {
  return (image) => {
    const address = URL.createObjectURL(picture);
    image.src = address;
    return () => URL.revokeObjectURL(address);
  };
}

/** A picture opens in place, which leaves no copy on a shared computer. A PDF can carry scripts, so it is only saved. */
export function AttachmentRow({ attachment }: { attachment: Attachment }): ReactNode {
  const { _id: id, name, extension, size, createdAt } = attachment;
  const [dialog, setDialog] = useState<'rename' | 'delete'>();
  const close = (): void => setDialog(undefined);
  const isPdf = extension === 'pdf';
  const save = (content: Blob): void => saveFile(`${asFileName(name)}.${extension}`, content);
  const opening = useMutation({
    mutationFn: () => api.call('GET /attachments/:id', { params: { id }, timeout: 0 }),
    onSuccess: isPdf ? save : undefined,
  });
  const picture = !isPdf && opening.data;
  return (
    <li>
      <button type="button" className={styles.file} onClick={() => opening.isPending || opening.mutate()}>
        {isPdf ? <DocumentPdf24Regular /> : <Image24Regular />}
        <span>
          <strong>{name}</strong>
          <small className="muted">
            {opening.isPending
              ? t`Caricamento…`
              : [extension.toUpperCase(), formatSize(size), formatDate(createdAt)].join(' · ')}
          </small>
        </span>
      </button>
      <Button
        appearance="subtle"
        icon={<Edit20Regular />}
        aria-label={t`Rinomina ${name}`}
        onClick={() => setDialog('rename')}
      />
      <Button
        appearance="subtle"
        icon={<Delete20Regular />}
        aria-label={t`Elimina ${name}`}
        onClick={() => setDialog('delete')}
      />
      {picture && (
        <Modal title={name} onClose={opening.reset}>
          <img ref={showing(picture)} alt={name} className={styles.picture} />
          <Row>
            <Button icon={<ArrowDownload20Regular />} onClick={() => save(picture)}>{t`Scarica`}</Button>
          </Row>
        </Modal>
      )}
      {dialog === 'rename' && <RenameDialog attachment={attachment} onClose={close} />}
      {dialog === 'delete' && (
        <ConfirmDialog
          title={t`Vuoi eliminare «${name}»?`}
          confirmLabel={t`Elimina l’allegato`}
          danger
          onConfirm={() =>
            api.call('DELETE /attachments/:id', { params: { id } }).then(() => toast(t`Allegato eliminato`))
          }
          onClose={close}
        >
          {t`Non potrai recuperarlo.`}
        </ConfirmDialog>
      )}
    </li>
  );
}
