import { Button } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import { useAtomValue } from 'jotai';
import { type ReactNode, useEffect, useState } from 'react';
import { Link, useMatch } from 'react-router-dom';
import { ApiFailure } from '#contract/client.ts';
import * as pages from '#domain/pages.ts';
import { failureMessage } from '#renderer/api/failure.ts';
import { keptVisitsAtom } from '#renderer/api/stored.ts';
import { Backdrop } from '#renderer/ui/backdrop.tsx';
import { reloadIfOutdated, servedPage } from '#renderer/ui/deployments.ts';
import { toast } from '#renderer/ui/toast.ts';
import { Waiting } from './frame/waiting.tsx';

/** With no network a reload would swap the app for the browser's error page. */
function reloadIfReachable(): void {
  void servedPage().then((page) => (page ? location.reload() : toast(failureMessage(new ApiFailure(0)), 'danger')));
}

/** In place of a screen that threw, or whose code did not load. After a deployment it only passes for a slow screen. */
export function BrokenPage(): ReactNode {
  const [mayReload, setMayReload] = useState(true);
  const hasKeptVisits = useAtomValue(keptVisitsAtom)?.coming.length;
  // Nobody has read the words that were searched for, and they may be an emergency's.
  const isSearch = useMatch(pages.results) !== null;
  useEffect(() => {
    void reloadIfOutdated().then(setMayReload);
    addEventListener('online', reloadIfReachable);
    return () => removeEventListener('online', reloadIfReachable);
  }, []);
  if (mayReload) return <Waiting />;
  return (
    <Backdrop title={t`Si è verificato un errore`}>
      <p className="muted">{t`Non siamo riusciti ad aprire questa pagina. Controlla la connessione e riprova.`}</p>
      <Button appearance="primary" size="large" onClick={reloadIfReachable}>{t`Riprova`}</Button>
      {isSearch && <a href="tel:112">{t`In un’emergenza chiama il 112`}</a>}
      {hasKeptVisits ? <Link to={pages.appointments}>{t`I tuoi appuntamenti`}</Link> : null}
    </Backdrop>
  );
}
