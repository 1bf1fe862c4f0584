import { atom, getDefaultStore } from 'jotai';
import type { Tone } from './notice.tsx';

export interface Toast {
  tone: Tone;
  text: string;
  /** One button, such as an undo. The toast then stays longer. */
  action?: { label: string; run: () => void };
}

/** Toasts wait here until the toaster takes them: its code may not be loaded yet. */
export const waitingToastsAtom = atom<Toast[]>([]);

export function toast(text: string, tone: Tone = 'success', action?: Toast['action']): void {
  getDefaultStore().set(waitingToastsAtom, (waiting) => [...waiting, { tone, text, action }]);
}
