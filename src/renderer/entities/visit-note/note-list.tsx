import { Button } from '@fluentui/react-components';
import { Delete20Regular, Edit20Regular, NoteAdd20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import type { VisitNote } from '#contract/endpoints/client-records.ts';
import type { Day } from '#domain/time.ts';
import { api } from '#renderer/api/api.ts';
import { WaitingMark } from '#renderer/entities/sync/waiting-mark.tsx';
import { ConfirmDialog } from '#renderer/ui/confirm-dialog.tsx';
import { formatDate, formatMoment } from '#renderer/ui/format.ts';
import { Row } from '#renderer/ui/layout.tsx';
import { toast } from '#renderer/ui/toast.ts';
import { NoteDialog } from './note-dialog.tsx';
import styles from './visit-note.module.css';

export function AddNote({ clientId, day }: { clientId: string; day: Day }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={<NoteAdd20Regular />} onClick={() => setOpen(true)}>{t`Scrivi una nota`}</Button>
      {isOpen && <NoteDialog clientId={clientId} day={day} onClose={() => setOpen(false)} />}
    </>
  );
}

function Note({ note, onEdit, onDelete }: { note: VisitNote; onEdit: () => void; onDelete: () => void }): ReactNode {
  const date = formatDate(note.day);
  const edited = note.editedAt && formatDate(note.editedAt);
  return (
    <li>
      <div className={styles.head}>
        <strong className="sentence">{formatMoment(note.day, { dateStyle: 'full' })}</strong>
        <Row gap={0}>
          <Button
            appearance="subtle"
            icon={<Edit20Regular />}
            aria-label={t`Modifica la nota del ${date}`}
            onClick={onEdit}
          />
          <Button
            appearance="subtle"
            icon={<Delete20Regular />}
            aria-label={t`Elimina la nota del ${date}`}
            onClick={onDelete}
          />
        </Row>
      </div>
      <p className="written">{note.text}</p>
      <WaitingMark id={note._id} /> {edited && <small className="muted">{t`Ultima modifica: ${edited}`}</small>}
    </li>
  );
}

/** The dialogs belong to the list, so that what is being typed outlives a note that is deleted elsewhere. */
export function NoteList({ clientId, notes }: { clientId: string; notes: VisitNote[] }): ReactNode {
  const [open, setOpen] = useState<{ to: 'edit' | 'delete'; note: VisitNote }>();
  const close = (): void => setOpen(undefined);
  const chosen = open && (notes.find(({ _id }) => _id === open.note._id) ?? open.note);
  const date = chosen ? formatDate(chosen.day) : '';
  return (
    <>
      {notes.length > 0 && (
        <ul className={styles.notes}>
          {notes.map((note) => (
            <Note
              key={note._id}
              note={note}
              onEdit={() => setOpen({ to: 'edit', note })}
              onDelete={() => setOpen({ to: 'delete', note })}
            />
          ))}
        </ul>
      )}
      {chosen && open.to === 'edit' && (
        <NoteDialog clientId={clientId} note={chosen} day={chosen.day} onClose={close} />
      )}
      {chosen && open.to === 'delete' && (
        <ConfirmDialog
          title={t`Eliminare la nota del ${date}?`}
          confirmLabel={t`Elimina la nota`}
          danger
          onConfirm={() =>
            api.call('DELETE /visit-notes/:id', { params: { id: chosen._id } }).then(() => toast(t`Nota eliminata`))
          }
          onClose={close}
        >
          {t`Non potrai recuperarla.`}
        </ConfirmDialog>
      )}
    </>
  );
}
