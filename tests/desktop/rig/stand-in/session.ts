import { EventEmitter } from 'node:events';
import { needsReady } from './app.ts';
import type { MainSide } from './link.ts';
import { closeConnections, PROXY, toMain } from './network.ts';

let onCheck: Parameters<Electron.Session['setPermissionCheckHandler']>[0] = null;
let onRequest: Parameters<Electron.Session['setPermissionRequestHandler']>[0] = null;

const defaultSession = Object.assign(new EventEmitter(), {
  setPermissionCheckHandler: (handler) => void (onCheck = handler),
  setPermissionRequestHandler: (handler) => void (onRequest = handler),
  setSpellCheckerLanguages() {},
  resolveProxy: async () => (PROXY ? `PROXY ${PROXY.host}` : 'DIRECT'),
  closeAllConnections: async () => closeConnections(),
  async clearCache() {},
} satisfies Partial<Electron.Session>);

export const session = {
  get defaultSession() {
    needsReady('session.defaultSession');
    return defaultSession;
  },
};

// With no handler, Electron grants everything.

export const checkPermission: MainSide['checkPermission'] = async (url, permission, mediaType) => {
  const details = { requestingUrl: toMain(url), isMainFrame: true, mediaType };
  // Electron passes the origin as an address, with its slash.
  return onCheck?.({} as Electron.WebContents, permission, toMain(new URL('/', url).href), details) ?? true;
};

export const requestPermission: MainSide['requestPermission'] = (url, permission, mediaTypes) =>
  new Promise((answer) => {
    const details = { requestingUrl: toMain(url), isMainFrame: true, ...(mediaTypes && { mediaTypes }) };
    if (onRequest) onRequest({} as Electron.WebContents, permission, answer, details);
    else answer(true);
  });

export const download: MainSide['download'] = async (url, fileName) => {
  let options: Electron.SaveDialogOptions = {};
  let savePath = '';
  const item = Object.assign(new EventEmitter(), {
    getURL: () => toMain(url),
    getFilename: () => fileName,
    getSaveDialogOptions: () => options,
    setSaveDialogOptions: (given) => void (options = given),
    setSavePath: (path) => void (savePath = path),
  } satisfies Partial<Electron.DownloadItem>);
  defaultSession.emit('will-download', {}, item);
  return savePath;
};
