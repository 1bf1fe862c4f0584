import { CloudOff28Regular } from '@fluentui/react-icons';
import type { UseQueryResult } from '@tanstack/react-query';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { useDesktopStatus, useIsOffline } from '#renderer/api/desktop-status.ts';
import { failedWith } from '#renderer/api/failure.ts';
import { Empty, Loaded } from '#renderer/ui/states.tsx';
import { needsServerLabel } from './offline-mark.tsx';

/** In place of what cannot be shown offline. */
export function Unavailable({ action, children }: { action?: ReactNode; children: string }): ReactNode {
  return (
    <Empty title={needsServerLabel()} icon={<CloudOff28Regular />} action={action}>
      {children}
    </Empty>
  );
}

/** `subject` was opened offline. What was open before the network dropped stays, with all that was typed in it. */
export function useOpenedOffline(subject: string): boolean {
  const connection = useDesktopStatus()?.connection ?? 'online';
  const [seenOnline, setSeenOnline] = useState<string>();
  const next = connection === 'online' || seenOnline === subject ? subject : undefined;
  if (next !== seenOnline) setSeenOnline(next);
  return connection === 'offline' && next === undefined;
}

/** Offline, one of these asks for more than the copy holds. An answer from before would be out of date. */
export const useIsBeyondCopy = (...queries: UseQueryResult[]): boolean =>
  useIsOffline() && queries.some(({ error }) => failedWith(error, 'offline'));

type LoadedProps<Data> = ComponentProps<typeof Loaded<Data>>;

/** As `Loaded`, for a read that the copy answers only within a limit, which `beyond` words. */
export function LoadedFromCopy<Data>({ beyond, ...loaded }: LoadedProps<Data> & { beyond: string }): ReactNode {
  return useIsBeyondCopy(loaded.query) ? <Unavailable>{beyond}</Unavailable> : <Loaded {...loaded} />;
}
