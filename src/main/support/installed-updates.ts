import { app } from 'electron';
import type { AppUpdater } from 'electron-updater';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { msg } from '#domain/message.ts';
import * as pages from '#domain/pages.ts';
import type { Desktop } from '#main/parts.ts';
import { followAppImage } from '#main/shell/start-at-login.ts';
import { createUpdates, type Updates } from './updates.ts';

export function openUpdates({
  policy,
  log,
  notifier,
  settings,
  proxy,
}: Pick<Desktop, 'policy' | 'log' | 'notifier' | 'settings' | 'proxy'>): Updates {
  async function loadUpdater(): Promise<AppUpdater> {
    const { autoUpdater } = (await import('electron-updater')).default;
    // Unanswered, a proxy's challenge would leave the updater waiting for ever.
    return autoUpdater.on('login', proxy.answer);
  }
  // electron-builder writes this file into a release that has a feed.
  const hasFeed = app.isPackaged && existsSync(join(process.resourcesPath, 'app-update.yml'));
  return createUpdates({
    policy,
    log,
    loadUpdater: hasFeed ? loadUpdater : undefined,
    onRenamed: followAppImage,
    announce: ({ phase, version = '' }) =>
      notifier.show({
        title: settings.say(msg('È disponibile Premura {version}', { version })),
        body:
          phase === 'ready'
            ? settings.say(msg('Si installerà quando chiudi Premura.'))
            : settings.say(msg('Fai clic per scaricare l’aggiornamento.')),
        path: pages.diagnostics,
      }),
  });
}
