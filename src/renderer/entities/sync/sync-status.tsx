import { ArrowSync16Regular, CloudCheckmark16Regular, CloudOff16Regular, Warning16Filled } from '@fluentui/react-icons';
import { plural, t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import * as pages from '#domain/pages.ts';
import { useDesktopStatus } from '#renderer/api/desktop-status.ts';
import { platform } from '#renderer/platform/index.ts';
import { ActionButton } from '#renderer/ui/buttons.tsx';
import { formatTime, formatWhen } from '#renderer/ui/format.ts';
import { useOpenedOffline } from './unavailable.tsx';
import { needsServer } from './server-screens.ts';
import styles from './sync-status.module.css';
import { WaitingIcon } from './waiting-mark.tsx';
import { useWaiting } from './waiting.ts';

function Offline({ syncedAt }: { syncedAt: number | null }): ReactNode {
  const when = syncedAt && formatWhen(syncedAt);
  return (
    <p>
      <CloudOff16Regular />
      <strong>{t`Sei offline`}</strong>{' '}
      {when ? t`Ultima sincronizzazione: ${when}` : t`L’agenda arriverà appena torna la rete.`}
    </p>
  );
}

function Retry(): ReactNode {
  const retry = useMutation({ mutationFn: async () => platform.desktop?.call('syncNow') });
  return (
    <ActionButton appearance="subtle" size="small" busy={retry.isPending} onClick={() => retry.mutate()}>
      {t`Riprova`}
    </ActionButton>
  );
}

/** One line above every screen of the desktop app, when there is something to say. It may stand all day. */
export function SyncNotice(): ReactNode {
  const status = useDesktopStatus();
  const { count } = useWaiting();
  const { pathname } = useLocation();
  const saysSoItself = useOpenedOffline(pathname);
  if (!status) return null;
  const isOffline = status.connection === 'offline';
  const conflicts = pathname === pages.conflicts ? 0 : status.outbox.conflicts;
  return (
    <div className={`${styles.notice} no-print`} aria-live="polite" data-offline={isOffline || undefined}>
      {isOffline && <Offline syncedAt={status.syncedAt} />}
      {isOffline && needsServer(pathname) && !saysSoItself && (
        <p>
          <strong>{t`Per usare questa pagina serve la connessione.`}</strong>
        </p>
      )}
      {count > 0 && (
        <Link to={pages.conflicts}>
          <WaitingIcon />
          {plural(count, { one: '# modifica in attesa di invio', other: '# modifiche in attesa di invio' })}
        </Link>
      )}
      {conflicts > 0 && (
        <Link to={pages.conflicts} className={styles.conflicts}>
          <Warning16Filled />
          {t`Da risolvere: ${conflicts}`}
        </Link>
      )}
      {isOffline && <Retry />}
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
