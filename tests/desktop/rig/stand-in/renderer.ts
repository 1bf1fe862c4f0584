declare const standInInvoke: (channel: string, values: unknown[]) => Promise<unknown>;
declare const standInLeave: (how: 'navigate' | 'open', url: string) => Promise<void>;
declare const standInRetitle: (title: string) => Promise<void>;
declare const navigation: EventTarget;

type Listener = Parameters<Electron.IpcRenderer['on']>[1];
type Navigation = Event & {
  destination: { url: string; sameDocument: boolean };
  downloadRequest: string | null;
  navigationType: string;
};

/** Runs in the page, so it can use nothing around it. */
function runPreload(preload: (require: (name: string) => unknown) => void): void {
  const listeners = new Map<string, Set<Listener>>();
  addEventListener('stand-in', (event) => {
    const { channel, values } = (event as CustomEvent<{ channel: string; values: unknown[] }>).detail;
    for (const listener of listeners.get(channel) ?? []) listener({} as Electron.IpcRendererEvent, ...values);
  });
  const ipcRenderer: Pick<Electron.IpcRenderer, 'invoke' | 'on' | 'off'> = {
    invoke: (channel, ...values) => standInInvoke(channel, structuredClone(values)),
    on(channel, listener) {
      listeners.set(channel, (listeners.get(channel) ?? new Set()).add(listener));
      return ipcRenderer as Electron.IpcRenderer;
    },
    off(channel, listener) {
      listeners.get(channel)?.delete(listener);
      return ipcRenderer as Electron.IpcRenderer;
    },
  };
  const contextBridge: Pick<Electron.ContextBridge, 'exposeInMainWorld'> = {
    exposeInMainWorld: (name, api) => void Object.defineProperty(window, name, { value: Object.freeze(api) }),
  };
  preload((name) => {
    if (name !== 'electron') throw new Error(`A sandboxed preload cannot load ${name}.`);
    return { ipcRenderer, contextBridge };
  });

  addEventListener('DOMContentLoaded', () => {
    const titles = new MutationObserver(() => void standInRetitle(document.title));
    titles.observe(document.head, { childList: true, subtree: true, characterData: true });
  });

  // Main decides on every new window and every navigation, as it does in Electron.
  window.open = (url) => {
    void standInLeave('open', new URL(url ?? '', location.href).href);
    return null;
  };
  addEventListener('click', (event) => {
    const anchor = (event.target as Element).closest<HTMLAnchorElement>('a[target=_blank]');
    if (!anchor || event.defaultPrevented) return;
    event.preventDefault();
    window.open(anchor.href);
  });
  navigation.addEventListener('navigate', (event) => {
    const { destination, downloadRequest, navigationType } = event as Navigation;
    if (destination.sameDocument || downloadRequest !== null || navigationType === 'reload') return;
    event.preventDefault();
    void standInLeave('navigate', destination.url);
  });
}

export const preloadScript = (bundle: string): string => `(${String(runPreload)})((require) => {\n${bundle}\n});`;
