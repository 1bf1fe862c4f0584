import { app, type SaveDialogOptions } from 'electron';
import { extname, join } from 'node:path';

type Folder = 'documents' | 'downloads';

function inFolder(folder: Folder, fileName: string): string {
  try {
    return join(app.getPath(folder), fileName);
  } catch {
    // Windows has no path for a folder on a network share that is away. The dialog then chooses one.
    return fileName;
  }
}

export function saveDialog(title: string, folder: Folder, fileName: string): SaveDialogOptions {
  const extension = extname(fileName).slice(1);
  return {
    title,
    defaultPath: inFolder(folder, fileName.replaceAll(/[\\/:*?"<>|]/g, '-')),
    // Without its filter, Windows drops the extension from a name that the user changes.
    filters: extension ? [{ name: extension.toUpperCase(), extensions: [extension] }] : [],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  };
}
