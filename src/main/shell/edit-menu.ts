import { type BrowserWindow, Menu, type MenuItemConstructorOptions } from 'electron';
import { msg } from '#domain/message.ts';
import type { SettingsFile } from '#main/settings.ts';

export const clipboardItems = ({ say }: SettingsFile): MenuItemConstructorOptions[] => [
  { role: 'cut', label: say(msg('Taglia')) },
  { role: 'copy', label: say(msg('Copia')) },
  { role: 'paste', label: say(msg('Incolla')) },
  { role: 'selectAll', label: say(msg('Seleziona tutto')) },
];

/** Electron has no right-click menu of its own. */
export function attachEditMenu(window: BrowserWindow, settings: SettingsFile): void {
  window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    const items = clipboardItems(settings).filter(({ role }) => isEditable || (role === 'copy' && selectionText));
    if (items.length > 0) Menu.buildFromTemplate(items).popup({ window });
  });
}
