import { app } from 'electron';
import { APP_ID } from '#contract/desktop/app-id.ts';
// Linux's About box reads the file by itself, and cannot see into the archive.
import iconPath from '#resources/desktop/icon.png?asset&asarUnpack';

/**
 * Electron writes a Start-menu shortcut for the id, and Windows starts whichever program last registered the
 * activator when a notification is clicked. A checkout must take over neither from an installed Premura.
 */
const ON_WINDOWS = {
  installed: { id: APP_ID, activator: '6f0c2b1e-8d47-4a53-9b6a-3e51c7d9a204' },
  checkout: { id: `${APP_ID}.development`, activator: 'b83d5a70-21c9-4e6f-a4d8-90f7e2c6513b' },
};

export const ICON: string = iconPath;

/** Tells the system who this is. Before the first window and the first notification. */
export function introduceApp(): void {
  app.setAboutPanelOptions({ applicationName: 'Premura', applicationVersion: app.getVersion(), iconPath });
  if (process.platform !== 'win32') return;
  const { id, activator } = ON_WINDOWS[app.isPackaged ? 'installed' : 'checkout'];
  app.setAppUserModelId(id);
  app.setToastActivatorCLSID(activator);
}
