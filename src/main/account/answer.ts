import { hash } from 'node:crypto';
import { KEY_HEADER } from '#contract/idempotency.ts';
import { readDeskRequest } from '#main/outbox/desk-request.ts';
import type { Write } from '#main/outbox/desk-writes.ts';
import type { Outbox } from '#main/outbox/outbox.ts';
import { renameInText } from '#main/outbox/renaming.ts';
import { stillWaiting } from '#main/outbox/replies.ts';
import { type Asked, noAnswer, readRequest, relay, type Send } from '#main/protocol/relay.ts';
import type { Syncing } from './syncing.ts';

/** Shorter than a write's, since the copy has the same answer. */
const READ_PATIENCE_MS = 3000;

interface Parts {
  outbox: Outbox;
  syncing: Syncing;
  readHere: (url: URL) => Response | undefined;
  writeAtDesk: (write: Write) => Promise<Response>;
  concernsWaiting: (text: string) => boolean;
}

const textOf = ({ url, body }: Asked): string => `${url.pathname}${url.search} ${typeof body === 'string' ? body : ''}`;

/** Decides who answers a request for `/api`: the copy, the outbox or the server. */
export function createAnswer(parts: Parts): (request: Request, send: Send) => Promise<Response> {
  const { outbox, syncing, readHere, writeAtDesk, concernsWaiting } = parts;

  /** An open screen goes on using the id that it was first shown. */
  function withActualIds({ url, body, ...rest }: Asked): Asked {
    const renamed = outbox.renamed();
    return {
      ...rest,
      url: new URL(renameInText(url.href, renamed)),
      body: typeof body === 'string' ? renameInText(body, renamed) : body,
    };
  }

  async function forward(send: Send, asked: Asked, signal?: AbortSignal): Promise<Response | undefined> {
    const response = await relay(send, withActualIds(asked), signal);
    if (response ? response.ok && asked.method !== 'GET' : syncing.connection() === 'online') void syncing.sync();
    return response;
  }

  async function read(send: Send, asked: Asked): Promise<Response> {
    const here = (): Response | undefined => readHere(withActualIds(asked).url);
    const atOnce = !syncing.isAnswering() || outbox.free().length > 0 ? here() : undefined;
    if (atOnce) return atOnce;
    if (syncing.isOutOfReach()) return noAnswer();
    if (concernsWaiting(textOf(asked))) await syncing.catchUp();

    // Patience runs out only where the copy has an answer.
    const givingUp = new AbortController();
    const patience = setTimeout(() => here() && givingUp.abort(), READ_PATIENCE_MS);
    const response = await forward(send, asked, givingUp.signal).finally(() => clearTimeout(patience));
    if (givingUp.signal.aborted) syncing.noteSilence();
    if (response && response.status < 500) return response;
    if (response && syncing.connection() === 'online') void syncing.sync();
    return here() ?? response ?? noAnswer();
  }

  async function write(send: Send, asked: Asked): Promise<Response> {
    const { method, url, headers, body } = asked;
    const request =
      body instanceof ArrayBuffer && body.byteLength > 0
        ? undefined
        : readDeskRequest(method, url.pathname, typeof body === 'string' ? body : '');
    if (request) {
      const key = headers.get(KEY_HEADER);
      const repeatKey = key ? hash('sha256', `${key} ${method} ${textOf(asked)}`, 'base64') : undefined;
      return writeAtDesk({ request, repeatKey, forward: (signal) => forward(send, asked, signal) });
    }
    // What was done first goes first.
    if (outbox.free().length > 0) await syncing.catchUp();
    if (concernsWaiting(textOf(withActualIds(asked)))) return syncing.isAnswering() ? stillWaiting() : noAnswer();
    return (await forward(send, asked)) ?? noAnswer();
  }

  return async (request, send) => {
    const asked = await readRequest(request);
    return asked.method === 'GET' ? read(send, asked) : write(send, asked);
  };
}
