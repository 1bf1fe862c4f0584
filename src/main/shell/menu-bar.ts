import { BrowserWindow, type MenuItemConstructorOptions as Item } from 'electron';
import type { PagePath } from '#domain/links.ts';
import { msg } from '#domain/message.ts';
import * as pages from '#domain/pages.ts';
import type { Desktop } from '#main/parts.ts';
import { clipboardItems } from './edit-menu.ts';
import { showNotices } from './notices.ts';
import { print } from './print.ts';
import { setStartAtLogin, startsAtLogin } from './start-at-login.ts';

export const LINE: Item = { type: 'separator' };

export const quitItem = ({ settings }: Desktop): Item => ({
  role: 'quit',
  label: settings.say(msg('Chiudi Premura')),
  accelerator: 'CmdOrCtrl+Q',
});

/** On macOS the menu outlives the window, and a page that is still to be made would hear no event. */
function find({ window }: Desktop): void {
  window.open(BrowserWindow.getAllWindows().length === 0 ? `${pages.agenda}?find` : undefined);
  window.send('find', null);
}

export function menuBar(desktop: Desktop): Item[] {
  const { settings, window, session } = desktop;
  const { say } = settings;
  const isMac = process.platform === 'darwin';
  const enabled = session.workspace() !== undefined;
  const go = (label: string, accelerator: string, path: PagePath): Item => ({
    label,
    accelerator,
    enabled,
    click: () => window.open(path),
  });
  const about: Item = { role: 'about', label: say(msg('Informazioni su Premura')) };
  const preferences: Item[] = [
    go(say(msg('Impostazioni')), 'CmdOrCtrl+,', pages.publicProfile),
    {
      type: 'checkbox',
      label: say(msg('Avvia all’accensione del computer')),
      checked: startsAtLogin(),
      click: ({ checked }) => setStartAtLogin(checked),
    },
  ];
  const macMenu: Item = {
    label: 'Premura',
    submenu: [
      about,
      LINE,
      ...preferences,
      LINE,
      { role: 'hide', label: say(msg('Nascondi Premura')) },
      { role: 'hideOthers', label: say(msg('Nascondi altre')) },
      LINE,
      quitItem(desktop),
    ],
  };

  return [
    ...(isMac ? [macMenu] : []),
    {
      label: 'File',
      submenu: [
        {
          label: say(msg('Sincronizza ora')),
          accelerator: 'CmdOrCtrl+R',
          enabled,
          click: () =>
            void session
              .workspace()
              ?.sync()
              .then(() => window.send('cue', 'ready')),
        },
        { label: say(msg('Stampa…')), accelerator: 'CmdOrCtrl+P', click: () => void print(desktop) },
        LINE,
        { role: 'close', label: say(msg('Chiudi la finestra')) },
        ...(isMac ? [] : [LINE, ...preferences, LINE, quitItem(desktop)]),
      ],
    },
    {
      label: say(msg('Modifica')),
      submenu: [
        { role: 'undo', label: say(msg('Annulla')) },
        { role: 'redo', label: say(msg('Ripeti')) },
        LINE,
        ...clipboardItems(settings),
      ],
    },
    {
      label: say(msg('Vai')),
      submenu: [
        { label: say(msg('Ricerca rapida')), accelerator: 'CmdOrCtrl+K', enabled, click: () => find(desktop) },
        LINE,
        go(say(msg('Agenda')), 'CmdOrCtrl+1', pages.agenda),
        go(say(msg('Scansiona QR')), 'CmdOrCtrl+2', pages.scan),
        go(say(msg('Notifiche')), 'CmdOrCtrl+3', pages.workspaceNotifications),
        go(say(msg('Profilo')), 'CmdOrCtrl+4', pages.business),
        LINE,
        go(say(msg('Stampa la giornata')), 'CmdOrCtrl+5', pages.daySheet),
        go(say(msg('Report del mese')), 'CmdOrCtrl+6', pages.salesReport),
        go(say(msg('Telefoni associati')), 'CmdOrCtrl+7', pages.devices),
        go(say(msg('Cassa')), 'CmdOrCtrl+8', pages.till),
      ],
    },
    {
      label: say(msg('Vista')),
      submenu: [
        { role: 'zoomIn', label: say(msg('Ingrandisci')) },
        { role: 'zoomOut', label: say(msg('Riduci')) },
        { role: 'resetZoom', label: say(msg('Dimensioni reali')) },
        LINE,
        { role: 'togglefullscreen', label: say(msg('Schermo intero')) },
        { role: 'minimize', label: say(msg('Riduci a icona')) },
        { role: 'forceReload', label: say(msg('Ricarica la finestra')) },
      ],
    },
    {
      role: 'help',
      label: say(msg('Aiuto')),
      submenu: [
        { label: say(msg('Diagnostica')), click: () => window.open(pages.diagnostics) },
        { label: say(msg('Licenze di terze parti')), click: () => void showNotices(desktop) },
        ...(isMac ? [] : [about]),
      ],
    },
  ];
}
