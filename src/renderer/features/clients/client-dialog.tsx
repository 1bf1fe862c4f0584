import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Client } from '#contract/models/client.ts';
import { formatPhone, readPhone } from '#domain/phone.ts';
import { readEmail, readName } from '#domain/readers.ts';
import { api } from '#renderer/api/api.ts';
import { seenIn } from '#renderer/ui/form/edits.ts';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { TextField } from '#renderer/ui/form/text-field.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { Modal } from '#renderer/ui/modal.tsx';

interface ClientDialogProps {
  /** Without it, a new one. */
  client?: Client;
  onSaved: (client: Client) => void;
  onClose: () => void;
}

export function ClientDialog({ client, onSaved, onClose }: ClientDialogProps): ReactNode {
  const form = useForm({
    keepAs: `client-${client?._id ?? 'new'}`,
    initial: {
      name: client?.name ?? '',
      phoneNumber: client?.phoneNumber && !client.phoneIsFromAccount ? formatPhone(client.phoneNumber) : '',
      email: client?.email ?? '',
    },
    record: client && { name: t`Nome e cognome`, phoneNumber: t`Telefono`, email: t`Email` },
    check: ({ name, phoneNumber, email }) => ({
      name: readName(name),
      phoneNumber: phoneNumber.trim() !== '' && readPhone(phoneNumber),
      email: email.trim() !== '' && readEmail(email),
    }),
    submit: (body, edited) =>
      (client
        ? api.call('PUT /clients/:id', {
            params: { id: client._id },
            body: { ...edited, expected: seenIn(client, edited) },
          })
        : api.call('POST /clients', { body })
      ).then(onSaved),
  });
  const fixed = client?.hasAccount && { disabled: true, hint: t`Viene dal suo account Premura.` };
  return (
    <Modal title={client ? t`Modifica cliente` : t`Nuovo cliente`} onClose={onClose}>
      <Form form={form}>
        {/* No autofill: the browser would offer the professional's own details. */}
        <TextField {...form.field('name')} {...fixed} label={t`Nome e cognome`} autoComplete="off" />
        <TextField
          {...form.field('phoneNumber')}
          hint={client?.hasAccount ? t`Un numero che scrivi tu resta nella scheda.` : undefined}
          label={t`Telefono (facoltativo)`}
          type="tel"
          autoComplete="off"
        />
        <TextField {...form.field('email')} label={t`Email (facoltativa)`} type="email" autoComplete="off" />
        <SubmitButton>{t`Salva`}</SubmitButton>
      </Form>
    </Modal>
  );
}
