import { dialog } from 'electron';
import { writeFile } from 'node:fs/promises';
import { msg } from '#domain/message.ts';
import type { Desktop } from '#main/parts.ts';
import { sayNotSaved } from './downloads.ts';
import { saveDialog } from './save-dialog.ts';

/** Left alone, Electron uses Letter and drops the backgrounds, and with them the chart. */
const PAPER = { pageSize: 'A4', printBackground: true } as const;
/** With no printer Electron fails at once, where a browser would open its dialog and offer a PDF. */
const NO_PRINTER = /no printers|enumerate printers/i;

/** Ends when the page is no longer needed: it has been printed, saved instead, or given up. */
export async function print(desktop: Desktop): Promise<void> {
  const { window, settings, log } = desktop;
  const { say } = settings;
  const parent = window.open();
  const failure = await new Promise<string | null>((resolve) => {
    parent.webContents.print(PAPER, (success, reason) => resolve(success ? null : reason));
  });
  if (failure === null || /cancel/i.test(failure) || parent.isDestroyed()) return;

  const hasNoPrinter = NO_PRINTER.test(failure);
  log.info('print failed', { hasNoPrinter });
  const { response } = await dialog.showMessageBox(parent, {
    type: 'warning',
    message: say(hasNoPrinter ? msg('Su questo computer non c’è una stampante') : msg('Non siamo riusciti a stampare')),
    detail: hasNoPrinter
      ? say(msg('Aggiungine una nelle impostazioni del sistema, oppure salva la pagina come PDF.'))
      : `${say(msg('Controlla che la stampante sia accesa e collegata.'))}\n${failure}`,
    buttons: [say(msg('Chiudi')), say(msg('Salva come PDF'))],
    defaultId: 1,
    cancelId: 0,
    noLink: true,
  });
  if (response === 1) await savePdf(desktop, parent.webContents.getTitle().replace(/ · Premura$/, ''));
}

export async function savePdf(desktop: Desktop, name: string): Promise<boolean> {
  const parent = desktop.window.open();
  const { canceled, filePath } = await dialog.showSaveDialog(
    parent,
    saveDialog(desktop.settings.say(msg('Salva come PDF')), 'documents', `${name.replace(/\.pdf$/i, '')}.pdf`),
  );
  if (canceled) return false;
  try {
    const pdf = await parent.webContents.printToPDF({ ...PAPER, preferCSSPageSize: true, generateTaggedPDF: true });
    await writeFile(filePath, pdf);
    return true;
  } catch (error) {
    desktop.log.error('save pdf', error);
    await sayNotSaved(desktop);
    return false;
  }
}
