import type { Page } from '@playwright/test';
import type { Serializable } from 'node:child_process';

export type Permission = 'media' | 'clipboard-read' | 'clipboard-sanitized-write' | 'geolocation' | 'notifications';
export type MediaType = 'video' | 'audio';

export interface BrowserSide {
  open(url: string, preload: string, size: Electron.Size): Promise<void>;
  send(channel: string, values: unknown[]): Promise<void>;
  reload(): Promise<void>;
  close(): Promise<void>;
  pdf(options: Parameters<Page['pdf']>[0]): Promise<Buffer>;
}

export interface MainSide {
  whenReady(): Promise<void>;
  invoke(frame: { url: string; isTop: boolean }, channel: string, values: unknown[]): Promise<unknown>;
  /** The page asks to show something other than itself. */
  leave(how: 'navigate' | 'open', url: string): Promise<void>;
  checkPermission(url: string, permission: Permission, mediaType?: MediaType): Promise<boolean>;
  requestPermission(url: string, permission: Permission, mediaTypes?: MediaType[]): Promise<boolean>;
  retitle(title: string): Promise<void>;
  /** Answers where the file goes. */
  download(url: string, fileName: string): Promise<string>;
  evaluate(source: string, argument: unknown): Promise<unknown>;
}

type Methods<Side> = Record<keyof Side, (...values: never[]) => Promise<unknown>>;
type Message = { id: number; name: string; values: unknown[] } | { id: number; result?: unknown; error?: string };

interface Channel {
  send?(message: Serializable, onSent: () => void): unknown;
  on(event: 'message', listener: (message: Message) => void): unknown;
}

/** Calls between the test's process and main's, either way. */
export function link<Own extends Methods<Own>, Other extends Methods<Other>>(
  channel: Channel,
  own: Own,
): <Name extends keyof Other>(name: Name, ...values: Parameters<Other[Name]>) => ReturnType<Other[Name]> {
  const waiting = new Map<number, PromiseWithResolvers<unknown>>();
  // With a callback, a message to a process that has quit is dropped rather than thrown.
  const send = (message: Message): void => void channel.send?.(message, () => {});
  channel.on('message', (message) => {
    const { id } = message;
    if ('name' in message) {
      own[message.name as keyof Own](...(message.values as never[])).then(
        (result) => send({ id, result }),
        (error: unknown) => send({ id, error: String(error) }),
      );
    } else if (message.error) waiting.get(id)?.reject(new Error(message.error));
    else waiting.get(id)?.resolve(message.result);
  });
  return (name, ...values) => {
    const answer = Promise.withResolvers<unknown>();
    waiting.set(waiting.size, answer);
    send({ id: waiting.size - 1, name: String(name), values });
    return answer.promise as never;
  };
}
