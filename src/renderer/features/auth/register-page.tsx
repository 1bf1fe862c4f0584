import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import * as pages from '#domain/pages.ts';
import { readEmail, readName, readNewPassword } from '#domain/readers.ts';
import { api } from '#renderer/api/api.ts';
import { checkTicked, Consents } from '#renderer/entities/auth/consents.tsx';
import { EmailField } from '#renderer/entities/auth/email-field.tsx';
import { checkRepeated, NewPasswordFields } from '#renderer/entities/auth/new-password-fields.tsx';
import { logInAndWelcome } from '#renderer/entities/auth/welcome.ts';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { TextField } from '#renderer/ui/form/text-field.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { Card, Grid, Stack } from '#renderer/ui/layout.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { ownPath, withQuery } from '#renderer/ui/paths.ts';

export default function RegisterPage(): ReactNode {
  const [query] = useSearchParams();
  const login = withQuery(pages.login, { redirectUrl: ownPath(query.get('redirectUrl')) });
  const form = useForm({
    keepAs: 'register-user',
    initial: {
      firstName: '',
      lastName: '',
      email: '',
      password: '',
      repeatPassword: '',
      privacyPolicyAccepted: false,
      newsletterAccepted: false,
    },
    check: (values) => ({
      firstName: readName(values.firstName),
      lastName: readName(values.lastName),
      email: readEmail(values.email),
      password: readNewPassword(values.password),
      repeatPassword: checkRepeated(values.password, values.repeatPassword),
      privacyPolicyAccepted: checkTicked(values.privacyPolicyAccepted),
    }),
    async submit(body) {
      await api.call('POST /auth/register/user', { body });
      await logInAndWelcome('user', body);
    },
  });

  return (
    <Page title={t`Crea il tuo account`} lead={t`Basta un minuto, ed è gratis.`} back={login} width="narrow">
      <Card>
        <Form form={form}>
          <Grid columns="small">
            <TextField {...form.field('firstName')} label={t`Nome`} autoComplete="given-name" />
            <TextField {...form.field('lastName')} label={t`Cognome`} autoComplete="family-name" />
          </Grid>
          <EmailField {...form.field('email')} />
          <NewPasswordFields password={form.field('password')} repeated={form.field('repeatPassword')} />
          <Consents privacy={form.field('privacyPolicyAccepted')} newsletter={form.field('newsletterAccepted')} />
          <SubmitButton disabled={!form.values.privacyPolicyAccepted}>{t`Registrati`}</SubmitButton>
        </Form>
      </Card>
      <Stack gap={3} className="muted">
        <p>
          <Trans>
            Hai già un account? <Link to={login}>Accedi</Link>
          </Trans>
        </p>
        <p>
          <Trans>
            Offri servizi di salute o benessere?{' '}
            <Link to={pages.registerProfessional}>Iscriviti come professionista</Link>
          </Trans>
        </p>
      </Stack>
    </Page>
  );
}
