import { Button } from '@fluentui/react-components';
import { ArrowReply20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import type { Review } from '#contract/models/professional.ts';
import { TEXT_LIMIT } from '#domain/limits.ts';
import { readText, required } from '#domain/readers.ts';
import { api } from '#renderer/api/api.ts';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { TextAreaField } from '#renderer/ui/form/text-field.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { Row } from '#renderer/ui/layout.tsx';
import { toast } from '#renderer/ui/toast.ts';

const focusOnArrival = (element: HTMLDivElement | null): void => element?.querySelector('textarea')?.focus();

/** `aside` shares the row of its button. */
export function Reply({ review: { _id: id }, aside }: { review: Review; aside: ReactNode }): ReactNode {
  const form = useForm({
    keepAs: `reply-${id}`,
    initial: { reply: '' },
    check: ({ reply }) => ({ reply: required(readText(reply, TEXT_LIMIT.description)) }),
    async submit(body) {
      await api.call('PUT /reviews/:id', { params: { id }, body });
      toast(t`Risposta pubblicata`);
    },
  });
  const [isOpen, setOpen] = useState(form.isRestored);

  if (!isOpen) {
    return (
      <Row>
        <Button icon={<ArrowReply20Regular />} onClick={() => setOpen(true)}>{t`Rispondi`}</Button>
        {aside}
      </Row>
    );
  }
  return (
    <div ref={focusOnArrival}>
      <Form form={form}>
        <TextAreaField
          {...form.field('reply')}
          label={t`La tua risposta`}
          hint={t`È pubblica, e non potrai modificarla. Non scrivere nulla sulla salute del cliente.`}
          rows={3}
        />
        <Row>
          <SubmitButton size="medium">{t`Pubblica la risposta`}</SubmitButton>
          <Button appearance="subtle" onClick={() => setOpen(false)}>{t`Non ora`}</Button>
        </Row>
      </Form>
    </div>
  );
}
