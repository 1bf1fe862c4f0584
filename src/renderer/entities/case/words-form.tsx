import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { CaseKind, Side } from '#domain/cases.ts';
import { TEXT_LIMIT } from '#domain/limits.ts';
import { readText, required } from '#domain/readers.ts';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { TextAreaField } from '#renderer/ui/form/text-field.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { Row } from '#renderer/ui/layout.tsx';

interface Props {
  /** Names the draft. */
  subject: string;
  label: string;
  /** Who reads it. */
  hint: string;
  submitLabel: string;
  send: (body: { text: string }) => Promise<unknown>;
}

/** One side's words for a case. */
export function WordsForm({ subject, label, hint, submitLabel, send }: Props): ReactNode {
  const form = useForm({
    keepAs: subject,
    initial: { text: '' },
    check: ({ text }) => ({ text: required(readText(text, TEXT_LIMIT.notes)) }),
    submit: send,
  });
  return (
    <Form form={form}>
      <TextAreaField {...form.field('text')} label={label} hint={hint} />
      <Row>
        <SubmitButton size="medium">{submitLabel}</SubmitButton>
      </Row>
    </Form>
  );
}

export function whoReads(writer: Side, kind?: CaseKind): string {
  if (writer === 'professional')
    return t`Lo leggono il cliente e la nostra assistenza. Evita dettagli sulla sua salute.`;
  return kind === 'profile'
    ? t`Lo leggono la nostra assistenza e il professionista, che non vede il tuo nome.`
    : t`Lo leggono il professionista e la nostra assistenza. Evita dettagli sulla tua salute.`;
}
