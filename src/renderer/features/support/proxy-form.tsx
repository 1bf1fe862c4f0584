import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { ApiFailure } from '#contract/client.ts';
import { queryClient } from '#renderer/api/query-client.ts';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { PasswordField, TextField } from '#renderer/ui/form/text-field.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { toast } from '#renderer/ui/toast.ts';
import { host } from './use-host.ts';

export function ProxyForm({ proxy }: { proxy: string }): ReactNode {
  const form = useForm({
    initial: { username: '', password: '' },
    check: ({ username }) => ({ username: !username.trim() && t`Scrivi il nome utente del proxy` }),
    async submit({ username, password }) {
      if (!(await host().call('logInToProxy', { username: username.trim(), password }))) {
        const message = t`Il proxy non accetta questi dati. Chiedili a chi gestisce la rete`;
        throw new ApiFailure(400, { code: 'invalidInput', message, fields: { password: message } });
      }
      toast(t`Il proxy ora lascia passare Premura`);
      await queryClient.invalidateQueries();
    },
  });
  return (
    <Form form={form}>
      <p className="muted">{t`${proxy} chiede le credenziali della rete, non quelle di Premura. Restano su questo computer.`}</p>
      <TextField {...form.field('username')} label={t`Nome utente del proxy`} maxLength={256} spellCheck={false} />
      <PasswordField
        {...form.field('password')}
        label={t`Password del proxy`}
        maxLength={256}
        autoComplete="current-password"
      />
      <SubmitButton>{t`Accedi al proxy`}</SubmitButton>
    </Form>
  );
}
