import { MailCheckmark24Regular, MailWarning24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { useParams } from 'react-router-dom';
import * as pages from '#domain/pages.ts';
import { api } from '#renderer/api/api.ts';
import { failedWith } from '#renderer/api/failure.ts';
import { homeOf, useUser } from '#renderer/api/session.ts';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Empty, Failed, Loading } from '#renderer/ui/states.tsx';

function Outcome({ token }: { token: string }): ReactNode {
  const user = useUser();
  const { mutate, data, error } = useMutation({
    mutationFn: () => api.call('PUT /users/me/email/confirmation', { body: { token } }),
    meta: { shownInPlace: true },
  });
  useEffect(() => mutate(), [mutate]);

  if (data) {
    const { email } = data;
    return (
      <Empty
        icon={<MailCheckmark24Regular />}
        title={t`Indirizzo confermato`}
        action={<ButtonLink to={homeOf(user)} appearance="primary" replace>{t`Continua`}</ButtonLink>}
      >{t`D’ora in poi ti scriviamo tutto a ${email}.`}</Empty>
    );
  }
  if (!error) return <Loading rows={2} />;
  if (!failedWith(error, 'confirmationLinkInvalid')) return <Failed error={error} retry={mutate} />;
  const email = user?.email ?? '';
  return (
    <div role="alert">
      <Empty
        icon={<MailWarning24Regular />}
        title={t`Questo link non vale più`}
        action={<ButtonLink to={pages.email} appearance="primary" replace>{t`Chiedi un nuovo codice`}</ButtonLink>}
      >{t`È scaduto, oppure è di un altro account: qui hai fatto l’accesso come ${email}.`}</Empty>
    </div>
  );
}

/** Its guard asks for the login first: the link alone confirms nothing. */
export default function ConfirmEmailPage(): ReactNode {
  const { token = '' } = useParams();
  return (
    <Page title={t`Conferma l’indirizzo`} width="narrow">
      <Outcome key={token} token={token} />
    </Page>
  );
}
