import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { DesktopBridge, OutputOf } from '#contract/desktop/bridge.ts';
import { queryClient } from '#renderer/api/query-client.ts';
import { platform } from '#renderer/platform/index.ts';

/** These screens have a route in the desktop app only. */
export function host(): DesktopBridge {
  if (!platform.desktop) throw new Error('This screen belongs to the desktop app.');
  return platform.desktop;
}

type Reading = 'serverSetup' | 'diagnose' | 'updateState' | 'askingProxy';

export function useHost<Name extends Reading>(name: Name, refetchInterval?: number): UseQueryResult<OutputOf<Name>> {
  return useQuery({
    queryKey: ['desktop', name],
    queryFn: () => host().call<Reading>(name),
    gcTime: 0,
    refetchInterval,
  });
}

export const readHostAgain = (): Promise<void> => queryClient.invalidateQueries({ queryKey: ['desktop'] });
