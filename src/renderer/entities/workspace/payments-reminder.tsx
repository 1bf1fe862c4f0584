import { Button } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import * as pages from '#domain/pages.ts';
import { useIsOffline } from '#renderer/api/desktop-status.ts';
import { useApi } from '#renderer/api/queries.ts';
import { Row } from '#renderer/ui/layout.tsx';
import { Modal } from '#renderer/ui/modal.tsx';
import { ActivatePaymentsButton, paymentsAdvice } from './payments-account.tsx';
import { useMe } from './use-me.ts';

const DISMISSED = 'premura-payments-reminder';

/** Asks for payments to be enabled. Once put off, it waits for the next login or the next window. */
export function PaymentsReminder(): ReactNode {
  const me = useMe().data;
  const [isDismissed, setDismissed] = useState(() => DISMISSED in sessionStorage);
  const isOffline = useIsOffline();
  const isDue = !isOffline && me !== undefined && !me.user.paymentsEnabled && !isDismissed;
  const ownLink = useApi('GET /own-link', {}, { enabled: isDue });
  // Who is paid at the shop has chosen to do without.
  if (!isDue || ownLink.isPending || ownLink.data?.allowsPayAtShop) return null;

  function dismiss(): void {
    sessionStorage.setItem(DISMISSED, '');
    setDismissed(true);
  }
  return (
    <Modal title={t`Attiva i pagamenti per ricevere prenotazioni`} onClose={dismiss}>
      <p>{t`Finché i pagamenti non sono attivi, i clienti non ti trovano e non possono prenotare i tuoi servizi.`}</p>
      <p className="muted">{paymentsAdvice(me)}</p>
      <p className="muted">
        <Link
          to={pages.share}
          onClick={dismiss}
        >{t`Lavori solo con i tuoi clienti? Falli prenotare e pagare in studio`}</Link>
      </p>
      <Row>
        <ActivatePaymentsButton me={me} size="large" />
        <Button onClick={dismiss}>{t`Non ora`}</Button>
      </Row>
    </Modal>
  );
}
