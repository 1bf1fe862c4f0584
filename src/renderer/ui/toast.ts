import { atom, getDefaultStore } from 'jotai';
import type { Tone } from './notice.tsx';

export interface Toast {
  tone: Tone;
  text: string;
  /** One button, such as an undo. The toast then stays longer. */
  action?: { label: string; run: () => void };
}

export const toastsAtom = atom<Toast[]>([]);

export function toast(text: string, tone: Tone = 'success', action?: Toast['action']): void {
  getDefaultStore().set(toastsAtom, (shown) => [
    ...shown.filter((other) => other.text !== text),
    { tone, text, action },
  ]);
}
