import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Client } from '#contract/models/client.ts';
import { CLIENT_LIMIT } from '#domain/clients.ts';
import { readText } from '#domain/readers.ts';
import { api } from '#renderer/api/api.ts';
import { seenIn } from '#renderer/ui/form/edits.ts';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { TextAreaField } from '#renderer/ui/form/text-field.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { Row } from '#renderer/ui/layout.tsx';
import { toast } from '#renderer/ui/toast.ts';

export function StandingNote({ client }: { client: Client }): ReactNode {
  const form = useForm({
    keepAs: `client-notes-${client._id}`,
    initial: { notes: client.notes ?? '' },
    record: { notes: { label: t`Note private`, joins: true } },
    check: ({ notes }) => ({ notes: readText(notes, CLIENT_LIMIT.notes) }),
    async submit(_, edited) {
      const body = { ...edited, expected: seenIn(client, edited) };
      await api.call('PUT /clients/:id', { params: { id: client._id }, body });
      toast(t`Note salvate`);
    },
  });
  return (
    <Form form={form}>
      <TextAreaField {...form.field('notes')} label={t`Note private`} hint={t`Le vedi solo tu.`} rows={3} />
      <Row>
        <SubmitButton
          appearance={form.isEdited ? 'primary' : 'secondary'}
          size="medium"
        >{t`Salva le note`}</SubmitButton>
        {form.isEdited && <small>{t`Modifiche non salvate`}</small>}
      </Row>
    </Form>
  );
}
