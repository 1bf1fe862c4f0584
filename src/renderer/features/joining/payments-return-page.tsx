import { CheckmarkCircle32Regular, Clock32Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import * as pages from '#domain/pages.ts';
import { useUser } from '#renderer/api/session.ts';
import { ActivatePaymentsButton, paymentsAdvice } from '#renderer/entities/workspace/payments-account.tsx';
import { whyHidden } from '#renderer/entities/workspace/setup-steps.ts';
import { useMe } from '#renderer/entities/workspace/use-me.ts';
import { Backdrop } from '#renderer/ui/backdrop.tsx';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { Loaded } from '#renderer/ui/states.tsx';

function Outcome({ isEnabled, children }: { isEnabled: boolean; children: ReactNode }): ReactNode {
  return (
    <Backdrop
      title={isEnabled ? t`I pagamenti sono attivi` : t`L’attivazione non è ancora completa`}
      icon={isEnabled ? <CheckmarkCircle32Regular /> : <Clock32Regular />}
    >
      {children}
    </Backdrop>
  );
}

/** With a login the account itself is asked, so the page also follows a verification that ends later. */
function OwnOutcome(): ReactNode {
  return (
    <Loaded query={useMe()} pageTitle={t`Pagamenti`}>
      {(me) => {
        const { paymentsEnabled } = me.user;
        const visibility = whyHidden(me) ?? t`Da adesso i clienti possono trovarti e prenotare.`;
        return (
          <Outcome isEnabled={paymentsEnabled}>
            <p>{paymentsEnabled ? visibility : paymentsAdvice(me)}</p>
            {!paymentsEnabled && <ActivatePaymentsButton me={me} size="large" />}
            <ButtonLink to={pages.agenda} appearance={paymentsEnabled ? 'primary' : 'secondary'} size="large">
              {t`Vai al calendario`}
            </ButtonLink>
          </Outcome>
        );
      }}
    </Loaded>
  );
}

export default function PaymentsReturnPage(): ReactNode {
  const isEnabled = useSearchParams()[0].get('status') === 'enabled';
  if (useUser()?.role === 'professional') return <OwnOutcome />;
  return (
    <Outcome isEnabled={isEnabled}>
      <p>
        {isEnabled
          ? t`Puoi chiudere questa pagina e tornare all’app Premura: si è già aggiornata.`
          : t`Quello che hai inserito su Stripe è salvato. Torna all’app Premura e riprendi da «Pagamenti».`}
      </p>
      <ButtonLink to={pages.login}>{t`Oppure accedi da qui`}</ButtonLink>
    </Outcome>
  );
}
