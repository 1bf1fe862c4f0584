import type { Desktop } from '#main/parts.ts';
import { chooseWhatToDo } from './unsent-work.ts';

const REVOKE_WITHIN_MS = 3000;

export async function logOut(desktop: Desktop): Promise<boolean> {
  const { session, log } = desktop;
  const workspace = session.workspace();
  const unsent = workspace?.outbox.unsent().length ?? 0;
  const { trouble } = session.status().outbox;
  const choice = unsent > 0 || (trouble && trouble !== 'oldServer') ? await chooseWhatToDo(desktop, unsent) : 'keep';
  if (choice === 'stay') return false;
  // The login may have ended while the question was open.
  if (session.workspace() !== workspace) return !session.workspace();

  const revoked = session.send('/api/auth/session', {
    method: 'DELETE',
    signal: AbortSignal.timeout(REVOKE_WITHIN_MS),
  });
  session.end('left', { discards: choice === 'discard' });
  // Logging out must work with no network too: the token is gone from here either way.
  await revoked.catch((error: unknown) => log.error('revoke', error));
  return true;
}
