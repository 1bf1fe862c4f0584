import type { Parsed, Sent } from '#contract/endpoint.ts';
import type { LiveEvent } from '#contract/live-events.ts';
import type { CallName, Calls } from './calls.ts';
import type { DesktopStatus } from './models.ts';

export const CHANNELS = { call: 'premura:call', event: 'premura:event', navigate: 'premura:navigate' } as const;

/** Put before `/api`, it asks main for what the cache holds, and never the server. */
export const CACHED_PREFIX = '/cached';

/** What the page holds in place of the token, which never leaves main. */
export const TOKEN_PLACEHOLDER = 'kept-by-the-desktop-app';

/** What main tells the page. */
export interface DesktopEvents {
  status: DesktopStatus;
  cue: LiveEvent;
  /** The menu's item for the quick search was chosen. */
  find: null;
  /** From 0 to 1. A page cannot see how far main has got with its upload. */
  uploadProgress: number;
}

export type OutputOf<Name extends CallName> = Calls[Name] extends { output: object }
  ? Parsed<Calls[Name], 'output'>
  : void;

/** All that the preload exposes, as `window.premura`. */
export interface DesktopBridge {
  call<Name extends CallName>(
    name: Name,
    ...input: Calls[Name] extends { input: object } ? [Sent<Calls[Name], 'input'>] : []
  ): Promise<OutputOf<Name>>;
  /** Returns the way to stop. */
  on<Name extends keyof DesktopEvents>(name: Name, listener: (detail: DesktopEvents[Name]) => void): () => void;
}
