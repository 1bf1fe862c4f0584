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
  trayTip: string;
  trayMenu: Electron.Menu | null;
}

declare global {
  /** In main only. */
  var probes: Probes;
}

export interface Launch {
  /** Holds `userData`, `appData` and `documents`. */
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
  quit(): Promise<void>;
  /** As a power cut would: main gets SIGKILL and cleans nothing up. */
  kill(): Promise<void>;
}
