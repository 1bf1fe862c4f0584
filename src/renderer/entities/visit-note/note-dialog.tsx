import { t } from '@lingui/core/macro';
import { type ReactNode, useEffect, useRef } from 'react';
import type { VisitNote } from '#contract/endpoints/client-records.ts';
import { readNoteDay, RECORD_LIMIT } from '#domain/client-records.ts';
import { readText, required } from '#domain/readers.ts';
import { type Day, dayOf } from '#domain/time.ts';
import { api } from '#renderer/api/api.ts';
import { useNow } from '#renderer/api/config.ts';
import { DayField } from '#renderer/entities/agenda/when-fields.tsx';
import { seenIn } from '#renderer/ui/form/edits.ts';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { TextAreaField } from '#renderer/ui/form/text-field.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { formatDate } from '#renderer/ui/format.ts';
import { Modal } from '#renderer/ui/modal.tsx';
import { toast } from '#renderer/ui/toast.ts';

interface Props {
  clientId: string;
  /** Without it, a new one. */
  note?: VisitNote;
  /** The day that a new one starts with. */
  day: Day;
  onClose: () => void;
}

export function NoteDialog({ clientId, note, day, onClose }: Props): ReactNode {
  const today = dayOf(useNow());
  const text = useRef<HTMLTextAreaElement>(null);
  // After the dialog's own effect, which chooses its close button.
  useEffect(() => text.current?.focus(), []);
  const form = useForm({
    keepAs: `visit-note-${clientId}-${note?._id ?? day}`,
    initial: { text: note?.text ?? '', day: formatDate(note?.day ?? day) },
    record: note && { text: { label: t`Nota`, joins: true }, day: t`Giorno` },
    check: (values) => ({
      text: required(readText(values.text, RECORD_LIMIT.noteLength)),
      day: readNoteDay(values.day, today),
    }),
    async submit(body, edited) {
      await (note
        ? api.call('PUT /visit-notes/:id', {
            params: { id: note._id },
            body: { ...edited, expected: seenIn(note, edited) },
          })
        : api.call('POST /clients/:id/visit-notes', { params: { id: clientId }, body }));
      toast(t`Nota salvata`);
      onClose();
    },
  });
  return (
    <Modal title={note ? t`Modifica la nota` : t`Nuova nota`} onClose={onClose}>
      <Form form={form}>
        <TextAreaField
          {...form.field('text')}
          label={t`Nota`}
          hint={t`La vedi solo tu.`}
          rows={7}
          textarea={{ ref: text }}
        />
        <DayField {...form.field('day')} label={t`Giorno`} />
        <SubmitButton>{t`Salva`}</SubmitButton>
      </Form>
    </Modal>
  );
}
