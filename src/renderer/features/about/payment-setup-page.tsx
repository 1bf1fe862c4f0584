import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import * as pages from '#domain/pages.ts';
import { useUser } from '#renderer/api/session.ts';
import { ActivatePaymentsButton } from '#renderer/entities/workspace/payments-account.tsx';
import { useMe } from '#renderer/entities/workspace/use-me.ts';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Loaded } from '#renderer/ui/states.tsx';
import { Steps } from '#renderer/ui/steps.tsx';

function Activation(): ReactNode {
  return (
    <Loaded query={useMe()} rows={1}>
      {(me) =>
        me.user.paymentsEnabled ? (
          <Notice tone="success" title={t`I tuoi pagamenti sono già attivi`} />
        ) : (
          <ActivatePaymentsButton me={me} size="large" />
        )
      }
    </Loaded>
  );
}

export default function PaymentSetupPage(): ReactNode {
  const user = useUser();
  const steps = [
    {
      title: t`Tieni a portata di mano i documenti`,
      text: t`Un documento d’identità, i dati fiscali e l’IBAN su cui ricevere gli incassi.`,
    },
    {
      title: t`Compila il modulo di Stripe`,
      text: t`Stripe gestisce i pagamenti e verifica chi li riceve. Premura non vede né il documento né l’IBAN.`,
    },
    {
      title: t`Torna su Premura`,
      text: t`Appena Stripe dà il via libera, i clienti possono prenotare. Dopo ogni visita ricevi il prezzo meno la commissione.`,
    },
  ];
  return (
    <Page
      title={t`Come attivare i pagamenti`}
      lead={t`Finché i pagamenti non sono attivi, i clienti non ti trovano e non possono prenotare i tuoi servizi.`}
      back={pages.home}
      width="narrow"
    >
      <Card gap={5}>
        <Steps steps={steps} />
        {user?.role === 'professional' && <Activation />}
        {!user && (
          <ButtonLink to={pages.login} appearance="primary" size="large">{t`Accedi per cominciare`}</ButtonLink>
        )}
      </Card>
    </Page>
  );
}
