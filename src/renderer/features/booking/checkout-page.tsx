import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useLocation, useParams } from 'react-router-dom';
import * as pages from '#domain/pages.ts';
import { useUser } from '#renderer/api/session.ts';
import { Backdrop } from '#renderer/ui/backdrop.tsx';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { CheckoutLogin } from './checkout-login.tsx';
import { DraftCheckout } from './draft-checkout.tsx';
import { HoldCheckout } from './hold-checkout.tsx';
import { useDraft } from './use-draft.ts';
import { WithService } from './with-service.tsx';

function NewCheckout(): ReactNode {
  const user = useUser();
  const draft = useDraft();
  if (draft)
    return (
      <WithService {...draft}>
        {(chosen) => <DraftCheckout key={draft.professionalId} draft={draft} {...chosen} />}
      </WithService>
    );
  return (
    <Backdrop title={t`Nessuna prenotazione in corso`}>
      <p className="muted">{t`Scegli un professionista e un orario, poi torna qui per confermare.`}</p>
      <ButtonLink to={pages.home} appearance="primary" size="large">{t`Cerca un professionista`}</ButtonLink>
      {user?.role === 'user' && (
        <ButtonLink to={pages.appointments} size="large">{t`Vai al tuo calendario`}</ButtonLink>
      )}
    </Backdrop>
  );
}

export default function CheckoutPage(): ReactNode {
  const { id = '' } = useParams();
  const { pathname } = useLocation();
  const user = useUser();
  if (id === 'anonymous') return <NewCheckout />;
  if (user) return <HoldCheckout id={id} />;
  return (
    <Page title={t`Completa il pagamento`} width="narrow">
      <CheckoutLogin returnTo={pathname} />
    </Page>
  );
}
