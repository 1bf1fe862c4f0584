import type { CONFLICT_CALLS } from '#contract/desktop/conflicts.ts';
import type { Handlers } from '#main/bridge.ts';
import { listConflicts } from './list.ts';
import { settle } from './settle.ts';
import { listUnsettled } from './unsettled.ts';

export const conflictHandlers: Handlers<keyof typeof CONFLICT_CALLS> = {
  conflicts({ session }) {
    const workspace = session.workspace();
    return workspace ? listConflicts(workspace) : { conflicts: [], waiting: [] };
  },
  unsettled({ session }) {
    const workspace = session.workspace();
    return workspace ? listUnsettled(workspace) : [];
  },
  settleConflict({ session }, { key, choice }) {
    const workspace = session.workspace();
    return workspace ? settle(workspace, key, choice) : { outcome: 'gone' };
  },
};
