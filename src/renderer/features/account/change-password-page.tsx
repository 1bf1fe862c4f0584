import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { readNewPassword } from '#domain/readers.ts';
import { api } from '#renderer/api/api.ts';
import { useUser } from '#renderer/api/session.ts';
import { useProfilePath } from '#renderer/entities/account/credentials.tsx';
import { checkRepeated, NewPasswordFields } from '#renderer/entities/auth/new-password-fields.tsx';
import { Form, SubmitButton } from '#renderer/ui/form/form.tsx';
import { PasswordField } from '#renderer/ui/form/text-field.tsx';
import { useForm } from '#renderer/ui/form/use-form.ts';
import { Card } from '#renderer/ui/layout.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { toast } from '#renderer/ui/toast.ts';
import { useGoBack } from '#renderer/ui/use-go-back.ts';

export default function ChangePasswordPage(): ReactNode {
  const user = useUser();
  const profile = useProfilePath();
  const goBack = useGoBack(profile);
  const form = useForm({
    initial: { oldPassword: '', password: '', passwordConfirmation: '' },
    check: ({ oldPassword, password, passwordConfirmation }) => ({
      oldPassword: oldPassword === '' && { problem: 'required' as const },
      password: readNewPassword(password),
      passwordConfirmation: checkRepeated(password, passwordConfirmation),
    }),
    async submit(body) {
      await api.call('PUT /users/me/password', { body });
      toast(t`Password modificata`);
      goBack();
    },
  });

  return (
    <Page
      title={t`Cambia password`}
      lead={t`Sugli altri dispositivi dovrai accedere di nuovo, e il link privato del calendario andrà ricreato.`}
      back={profile}
      width="narrow"
    >
      <Card>
        <Form form={form}>
          {/* Tells a password manager whose password this is. */}
          <input hidden readOnly autoComplete="username" value={user?.email} />
          <PasswordField {...form.field('oldPassword')} label={t`Password attuale`} autoComplete="current-password" />
          <NewPasswordFields
            label={t`Nuova password`}
            password={form.field('password')}
            repeated={form.field('passwordConfirmation')}
          />
          <SubmitButton>{t`Conferma`}</SubmitButton>
        </Form>
      </Card>
    </Page>
  );
}
