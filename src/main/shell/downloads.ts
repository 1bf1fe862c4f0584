import { dialog, session } from 'electron';
import { msg } from '#domain/message.ts';
import type { Desktop } from '#main/parts.ts';
import { saveDialog } from './save-dialog.ts';

/** Not `showErrorBox`, which stops main, and with it the sync and the reminders, until somebody clicks. */
export async function sayNotSaved({ window, settings: { say } }: Desktop): Promise<void> {
  await dialog.showMessageBox(window.open(), {
    type: 'error',
    message: say(msg('Non siamo riusciti a salvare il file')),
    detail: say(msg('Se è aperto in un altro programma, chiudilo. Altrimenti scegli un’altra cartella.')),
  });
}

/** Left alone, Electron titles the dialog with the file's `blob:` address, and fails in silence. */
export function answerDownloads(desktop: Desktop): void {
  session.defaultSession.on('will-download', (_event, item) => {
    item.setSaveDialogOptions(saveDialog(desktop.settings.say(msg('Salva il file')), 'downloads', item.getFilename()));
    item.once('done', (_done, state) => {
      if (state !== 'interrupted') return;
      desktop.log.info('download failed');
      void sayNotSaved(desktop);
    });
  });
}
