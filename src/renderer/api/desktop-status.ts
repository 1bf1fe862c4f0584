import { atom, useAtomValue } from 'jotai';
import type { DesktopStatus } from '#contract/desktop/models.ts';

/** Main's last word on the login, the connection and the outbox. Null on the web. */
export const desktopStatusAtom = atom<DesktopStatus | null>(null);

export const useDesktopStatus = (): DesktopStatus | null => useAtomValue(desktopStatusAtom);

const isOfflineAtom = atom((get) => get(desktopStatusAtom)?.connection === 'offline');

/** The desktop app is working from its copy. Never so on the web. */
export const useIsOffline = (): boolean => useAtomValue(isOfflineAtom);
