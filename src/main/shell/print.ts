import { app, dialog } from 'electron';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { msg } from '#domain/message.ts';
import type { Desktop } from '#main/parts.ts';

/** Left alone, Electron uses Letter and drops the backgrounds, and with them the chart. */
const PAPER = { pageSize: 'A4', printBackground: true } as const;

export function print({ window, settings, log }: Desktop): Promise<void> {
  return new Promise((resolve) => {
    window.open().webContents.print(PAPER, (success, reason) => {
      resolve();
      if (success || /cancel/i.test(reason)) return;
      log.info('print failed');
      dialog.showErrorBox(
        settings.say(msg('Non siamo riusciti a stampare')),
        `${settings.say(msg('Controlla che la stampante sia accesa e collegata.'))}\n${reason}`,
      );
    });
  });
}

export async function savePdf({ window, settings }: Desktop, name: string): Promise<boolean> {
  const parent = window.open();
  const fileName = `${name.replace(/\.pdf$/i, '').replaceAll(/[\\/:*?"<>|]/g, '-')}.pdf`;
  const { canceled, filePath } = await dialog.showSaveDialog(parent, {
    title: settings.say(msg('Salva come PDF')),
    defaultPath: join(app.getPath('documents'), fileName),
    filters: [{ name: 'PDF', extensions: ['pdf'] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled) return false;
  await writeFile(
    filePath,
    await parent.webContents.printToPDF({ ...PAPER, preferCSSPageSize: true, generateTaggedPDF: true }),
  );
  return true;
}
