import { Button } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { TEXT_LIMIT } from '#domain/limits.ts';
import type { Reading } from '#domain/problems.ts';
import { readText, required } from '#domain/readers.ts';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { TextAreaField } from '#renderer/ui/form/text-field.tsx';
import { type FieldBinding, type FormStatus, useForm } from '#renderer/ui/form/use-form.ts';
import { Row } from '#renderer/ui/layout.tsx';
import { Modal } from '#renderer/ui/modal.tsx';
import { toast } from '#renderer/ui/toast.ts';
import { useCloseDialog } from './actions.tsx';

export const readReason = (typed: string): Reading<string> => required(readText(typed, TEXT_LIMIT.notes));

export function ReasonField({ readBy, ...field }: FieldBinding<string> & { readBy?: string }): ReactNode {
  return (
    <TextAreaField
      {...field}
      rows={3}
      label={t`Motivo`}
      hint={readBy ?? t`Resta nel registro: lo leggono solo gli amministratori.`}
    />
  );
}

/** Says that it is done, and closes the dialog. */
export function useDone(): (text: string) => void {
  const close = useCloseDialog();
  return (text) => {
    toast(text);
    close();
  };
}

interface Wording {
  title: string;
  confirmLabel: string;
  danger?: boolean;
  children?: ReactNode;
}

export function FormDialog({ form, title, confirmLabel, danger, children }: Wording & { form: FormStatus }): ReactNode {
  const close = useCloseDialog();
  return (
    <Modal title={title} onClose={close}>
      <Form form={form}>
        {children}
        <Row>
          <SubmitButton danger={danger}>{confirmLabel}</SubmitButton>
          <Button size="large" onClick={close}>{t`Non ora`}</Button>
        </Row>
      </Form>
    </Modal>
  );
}

interface ReasonDialogProps extends Wording {
  /** The draft's subject: the action and what it is done to. */
  keepAs: string;
  /** Who reads the reason, if not admins alone. */
  readBy?: string;
  send: (reason: string) => Promise<unknown>;
  doneText: string;
}

/** An action that needs nothing but its reason. Its children say what will follow. */
export function ReasonDialog({ keepAs, readBy, send, doneText, children, ...wording }: ReasonDialogProps): ReactNode {
  const done = useDone();
  const form = useForm({
    keepAs,
    initial: { reason: '' },
    check: ({ reason }) => ({ reason: readReason(reason) }),
    submit: ({ reason }) => send(reason).then(() => done(doneText)),
  });
  return (
    <FormDialog form={form} {...wording}>
      {children}
      <ReasonField {...form.field('reason')} readBy={readBy} />
    </FormDialog>
  );
}
