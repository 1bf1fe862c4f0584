import { Button } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import { type ReactNode, useEffect } from 'react';
import { ApiFailure } from '#contract/client.ts';
import { failureMessage } from '#renderer/api/failure.ts';
import { Backdrop } from '#renderer/ui/backdrop.tsx';
import { toast } from '#renderer/ui/toast.ts';

/** After a deployment the files of an open tab's version are gone: loading the page again is the whole cure. */
async function reloadIfOutdated(): Promise<void> {
  const running = document.querySelector('script[type=module][src]')?.getAttribute('src');
  const response = await fetch(location.pathname, { cache: 'no-store' });
  if (running && response.ok && !(await response.text()).includes(running)) location.reload();
}

/** With no network a reload would swap the app for the browser's error page. */
function reloadIfReachable(): void {
  fetch(location.pathname, { cache: 'no-store' }).then(
    () => location.reload(),
    () => toast(failureMessage(new ApiFailure(0)), 'danger'),
  );
}

/** In place of a screen that threw, or whose code did not load. */
export function BrokenPage(): ReactNode {
  useEffect(() => {
    // With no network there is nothing to learn, and the screen already offers to try again.
    reloadIfOutdated().catch(() => {});
    addEventListener('online', reloadIfReachable);
    return () => removeEventListener('online', reloadIfReachable);
  }, []);
  return (
    <Backdrop title={t`Si è verificato un errore`}>
      <p className="muted">{t`Non siamo riusciti ad aprire questa pagina. Controlla la connessione e riprova.`}</p>
      <Button appearance="primary" size="large" onClick={reloadIfReachable}>{t`Riprova`}</Button>
    </Backdrop>
  );
}
