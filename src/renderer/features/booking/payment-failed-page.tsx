import { Button } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import { type ReactNode, useEffect, useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import * as pages from '#domain/pages.ts';
import { Backdrop } from '#renderer/ui/backdrop.tsx';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { Logo } from '#renderer/ui/logo.tsx';

const SECONDS_SHOWN = 4;

export default function PaymentFailedPage(): ReactNode {
  const navigate = useNavigate();
  const reservationId = useSearchParams()[0].get('reservationId');
  const [isLeaving, setLeaving] = useState(true);
  useEffect(() => {
    const timer = isLeaving
      ? setTimeout(() => void navigate(pages.home, { replace: true }), SECONDS_SHOWN * 1000)
      : undefined;
    return () => clearTimeout(timer);
  }, [isLeaving, navigate]);

  return (
    <Backdrop title={t`Qualcosa è andato storto durante il pagamento`} icon={<Logo />}>
      <p className="muted">{t`Puoi riprovare ora o dal tuo calendario, finché l’orario resta riservato.`}</p>
      {reservationId && (
        <ButtonLink
          to={pages.checkout(encodeURIComponent(reservationId))}
          replace
          appearance="primary"
          size="large"
        >{t`Riprova il pagamento`}</ButtonLink>
      )}
      {isLeaving ? (
        <>
          <small className="muted">{t`Tra ${SECONDS_SHOWN} secondi torni alla home.`}</small>
          <Button onClick={() => setLeaving(false)}>{t`Resta qui`}</Button>
        </>
      ) : (
        <ButtonLink to={pages.home}>{t`Torna alla home`}</ButtonLink>
      )}
    </Backdrop>
  );
}
