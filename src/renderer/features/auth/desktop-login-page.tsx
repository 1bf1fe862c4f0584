import { Button } from '@fluentui/react-components';
import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import type { DesktopStatus } from '#contract/desktop/models.ts';
import * as pages from '#domain/pages.ts';
import { useConfigQuery } from '#renderer/api/config.ts';
import { useDesktopStatus } from '#renderer/api/desktop-status.ts';
import { LoginForm } from '#renderer/entities/auth/login-form.tsx';
import { platform } from '#renderer/platform/index.ts';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { Card, Row } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Loaded } from '#renderer/ui/states.tsx';

function WhyLoggedOut({ reason, scans }: NonNullable<DesktopStatus['ended']>): ReactNode {
  if (reason === 'left') return null;
  if (reason === 'expired') {
    return (
      <Notice tone="warning" title={t`Il tuo accesso è scaduto`}>
        {scans > 0 &&
          plural(scans, {
            one: 'La scansione in attesa è al sicuro: partirà appena accedi.',
            other: 'Le # scansioni in attesa sono al sicuro: partiranno appena accedi.',
          })}
      </Notice>
    );
  }
  return (
    <Notice tone="warning" title={t`Questo computer è stato disconnesso`}>
      {t`Succede, ad esempio, quando cambi la password. Abbiamo cancellato da qui la copia dell’agenda.`}{' '}
      {scans > 0 &&
        plural(scans, {
          one: 'Una scansione non era stata inviata: apri quell’appuntamento e chiedi la conferma al cliente.',
          other: '# scansioni non erano state inviate: apri quegli appuntamenti e chiedi la conferma ai clienti.',
        })}
    </Notice>
  );
}

export default function DesktopLoginPage(): ReactNode {
  const status = useDesktopStatus();
  const config = useConfigQuery();
  if (!status?.server) return <Navigate to={pages.desktopSetup} replace />;

  return (
    <Page title={t`Accedi a Premura`} lead={t`Apri l’agenda e segui i tuoi incassi.`} width="narrow">
      {status.ended && <WhyLoggedOut {...status.ended} />}
      <Loaded query={config}>
        {({ publicUrl }) => (
          <>
            <Card>
              <LoginForm as="professional" />
            </Card>
            <Notice
              title={t`Vuoi prenotare una visita?`}
              action={<Button onClick={() => platform.openExternal(publicUrl)}>{t`Apri il sito`}</Button>}
            >
              {t`Questa app è per i professionisti. I clienti usano Premura dal browser.`}
            </Notice>
          </>
        )}
      </Loaded>
      <Row spread>
        <small className="muted">{new URL(status.server).host}</small>
        <ButtonLink to={pages.diagnostics} appearance="subtle">{t`Problemi di connessione?`}</ButtonLink>
      </Row>
    </Page>
  );
}
