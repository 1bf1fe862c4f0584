import { app } from 'electron';
import type { AppUpdater } from 'electron-updater';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { msg } from '#domain/message.ts';
import * as pages from '#domain/pages.ts';
import type { Desktop } from '#main/parts.ts';
import { createUpdates, type Updates } from './updates.ts';

const loadUpdater = async (): Promise<AppUpdater> => (await import('electron-updater')).default.autoUpdater;

export function openUpdates({
  policy,
  log,
  notifier,
  settings,
}: Pick<Desktop, 'policy' | 'log' | 'notifier' | 'settings'>): Updates {
  // electron-builder writes this file into a release that has a feed.
  const hasFeed = app.isPackaged && existsSync(join(process.resourcesPath, 'app-update.yml'));
  return createUpdates({
    policy,
    log,
    loadUpdater: hasFeed ? loadUpdater : undefined,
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
