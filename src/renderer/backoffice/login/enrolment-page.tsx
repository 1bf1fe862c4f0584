import { t } from '@lingui/core/macro';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import type { ResultOf } from '#contract/client.ts';
import * as pages from '#domain/backoffice-pages.ts';
import { readCode } from '#domain/codes.ts';
import { readNewPassword } from '#domain/readers.ts';
import { api } from '#renderer/api/api.ts';
import { failureMessage, isRefusal } from '#renderer/api/failure.ts';
import { enter } from '#renderer/backoffice/session.ts';
import { CodeField } from '#renderer/entities/auth/code-field.tsx';
import { checkRepeated, NewPasswordFields } from '#renderer/entities/auth/new-password-fields.tsx';
import { AppKey, RecoveryCodes } from '#renderer/entities/second-factor/secrets.tsx';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { Loaded } from '#renderer/ui/states.tsx';
import { Door } from './door.tsx';

type Enrolled = ResultOf<'PUT /backoffice/enrolment'>;

interface FormProps {
  token: string;
  secret: ResultOf<'POST /backoffice/enrolment'>;
  onDone: (enrolled: Enrolled) => void;
}

function EnrolmentForm({ token, secret, onDone }: FormProps): ReactNode {
  const form = useForm({
    initial: { password: '', passwordConfirmation: '', code: '' },
    check: ({ password, passwordConfirmation, code }) => ({
      password: readNewPassword(password),
      passwordConfirmation: checkRepeated(password, passwordConfirmation),
      code: readCode(code),
    }),
    submit: (values) => api.call('PUT /backoffice/enrolment', { body: { token, ...values } }).then(onDone),
  });
  return (
    <Form form={form}>
      <h2>{t`1. Scegli una password`}</h2>
      {/* Tells a password manager whose password it is. */}
      <input hidden readOnly autoComplete="username" value={secret.user.email} />
      <NewPasswordFields password={form.field('password')} repeated={form.field('passwordConfirmation')} />
      <h2>{t`2. Collega il telefono`}</h2>
      <AppKey secret={secret} />
      <CodeField {...form.field('code')} label={t`Codice mostrato dall’app`} />
      <SubmitButton>{t`Attiva l’accesso`}</SubmitButton>
    </Form>
  );
}

export function EnrolmentPage(): ReactNode {
  const { token = '' } = useParams();
  const navigate = useNavigate();
  const [enrolled, setEnrolled] = useState<Enrolled>();
  const secret = useQuery({
    queryKey: ['enrolment', token],
    queryFn: () => api.call('POST /backoffice/enrolment', { body: { token } }),
    // Once spent, the link would answer with a refusal.
    staleTime: 'static',
    retry: false,
  });

  if (enrolled) {
    const begin = (): void => {
      enter(enrolled);
      void navigate(pages.queue, { replace: true });
    };
    return (
      <Door title={t`Il tuo accesso è attivo`}>
        <RecoveryCodes codes={enrolled.recoveryCodes} onDone={begin} />
      </Door>
    );
  }
  if (isRefusal(secret.error)) {
    return (
      <Door title={t`Questo link non vale più`} lead={failureMessage(secret.error)}>
        <ButtonLink to={pages.queue} appearance="primary" size="large">{t`Entra nel backoffice`}</ButtonLink>
      </Door>
    );
  }
  return (
    <Door title={t`Attiva il tuo accesso`} lead={secret.data?.user.email}>
      <Loaded query={secret}>{(loaded) => <EnrolmentForm token={token} secret={loaded} onDone={setEnrolled} />}</Loaded>
    </Door>
  );
}
