import { t } from '@lingui/core/macro';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import type { DesktopBridge } from '#contract/desktop/bridge.ts';
import type { Choice, Conflict, Unsent } from '#contract/desktop/conflicts.ts';
import { failureMessage } from '#renderer/api/failure.ts';
import { toast } from '#renderer/ui/toast.ts';

/** It never rejects: whatever happens is said in a toast. */
export type Settle = (conflict: Conflict, choice: Choice) => Promise<void>;

interface Settling {
  unsent: UseQueryResult<Unsent>;
  settle: Settle;
}

export function useSettling(bridge: DesktopBridge, onSettled: (conflict: Conflict, choice: Choice) => void): Settling {
  const unsent = useQuery({ queryKey: ['desktop', 'conflicts'], queryFn: () => bridge.call('conflicts'), gcTime: 0 });
  const { refetch } = unsent;
  const isBusy = useRef(false);
  // Whatever changes in the agenda can take a free time, or give one back.
  useEffect(() => bridge.on('cue', () => void refetch()), [bridge, refetch]);

  async function settle(conflict: Conflict, choice: Choice): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    try {
      const settled = await bridge.call('settleConflict', { key: conflict.key, choice });
      await refetch();
      if (settled.outcome === 'outdated')
        toast(t`Nel frattempo qualcosa è cambiato. Controlla e scegli di nuovo.`, 'warning');
      if (settled.outcome !== 'settled') return;
      onSettled(conflict, choice);
      if (settled.conflicts > 0) toast(t`Fatto. Resta ancora qualcosa da decidere.`, 'info');
      else toast(t`Risolto`);
    } catch (error) {
      toast(failureMessage(error), 'danger');
    } finally {
      isBusy.current = false;
    }
  }

  return { unsent, settle };
}
