import { randomBytes, randomUUID } from 'node:crypto';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { i18n } from '@lingui/core';
import { type ApiClient, createApiClient } from '#contract/client.ts';
import type { ChangeOutcome } from '#contract/desk/changes.ts';
import { openWorkspace, type Workspace } from '#main/account/workspace.ts';
import { openLog } from '#main/log.ts';
import { type DeskRequest, readDeskRequest } from '#main/outbox/desk-request.ts';
import { openSettings } from '#main/settings.ts';
import type { Professional } from '#tests/support/people.ts';

// The app's build brings the catalogs. Without one, each text stands for itself.
i18n.load('it-IT', {});

/** What goes wrong with the next change that the computer sends or, for `killedInPull`, with its next sync. */
export const MISHAPS = ['answerLost', 'killedBeforeSending', 'killedBeforeAnswer', 'killedInPull'] as const;
export type Mishap = (typeof MISHAPS)[number];

export interface Network {
  url: string;
  /** Runs one request at a time, so that a seed plays the same way again. */
  inTurn: <Result>(request: () => Promise<Result>) => Promise<Result>;
  /** What the server made of a change, whether or not the computer hears it. */
  onOutcome: (computer: Computer, key: string, change: DeskRequest, outcome: ChangeOutcome) => Promise<void>;
  onMishap: (mishap: Mishap) => void;
}

/** The desktop app's main process, with real files and no window. */
export class Computer {
  isConnected = true;
  mishap: Mishap | undefined;
  workspace: Workspace;
  /** As the screens call it. */
  readonly api: ApiClient;
  /** How many times it has been started. */
  life = 0;
  readonly #keys = { cache: randomBytes(32), outbox: randomBytes(32) };
  readonly #root: string;
  readonly #owner: Professional;
  readonly #network: Network;

  constructor(root: string, owner: Professional, network: Network) {
    [this.#root, this.#owner, this.#network] = [root, owner, network];
    this.workspace = this.#start();
    this.api = createApiClient({
      baseUrl: 'http://desk',
      headers: () => ({}),
      fetch: (url, init) => this.workspace.answer(new Request(url, init)),
    });
  }

  get #profile() {
    return join(this.#root, String(this.life));
  }

  #start() {
    const { life } = this;
    const { cache, outbox } = this.#keys;
    return openWorkspace({
      folder: join(this.#profile, 'account'),
      key: cache,
      keepsNotes: true,
      userId: this.#owner.userId,
      outbox: {
        folder: join(this.#profile, 'outbox'),
        keys: { opening: [outbox], sealing: () => outbox, isAnyLocked: false },
      },
      settings: openSettings(this.#profile),
      log: openLog(this.#profile),
      send: (path, init) => this.#network.inTurn(() => this.#send(life, path, init)),
      notify() {},
      onChange() {},
      onCue() {},
    });
  }

  /** The next life starts from the files as they are at this instant, with SQLite's still open. */
  kill() {
    const [dying, files] = [this.workspace, this.#profile];
    this.life++;
    cpSync(files, this.#profile, { recursive: true });
    dying.close();
    this.workspace = this.#start();
  }

  #suffer(mishap: Mishap) {
    if (this.mishap !== mishap) return;
    this.mishap = undefined;
    this.#network.onMishap(mishap);
    if (mishap === 'answerLost') this.isConnected = false;
    else this.kill();
    throw new TypeError('fetch failed');
  }

  async #send(life: number, path: string, init: RequestInit) {
    if (!this.isConnected || life !== this.life) throw new TypeError('fetch failed');
    const [, key] = init.method === 'PUT' ? (/^\/api\/desk-changes\/(\w+)$/.exec(path) ?? []) : [];
    if (key) this.#suffer('killedBeforeSending');
    const headers = new Headers(init.headers);
    headers.set('authorization', `Bearer ${this.#owner.token}`);
    const response = await fetch(this.#network.url + path, { ...init, headers, signal: undefined });
    const text = await response.text();
    if (key) {
      await this.#network.onOutcome(this, key, JSON.parse(init.body as string), JSON.parse(text));
      this.#suffer('answerLost');
      this.#suffer('killedBeforeAnswer');
    } else if (path.startsWith('/api/sync')) this.#suffer('killedInPull');
    else if (response.ok) {
      // What a copy that is behind would refuse goes straight to the server.
      const direct = readDeskRequest(init.method ?? 'GET', path, await new Response(init.body).text());
      if (direct) await this.#network.onOutcome(this, randomUUID(), direct, { outcome: 'done', renamed: {} });
    }
    return new Response(text || null, response);
  }

  /** Until nothing is under way, also in a life that began meanwhile. */
  async rest() {
    for (let life = -1; life !== this.life; await this.workspace.sync()) life = this.life;
  }
}
