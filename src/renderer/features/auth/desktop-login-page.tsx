import { Button } from '@fluentui/react-components';
import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import type { DesktopStatus, KeptWork } from '#contract/desktop/models.ts';
import * as pages from '#domain/pages.ts';
import { useConfigQuery } from '#renderer/api/config.ts';
import { useDesktopStatus } from '#renderer/api/desktop-status.ts';
import { LoginForm } from '#renderer/entities/auth/login-form.tsx';
import { platform } from '#renderer/platform/index.ts';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { Card, Row, Stack } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Loaded } from '#renderer/ui/states.tsx';

function WhyLoggedOut({ reason }: NonNullable<DesktopStatus['ended']>): ReactNode {
  if (reason === 'left') return null;
  if (reason === 'expired') return <Notice tone="warning" title={t`Il tuo accesso è scaduto`} />;
  return (
    <Notice tone="warning" title={t`Questo computer è stato disconnesso`}>
      {t`Succede, ad esempio, quando cambi la password. Abbiamo cancellato da qui la copia dell’agenda.`}
    </Notice>
  );
}

function whoseWork({ email, otherServer, unsent }: KeptWork): string {
  if (!email) return t`Il portachiavi del sistema non si apre. Sbloccalo e riavvia Premura: nulla è andato perso.`;
  const host = otherServer && new URL(otherServer).host;
  if (host) return t`È il lavoro di ${email} per un altro server, ${host}. Resta al sicuro su questo computer.`;
  return unsent > 0
    ? t`È tutto al sicuro su questo computer. L’invio riprende quando accedi come ${email}.`
    : t`Accedi come ${email} per saperne di più.`;
}

function WaitingWork({ work }: { work: KeptWork }): ReactNode {
  const { account, unsent, canReaddress } = work;
  const ask = (call: 'discardKeptWork' | 'readdressKeptWork') => (): void => void platform.desktop?.call(call, account);
  return (
    <Notice
      title={
        unsent > 0
          ? plural(unsent, { one: '# modifica non ancora inviata', other: '# modifiche non ancora inviate' })
          : t`Ci sono modifiche che Premura non riesce a leggere`
      }
    >
      <Stack gap={2}>
        <p>{whoseWork(work)}</p>
        <Row gap={2}>
          {canReaddress && (
            <Button size="small" onClick={ask('readdressKeptWork')}>{t`Il server ha cambiato indirizzo…`}</Button>
          )}
          <Button size="small" onClick={ask('discardKeptWork')}>{t`Elimina…`}</Button>
        </Row>
      </Stack>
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
      {status.keptWork.map((work) => (
        <WaitingWork key={work.account} work={work} />
      ))}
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
