import { join } from 'node:path';
import { app, shell } from 'electron';
import { NOTICES_FILE } from '#domain/notices.ts';
import type { Desktop } from '#main/parts.ts';

/** In the system's text editor, so it needs neither a server nor a login. Main is one bundle, in `out/main`. */
export async function showNotices({ log }: Desktop): Promise<void> {
  const besideApp = app.isPackaged ? process.resourcesPath : join(import.meta.dirname, '..');
  const failure = await shell.openPath(join(besideApp, NOTICES_FILE));
  if (failure) log.error('open notices', new Error(failure));
}
