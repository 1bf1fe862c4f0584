import { dialog } from 'electron';
import { msg } from '#domain/message.ts';
import type { Desktop } from '#main/parts.ts';

const REVOKE_WITHIN_MS = 3000;

async function agreesToLose({ window, settings: { say } }: Desktop, scans: number): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window.open(), {
    type: 'warning',
    message: say(
      msg(
        '{scans, plural, one {# scansione non è ancora stata inviata} other {# scansioni non sono ancora state inviate}}',
        { scans },
      ),
    ),
    detail: say(
      msg(
        'Se esci ora, le visite scansionate senza connessione non saranno convalidate. Resta, e l’invio partirà da solo appena torna la rete.',
      ),
    ),
    buttons: [say(msg('Resta')), say(msg('Esci comunque'))],
    defaultId: 0,
    cancelId: 0,
    noLink: true,
  });
  return response === 1;
}

export async function logOut(desktop: Desktop): Promise<boolean> {
  const { session, log } = desktop;
  const scans = session.workspace()?.scans.waiting() ?? 0;
  if (scans > 0 && !(await agreesToLose(desktop, scans))) return false;

  const revoked = session.send('/api/auth/session', {
    method: 'DELETE',
    signal: AbortSignal.timeout(REVOKE_WITHIN_MS),
  });
  session.end('left');
  // Logging out must work with no network too: the token is gone from here either way.
  await revoked.catch((error: unknown) => log.error('revoke', error));
  return true;
}
