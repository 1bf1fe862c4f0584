import { Button, ProgressBar } from '@fluentui/react-components';
import { Camera20Regular, Image24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import { type DragEvent, type ReactNode, useRef, useState } from 'react';
import { ApiFailure, type BodyOf } from '#contract/client.ts';
import type { Picture } from '#contract/models/common.ts';
import { api } from '#renderer/api/api.ts';
import { failureMessage } from '#renderer/api/failure.ts';
import { upload } from '#renderer/api/upload.ts';
import { Avatar } from '#renderer/ui/avatar.tsx';
import { ConfirmDialog } from '#renderer/ui/confirm-dialog.tsx';
import { sizeProblem } from '#renderer/ui/file-size.ts';
import { Row, Stack } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { toast } from '#renderer/ui/toast.ts';
import styles from './picture-field.module.css';

interface Props {
  kind: BodyOf<'POST /uploads'>['linkedEntity']['linkedEntityType'];
  label: string;
  picture: Picture | null;
  /** Whose initials stand in for a missing profile picture. */
  name?: string;
}

function Preview({ kind, picture, name = '' }: Props): ReactNode {
  if (kind !== 'professionalMainPic') return <Avatar name={name} picture={picture?.thumbnail.medium} size={96} />;
  return <div className={styles.cover}>{picture ? <img src={picture.full} alt="" /> : <Image24Regular />}</div>;
}

/** A picture of the account. A change takes effect at once, with no Salva. */
export function PictureField(props: Props): ReactNode {
  const { kind, label, picture } = props;
  const input = useRef<HTMLInputElement>(null);
  const [sent, setSent] = useState(0);
  const send = useMutation({
    meta: { shownInPlace: true },
    async mutationFn(file: File) {
      const message = sizeProblem(file);
      if (message) throw new ApiFailure(413, { code: 'fileTooLarge', message });
      setSent(0);
      await upload('POST /uploads', { file, body: { linkedEntity: { linkedEntityType: kind } }, onProgress: setSent });
      toast(t`Foto aggiornata`);
    },
  });
  const [isRemoving, setRemoving] = useState(false);

  function take(files: FileList | null): void {
    if (files?.[0] && !send.isPending) send.mutate(files[0]);
  }
  function drop(event: DragEvent): void {
    event.preventDefault();
    take(event.dataTransfer.files);
  }

  return (
    <fieldset aria-label={label}>
      <Row gap={4} onDragOver={(event) => event.preventDefault()} onDrop={drop}>
        <Preview {...props} />
        <Stack gap={2} className={styles.controls}>
          <div>
            <strong>{label}</strong>
            <p className="muted">
              <small>{t`JPEG, PNG o WebP, fino a 15 MB`}</small>
            </p>
          </div>
          <Row gap={2}>
            <Button
              icon={<Camera20Regular />}
              disabledFocusable={send.isPending}
              onClick={() => input.current?.click()}
            >
              {picture ? t`Cambia foto` : t`Carica una foto`}
            </Button>
            {picture && (
              <Button
                appearance="subtle"
                disabledFocusable={send.isPending}
                onClick={() => setRemoving(true)}
              >{t`Rimuovi`}</Button>
            )}
          </Row>
          {/* With no value the bar only shows activity: before the first byte, and while the server resizes. */}
          {send.isPending && (
            <ProgressBar aria-label={t`Invio della foto`} thickness="large" value={sent % 1 || undefined} />
          )}
        </Stack>
        {send.isError && (
          <div className={styles.failure}>
            <Notice tone="danger">{failureMessage(send.error)}</Notice>
          </div>
        )}
      </Row>
      <input
        ref={input}
        hidden
        type="file"
        accept="image/jpeg,image/png,image/webp"
        onChange={({ target }) => {
          take(target.files);
          // So that the same file can be chosen again after a failure.
          target.value = '';
        }}
      />
      {isRemoving && picture && (
        <ConfirmDialog
          title={t`Rimuovere la foto?`}
          confirmLabel={t`Rimuovi la foto`}
          danger
          onConfirm={() =>
            api.call('DELETE /uploads/:id', { params: { id: picture._id } }).then(() => toast(t`Allegato eliminato`))
          }
          onClose={() => setRemoving(false)}
        >
          {t`Viene eliminata subito. Per riaverla dovrai caricarla di nuovo.`}
        </ConfirmDialog>
      )}
    </fieldset>
  );
}
