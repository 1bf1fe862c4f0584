import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import * as pages from '#domain/pages.ts';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Unavailable, useOpenedOffline } from './unavailable.tsx';
import { needsServer } from './server-screens.ts';

/** Around the professional's screens: offline, one that needs the server says so at once. */
export function ServerGate({ title, children }: { title?: string; children: ReactNode }): ReactNode {
  const { pathname } = useLocation();
  if (!useOpenedOffline(pathname) || !needsServer(pathname)) return children;
  const ways = (
    <>
      <ButtonLink to={pages.agenda} appearance="primary">{t`Vai al calendario`}</ButtonLink>
      <ButtonLink to={pages.salesReport}>{t`Report del mese`}</ButtonLink>
    </>
  );
  return (
    <Page title={title ?? t`Non disponibile offline`}>
      <Unavailable action={ways}>
        {t`Questa pagina si apre da sé appena torna la rete. Intanto funzionano calendario, cassa, clienti, scansioni e stampe.`}
      </Unavailable>
    </Page>
  );
}
