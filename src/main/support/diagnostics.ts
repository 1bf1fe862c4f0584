import { app, dialog, Notification } from 'electron';
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { release } from 'node:os';
import type { CameraState, Diagnosis } from '#contract/desktop/support.ts';
import { msg } from '#domain/message.ts';
import { dayOf } from '#domain/time.ts';
import type { Desktop } from '#main/parts.ts';
import { saveDialog } from '#main/shell/save-dialog.ts';
import { checkServer } from './server-check.ts';

export async function diagnose(desktop: Desktop): Promise<Diagnosis> {
  const { session, window, log } = desktop;
  const address = desktop.server();
  const [server, printers] = await Promise.all([
    address ? checkServer(desktop, address) : null,
    window
      .open()
      .webContents.getPrintersAsync()
      .catch((error: unknown) => log.error('list printers', error)),
  ]);
  const health = session.workspace()?.cache.health();
  const { syncedAt, outbox } = session.status();
  const { waiting, conflicts, trouble } = outbox;
  // Linux's launchers add it where Chromium's sandbox cannot start.
  const sandbox = app.commandLine.hasSwitch('no-sandbox') ? ' --no-sandbox' : '';
  return {
    app: { version: app.getVersion(), system: `${process.platform} ${release()} ${process.arch}${sandbox}` },
    server,
    notifications: Notification.isSupported(),
    printers: printers?.length ?? null,
    cache: health ? { ...health, syncedAt, waiting, conflicts, trouble } : null,
  };
}

/** The log takes no personal data in the first place, so there is nothing to filter here. */
export async function exportLog(desktop: Desktop, camera: CameraState | null): Promise<boolean> {
  const { window, settings, log, policy, updates } = desktop;
  const { canceled, filePath } = await dialog.showSaveDialog(
    window.open(),
    saveDialog(settings.say(msg('Esporta il registro')), 'documents', `premura-diagnostica-${dayOf(Date.now())}.txt`),
  );
  if (canceled) return false;

  const facts = {
    exportedAt: new Date().toISOString(),
    address: desktop.server(),
    policy: 'problem' in policy.reading ? 'faulty' : Object.keys(policy.reading.policy),
    update: updates.state(),
    camera,
    ...(await diagnose(desktop)),
  };
  const logs = await Promise.all(log.files.filter((file) => existsSync(file)).map((file) => readFile(file, 'utf8')));
  await writeFile(filePath, `${JSON.stringify(facts, null, 2)}\n\n${logs.join('')}`);
  return true;
}
