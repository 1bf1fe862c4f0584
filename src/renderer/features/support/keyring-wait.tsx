import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import type { DesktopBridge } from '#contract/desktop/bridge.ts';
import type { DesktopStatus } from '#contract/desktop/models.ts';
import { Backdrop } from '#renderer/ui/backdrop.tsx';
import styles from './support.module.css';

/** A keyring that is open answers well within this, and then there is nothing to explain. */
const QUIET_MS = 700;

// With nothing of Fluent's: outside the app, its styles have no nonce.
const KeyringWait = (): ReactNode => (
  <Backdrop title={t`In attesa del portachiavi`}>
    <p role="alert">
      {t`Premura custodisce il tuo accesso nel portachiavi di questo computer. Se il sistema ti chiede la password, scrivila: la richiesta potrebbe essere dietro questa finestra.`}
    </p>
    <p className="muted">{t`Non vedi nessuna richiesta? Riavvia il computer. Quello che hai salvato resta al sicuro.`}</p>
  </Backdrop>
);

/** Over the app, which may not have started yet, or may hold a login form that must be there afterwards. */
function cover(): () => void {
  const app = document.querySelector('#root');
  const layer = Object.assign(document.createElement('main'), { className: styles.cover });
  const root = createRoot(document.body.appendChild(layer));
  root.render(<KeyringWait />);
  app?.setAttribute('inert', '');
  return () => {
    app?.removeAttribute('inert');
    root.unmount();
    layer.remove();
  };
}

/** Says so whenever main waits for the keyring. Resolves once main knows whether anybody is logged in. */
export function followKeyring(bridge: DesktopBridge): Promise<void> {
  let timer: number | undefined;
  let uncover: (() => void) | undefined;
  function follow({ waitsForKeyring }: DesktopStatus): void {
    if (waitsForKeyring) {
      timer ??= window.setTimeout(() => (uncover = cover()), QUIET_MS);
      return;
    }
    clearTimeout(timer);
    uncover?.();
    timer = uncover = undefined;
  }
  return new Promise((resolve, reject) => {
    function hear(status: DesktopStatus): void {
      follow(status);
      if (!status.waitsForKeyring) resolve();
    }
    bridge.on('status', hear);
    bridge.call('status').then(hear, reject);
  });
}
