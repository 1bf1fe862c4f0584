import type { Page } from '@playwright/test';
import { join } from 'node:path';

export const ENTRY: string = join(import.meta.dirname, 'entry.js');

export interface Probes {
  notifications: Electron.Notification[];
  /** What was handed to the system's browser. */
  opened: string[];
  /** The message boxes shown, and the button that answers the next. */
  questions: string[];
  answer: number;
  /** The titles of the save dialogs shown. Each is answered with the path that it suggests. */
  saveDialogs: string[];
  /** What happens to a print. One that works lands in `computer.printed`. */
  printer: 'working' | 'jammed' | 'cancelled' | 'none';
  /** Lets a keyring that was started `locked` answer. */
  unlockKeyring(): void;
  /** What the app has told the system about itself, by the name of the call. */
  identity: Record<string, unknown>;
  trayTip: string;
  taskbarCount: number;
  trayMenu: Electron.Menu | null;
}

declare global {
  /** In main only. */
  var probes: Probes;
}

export interface Launch {
  /** Holds `userData`, `appData`, `documents` and `downloads`. */
  folder: string;
  env: Record<string, string>;
  /** Chromium's switches, such as those of a fake camera, and the app's own. */
  args: string[];
  onWindow: (page: Page) => void;
}

/** One run of the app, in real Electron or behind the stand-in. */
export interface Host {
  /** Runs a function in main. It can use its arguments and `probes`, and nothing around it. */
  evaluate<Result, Argument = undefined>(
    work: (electron: typeof Electron.CrossProcessExports, argument: Argument) => Result | Promise<Result>,
    argument?: Argument,
  ): Promise<Result>;
  /** Starts the app a second time on the same profile, and answers with that process's exit code. */
  startAgain(args?: string[]): Promise<number>;
  quit(): Promise<void>;
  /** As a power cut would: main gets SIGKILL and cleans nothing up. */
  kill(): Promise<void>;
}
