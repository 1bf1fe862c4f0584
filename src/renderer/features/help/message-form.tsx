import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { TEXT_LIMIT } from '#domain/limits.ts';
import { readEmail, readText, required } from '#domain/readers.ts';
import { api } from '#renderer/api/api.ts';
import { useUser } from '#renderer/api/session.ts';
import { infoPath } from '#renderer/entities/site/info-path.ts';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { TextAreaField, TextField } from '#renderer/ui/form/text-field.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { formatWhen } from '#renderer/ui/format.ts';
import { Notice } from '#renderer/ui/notice.tsx';
import { openPath } from '#renderer/ui/whereabouts.ts';
import { toast } from '#renderer/ui/toast.ts';
import { useSubject } from './use-subject.ts';

/** Writes to the operator. With `?reservation=`, the message says which appointment it is about. */
export function MessageForm({ type }: { type: 'contact' | 'support' }): ReactNode {
  const email = useUser()?.email;
  const navigate = useNavigate();
  const about = useSubject();
  const form = useForm({
    keepAs: `message-${type}-${about?._id ?? 'general'}`,
    initial: { requesterEmail: '', text: '' },
    check: ({ requesterEmail, text }) => ({
      requesterEmail: !email && readEmail(requesterEmail),
      text: required(readText(text, TEXT_LIMIT.description)),
    }),
    async submit({ requesterEmail, text }) {
      const screen = openPath();
      await (email
        ? api.call('POST /contact-request', { body: { type, text, reservationId: about?._id } })
        : api.call('POST /contact-request/anonymous', { body: { type, text, requesterEmail } }));
      if (openPath() !== screen) return toast(t`Richiesta inviata`);
      await navigate(infoPath([type === 'support' ? 'supportRequestSent' : 'requestSent', 'replyByMail']));
    },
  });
  const when = about && formatWhen(about.from);

  return (
    <Form form={form}>
      {when && <Notice>{t`Riguarda l’appuntamento di ${when}.`}</Notice>}
      {!email && (
        <TextField {...form.field('requesterEmail')} label={t`La tua email`} type="email" autoComplete="email" />
      )}
      <TextAreaField
        {...form.field('text')}
        rows={6}
        label={t`Messaggio`}
        hint={email && t`Ti rispondiamo a ${email}.`}
      />
      <SubmitButton>{t`Invia`}</SubmitButton>
    </Form>
  );
}
