import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import { useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import { readCode } from '#domain/codes.ts';
import { readEmail, required } from '#domain/readers.ts';
import { api, sessionEndAtom } from '#renderer/api/api.ts';
import { useConfigIfLoaded } from '#renderer/api/config.ts';
import { enter, enterAsDemo } from '#renderer/backoffice/session.ts';
import { SecondFactorField } from '#renderer/entities/auth/code-field.tsx';
import { EmailField } from '#renderer/entities/auth/email-field.tsx';
import { ActionButton } from '#renderer/ui/buttons.tsx';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { PasswordField } from '#renderer/ui/form/text-field.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { Door } from './door.tsx';

export function LoginPage(): ReactNode {
  const hasExpired = useAtomValue(sessionEndAtom) === 'expired';
  const hasDemo = Boolean(useConfigIfLoaded()?.sandbox?.demoLogins.length);
  const demoLogin = useMutation({ mutationFn: enterAsDemo });
  // An admin always needs the code, so it is asked for at once.
  const form = useForm({
    initial: { email: '', password: '', code: '' },
    check: ({ email, password, code }) => ({
      email: readEmail(email),
      password: required({ value: password }),
      code: readCode(code),
    }),
    submit: ({ email, password, code }) =>
      api.call('POST /backoffice/session', { basic: { email: email.trim(), password }, body: { code } }).then(enter),
  });

  return (
    <Door
      title={t`Entra nel backoffice`}
      lead={hasExpired ? t`La sessione è scaduta. Rientra: ritrovi la pagina e quello che stavi scrivendo.` : undefined}
    >
      {hasDemo && (
        <>
          <ActionButton size="large" busy={demoLogin.isPending} onClick={() => demoLogin.mutate()}>
            {t`Entra come amministratore demo`}
          </ActionButton>
          <hr />
        </>
      )}
      <Form form={form}>
        <EmailField {...form.field('email')} autoComplete="username" />
        <PasswordField {...form.field('password')} label={t`Password`} autoComplete="current-password" />
        <SecondFactorField {...form.field('code')} />
        <SubmitButton appearance={hasDemo ? 'secondary' : 'primary'}>{t`Accedi`}</SubmitButton>
      </Form>
      <small className="muted">{t`Hai perso la password o il telefono? Chi gestisce il server può darti un nuovo link di attivazione.`}</small>
    </Door>
  );
}
