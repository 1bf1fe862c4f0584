import { Button } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { readEmail } from '#domain/readers.ts';
import { api } from '#renderer/api/api.ts';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { Modal } from '#renderer/ui/modal.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { EmailField } from './email-field.tsx';

export default function PasswordResetDialog({ email, onClose }: { email: string; onClose: () => void }): ReactNode {
  const [sentTo, setSentTo] = useState<string>();
  const form = useForm({
    initial: { email },
    check: (values) => ({ email: readEmail(values.email) }),
    async submit(body) {
      await api.call('POST /password-resets', { body });
      setSentTo(body.email);
    },
  });

  return (
    <Modal title={t`Recupera la password`} onClose={onClose}>
      {sentTo ? (
        <>
          <div role="alert">
            <Notice
              tone="success"
              title={t`Controlla la posta`}
            >{t`Se ${sentTo} è registrata su Premura, riceverai un link per scegliere una nuova password. Vale un’ora.`}</Notice>
          </div>
          {/* oxlint-disable-next-line jsx-a11y/no-autofocus -- the button that had the focus has just gone. */}
          <Button autoFocus size="large" onClick={onClose}>{t`Ho capito`}</Button>
        </>
      ) : (
        <Form form={form}>
          <p className="muted">{t`Scrivi l’email del tuo account: ti mandiamo un link per sceglierne una nuova.`}</p>
          <EmailField {...form.field('email')} />
          <SubmitButton>{t`Invia il link`}</SubmitButton>
        </Form>
      )}
    </Modal>
  );
}
