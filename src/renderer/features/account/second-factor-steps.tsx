import { Button } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { readCode } from '#domain/codes.ts';
import { required } from '#domain/readers.ts';
import { api } from '#renderer/api/api.ts';
import { CodeField, SecondFactorField } from '#renderer/entities/auth/code-field.tsx';
import { AppKey } from '#renderer/entities/second-factor/secrets.tsx';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { PasswordField } from '#renderer/ui/form/text-field.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { Row } from '#renderer/ui/layout.tsx';

function Actions({ label, onCancel }: { label: string; onCancel: () => void }): ReactNode {
  return (
    <Row>
      <SubmitButton>{label}</SubmitButton>
      <Button size="large" onClick={onCancel}>{t`Non ora`}</Button>
    </Row>
  );
}

interface ProofProps {
  label: string;
  asksCode?: boolean;
  submit: (proof: { password: string; code: string }) => Promise<unknown>;
  onCancel: () => void;
}

export function Proof({ asksCode, submit, ...actions }: ProofProps): ReactNode {
  const form = useForm({
    initial: { password: '', code: '' },
    check: ({ password, code }) => ({ password: required({ value: password }), code: asksCode && readCode(code) }),
    submit,
  });
  return (
    <Form form={form}>
      <PasswordField
        // oxlint-disable-next-line jsx-a11y/no-autofocus -- the button that had the focus has just gone.
        autoFocus
        {...form.field('password')}
        label={t`Password attuale`}
        autoComplete="current-password"
      />
      {asksCode && <SecondFactorField {...form.field('code')} />}
      <Actions {...actions} />
    </Form>
  );
}

interface PairAppProps {
  secret: { key: string; uri: string };
  onDone: (answer: { recoveryCodes: string[] }) => void;
  onCancel: () => void;
}

export function PairApp({ secret, onDone, onCancel }: PairAppProps): ReactNode {
  const form = useForm({
    initial: { code: '' },
    check: ({ code }) => ({ code: readCode(code) }),
    submit: (body) => api.call('PUT /users/me/second-factor', { body }).then(onDone),
  });
  return (
    <Form form={form}>
      <AppKey secret={secret} />
      <CodeField {...form.field('code')} label={t`Codice mostrato dall’app`} />
      <Actions label={t`Attiva la verifica`} onCancel={onCancel} />
    </Form>
  );
}
