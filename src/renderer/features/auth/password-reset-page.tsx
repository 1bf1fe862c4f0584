import { Button } from '@fluentui/react-components';
import { KeyReset24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link, useNavigate, useParams } from 'react-router-dom';
import * as pages from '#domain/pages.ts';
import { readPhone } from '#domain/phone.ts';
import { readNewPassword } from '#domain/readers.ts';
import { api } from '#renderer/api/api.ts';
import { failedWith } from '#renderer/api/failure.ts';
import { forgetSession, useUser } from '#renderer/api/session.ts';
import { checkRepeated, NewPasswordFields } from '#renderer/entities/auth/new-password-fields.tsx';
import PasswordResetDialog from '#renderer/entities/auth/password-reset-dialog.tsx';
import { infoPath } from '#renderer/entities/site/info-path.ts';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { TextField } from '#renderer/ui/form/text-field.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { Card } from '#renderer/ui/layout.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Empty, Loaded } from '#renderer/ui/states.tsx';

function SpentLink(): ReactNode {
  const [asking, setAsking] = useState(false);
  return (
    <div role="alert">
      <Empty
        icon={<KeyReset24Regular />}
        title={t`Questo link non vale più`}
        action={<Button appearance="primary" onClick={() => setAsking(true)}>{t`Chiedi un nuovo link`}</Button>}
      >{t`Ogni link dura un’ora e si usa una volta sola.`}</Empty>
      {asking && <PasswordResetDialog email="" onClose={() => setAsking(false)} />}
    </div>
  );
}

function AskSupport(): ReactNode {
  return (
    <Empty
      icon={<KeyReset24Regular />}
      title={t`Dobbiamo sapere che sei tu`}
      action={<ButtonLink to={pages.contactUs} appearance="primary">{t`Scrivi all’assistenza`}</ButtonLink>}
    >{t`Questo indirizzo non è mai stato confermato e l’account contiene dati riservati. Scrivici chi sei e che cosa hai prenotato: ti mandiamo noi il link.`}</Empty>
  );
}

function NewPassword({ token, asksPhone }: { token: string; asksPhone: boolean }): ReactNode {
  const user = useUser();
  const navigate = useNavigate();
  const form = useForm({
    initial: { phoneNumber: '', password: '', passwordConfirmation: '' },
    check: ({ phoneNumber, password, passwordConfirmation }) => ({
      phoneNumber: asksPhone && readPhone(phoneNumber),
      password: readNewPassword(password),
      passwordConfirmation: checkRepeated(password, passwordConfirmation),
    }),
    async submit(values) {
      const account = await api.call('PUT /password-resets', { body: { ...values, token } });
      if (account._id === user?._id) forgetSession();
      await navigate(infoPath(['passwordChanged', 'logInAgain'], pages.login), { replace: true });
    },
  });
  return (
    <Card>
      <Form form={form}>
        {asksPhone && (
          <>
            <TextField
              {...form.field('phoneNumber')}
              label={t`Il tuo telefono`}
              hint={t`Quello che hai dato su Premura. Lo chiediamo perché questo indirizzo email non è ancora confermato.`}
              type="tel"
              autoComplete="tel"
            />
            <Link to={pages.contactUs}>{t`Non lo ricordi? Scrivi all’assistenza`}</Link>
          </>
        )}
        <NewPasswordFields
          label={t`Nuova password`}
          password={form.field('password')}
          repeated={form.field('passwordConfirmation')}
        />
        <SubmitButton>{t`Salva la password`}</SubmitButton>
      </Form>
    </Card>
  );
}

export default function PasswordResetPage(): ReactNode {
  const { token = '' } = useParams();
  // It only reads, but as a POST: a proxy's log must not get the token. Never cached, since a link is spent by its use.
  const link = useQuery({
    queryKey: ['reset link', token],
    queryFn: () => api.call('POST /auth/password-resets/check', { body: { token } }),
    gcTime: 0,
  });
  return (
    <Page title={t`Scegli una nuova password`} width="narrow">
      {failedWith(link.error, 'resetLinkInvalid') ? (
        <SpentLink />
      ) : (
        <Loaded query={link}>
          {({ needs }) =>
            needs === 'support' ? (
              <AskSupport />
            ) : (
              <NewPassword key={token} token={token} asksPhone={needs === 'phone'} />
            )
          }
        </Loaded>
      )}
    </Page>
  );
}
