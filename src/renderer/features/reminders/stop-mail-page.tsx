import { MailCheckmark24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { api } from '#renderer/api/api.ts';
import { ActionButton } from '#renderer/ui/buttons.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Empty } from '#renderer/ui/states.tsx';

function Choice({ token }: { token: string }): ReactNode {
  const choice = useMutation({
    mutationFn: (isStopped: boolean) => api.call('PUT /client-mail-choices', { body: { token, isStopped } }),
  });
  const choose = (isStopped: boolean, label: string): ReactNode => (
    <ActionButton
      appearance={isStopped ? 'primary' : 'subtle'}
      busy={choice.isPending}
      onClick={() => choice.mutate(isStopped)}
    >
      {label}
    </ActionButton>
  );
  const name = choice.data?.professionalName;
  if (!name)
    return (
      <Card>
        <p>{t`Un professionista ti manda con Premura conferme, modifiche e promemoria dei tuoi appuntamenti. Se li interrompi, gli appuntamenti restano.`}</p>
        {choose(true, t`Non scrivetemi più`)}
        {choose(false, t`Voglio riceverli`)}
      </Card>
    );
  return (
    <div role="alert">
      <Empty
        icon={<MailCheckmark24Regular />}
        title={choice.variables ? t`Non ti scriveremo più per conto di ${name}` : t`Ti scriveremo per conto di ${name}`}
        action={choice.variables && choose(false, t`Ho cambiato idea`)}
      />
    </div>
  );
}

/** Opening it does nothing: mail scanners open every link. */
export default function StopMailPage(): ReactNode {
  const { token = '' } = useParams();
  return (
    <Page title={t`Email sugli appuntamenti`} width="narrow">
      <Choice key={token} token={token} />
    </Page>
  );
}
