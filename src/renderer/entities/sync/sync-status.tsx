import { Button } from '@fluentui/react-components';
import { ArrowSync16Regular, CloudCheckmark16Regular } from '@fluentui/react-icons';
import { plural, t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { DesktopBridge } from '#contract/desktop/bridge.ts';
import type { DesktopStatus, RefusedScan } from '#contract/desktop/models.ts';
import * as pages from '#domain/pages.ts';
import { useDesktopStatus } from '#renderer/api/desktop-status.ts';
import { platform } from '#renderer/platform/index.ts';
import { ActionButton, ButtonLink } from '#renderer/ui/buttons.tsx';
import { formatTime, formatWhen } from '#renderer/ui/format.ts';
import { Row } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import styles from './sync-status.module.css';

const waitingText = (count: number): string =>
  plural(count, { one: '# scansione in attesa di invio.', other: '# scansioni in attesa di invio.' });

function Offline({ status, bridge }: { status: DesktopStatus; bridge: DesktopBridge }): ReactNode {
  const retry = useMutation({ mutationFn: () => bridge.call('syncNow') });
  const when = status.syncedAt && formatWhen(status.syncedAt);
  return (
    <Notice
      tone="warning"
      title={t`Sei offline`}
      action={
        <ActionButton
          appearance="secondary"
          busy={retry.isPending}
          onClick={() => retry.mutate()}
        >{t`Riprova`}</ActionButton>
      }
    >
      {when
        ? t`Ultima sincronizzazione: ${when}. Puoi consultare l’agenda e scansionare i codici.`
        : t`L’agenda arriverà appena torna la rete. Intanto puoi scansionare i codici.`}{' '}
      {status.waitingScans > 0 && <b>{waitingText(status.waitingScans)}</b>}
    </Notice>
  );
}

function Refused({ scan, bridge }: { scan: RefusedScan; bridge: DesktopBridge }): ReactNode {
  const when = formatWhen(scan.scannedAt);
  return (
    <Notice
      tone="danger"
      title={t`La scansione di ${when} non è stata accettata`}
      action={
        <Row gap={2}>
          {scan.reservationId && (
            <ButtonLink to={pages.reservation(scan.reservationId)}>{t`Apri l’appuntamento`}</ButtonLink>
          )}
          <Button onClick={() => void bridge.call('dismissRefusedScan', scan.id)}>{t`Ho capito`}</Button>
        </Row>
      }
    >
      {scan.reason}
    </Notice>
  );
}

/** Above every screen of the desktop app, when there is something to say. */
export function SyncNotices(): ReactNode {
  const status = useDesktopStatus();
  const bridge = platform.desktop;
  if (!status || !bridge) return null;
  const isOffline = status.connection === 'offline';
  return (
    <div className={`${styles.notices} no-print`} aria-live="polite">
      {isOffline && <Offline status={status} bridge={bridge} />}
      {!isOffline && status.waitingScans > 0 && <Notice>{waitingText(status.waitingScans)}</Notice>}
      {status.refusedScans.map((scan) => (
        <Refused key={scan.id} scan={scan} bridge={bridge} />
      ))}
    </div>
  );
}

/** The quiet word that all is well. */
export function LastSynced(): ReactNode {
  const status = useDesktopStatus();
  if (!status || status.connection === 'offline') return null;
  const time = status.connection === 'online' && status.syncedAt && formatTime(status.syncedAt);
  return (
    <p className={styles.lastSynced}>
      {time ? <CloudCheckmark16Regular /> : <ArrowSync16Regular />}
      {time ? t`Sincronizzato alle ${time}` : t`Sincronizzazione…`}
    </p>
  );
}
