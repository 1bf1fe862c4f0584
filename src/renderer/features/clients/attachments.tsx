import { ProgressBar } from '@fluentui/react-components';
import { Attach20Regular } from '@fluentui/react-icons';
import { plural, t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import { type DragEvent, type ReactNode, useRef, useState } from 'react';
import { failureMessage } from '#renderer/api/failure.ts';
import { useApi } from '#renderer/api/queries.ts';
import { upload } from '#renderer/api/upload.ts';
import { NeedsServer } from '#renderer/entities/sync/needs-server.tsx';
import { ActionButton } from '#renderer/ui/buttons.tsx';
import { sizeProblem } from '#renderer/ui/file-size.ts';
import { Card, Row } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { Loaded } from '#renderer/ui/states.tsx';
import { toast } from '#renderer/ui/toast.ts';
import { AttachmentRow } from './attachment-row.tsx';
import styles from './client-page.module.css';

/** One file that is refused does not stop the others. Answers why each was. */
async function attachAll(id: string, files: File[], onProgress: (sent: number) => void): Promise<string[]> {
  const refusals: string[] = [];
  for (const file of files) {
    onProgress(0);
    const problem =
      sizeProblem(file) ||
      (await upload('POST /clients/:id/attachments', { params: { id }, file, body: undefined, onProgress }).then(
        () => false,
        failureMessage,
      ));
    if (problem) refusals.push(`${file.name}: ${problem}`);
  }
  const count = files.length - refusals.length;
  if (count > 0) toast(plural(count, { one: 'File allegato', other: '# file allegati' }));
  return refusals;
}

export function Attachments({ clientId }: { clientId: string }): ReactNode {
  const attachments = useApi('GET /clients/:id/attachments', { params: { id: clientId } });
  const input = useRef<HTMLInputElement>(null);
  const [sent, setSent] = useState(0);
  const sending = useMutation({ mutationFn: (files: File[]) => attachAll(clientId, files, setSent) });

  function take(files: FileList | null): void {
    if (sending.isPending) toast(t`Aspetta la fine dell’invio in corso.`, 'warning');
    else if (files?.length) sending.mutate([...files]);
  }
  function drop(event: DragEvent): void {
    event.preventDefault();
    take(event.dataTransfer.files);
  }

  return (
    <Loaded query={attachments}>
      {(list) => (
        <Card onDragOver={(event) => event.preventDefault()} onDrop={drop}>
          <Row spread>
            <div className="muted">
              <p>
                {list.length === 0 ? t`Tieni qui consensi firmati e referti: li vedi solo tu.` : t`Li vedi solo tu.`}
              </p>
              <small>{t`PDF o foto, fino a 15 MB`}</small>
            </div>
            <NeedsServer>
              <ActionButton
                appearance="secondary"
                icon={<Attach20Regular />}
                busy={sending.isPending}
                onClick={() => input.current?.click()}
              >{t`Allega un file`}</ActionButton>
            </NeedsServer>
          </Row>
          <input
            ref={input}
            hidden
            multiple
            type="file"
            accept="application/pdf,image/jpeg,image/png,image/webp"
            onChange={({ target }) => {
              take(target.files);
              // So that the same file can be chosen again.
              target.value = '';
            }}
          />
          {sending.isPending && (
            <ProgressBar aria-label={t`Invio del file`} thickness="large" value={sent % 1 || undefined} />
          )}
          {sending.data?.map((refusal) => (
            <Notice key={refusal} tone="danger">
              {refusal}
            </Notice>
          ))}
          {list.length > 0 && (
            <ul className={styles.files}>
              {list.map((attachment) => (
                <AttachmentRow key={attachment._id} attachment={attachment} />
              ))}
            </ul>
          )}
        </Card>
      )}
    </Loaded>
  );
}
