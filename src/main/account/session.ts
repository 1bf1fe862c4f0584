import { app, session as browser, net } from 'electron';
import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { join } from 'node:path';
import { type ApiClient, ApiFailure } from '#contract/client.ts';
import type { DesktopStatus } from '#contract/desktop/models.ts';
import type { LiveEvent } from '#contract/live-events.ts';
import type { Login } from '#contract/models/account.ts';
import { LOGIN_DAYS } from '#domain/limits.ts';
import { msg } from '#domain/message.ts';
import * as pages from '#domain/pages.ts';
import { DAY, MINUTE } from '#domain/time.ts';
import type { Log } from '#main/log.ts';
import { leftoversIn, removeOutbox } from '#main/outbox/leftovers.ts';
import { apiOver } from '#main/protocol/relay.ts';
import type { SettingsFile } from '#main/settings.ts';
import type { Notifier } from '#main/shell/notifier.ts';
import { accountOf, createKeptWorks, type KeptWorks, outboxFolder } from './kept-work.ts';
import { openOutboxKeys } from './outbox-keys.ts';
import { forgetLogin, readLogin, storeLogin, type StoredLogin, vaultProtects } from './vault.ts';
import { openWorkspace, type Workspace, type WorkspaceStatus } from './workspace.ts';

export type Transport = (url: string, init: RequestInit) => Promise<Response>;
type Ending = NonNullable<DesktopStatus['ended']>;

/** Who is logged in, and the only way to the server. */
export interface Session {
  events: EventEmitter<{ change: []; cue: [LiveEvent] }>;
  status(): DesktopStatus;
  workspace(): Workspace | undefined;
  /** Adds the token, unless `init` has credentials of its own. */
  send(path: string, init: RequestInit, transport?: Transport): Promise<Response>;
  api: ApiClient;
  /** Takes up the stored login. Call it again when the server's address has changed. */
  resume(): Promise<void>;
  begin(login: Login, answer: Response): Promise<void>;
  /** Wipes the token and the cache. Unsent work stays for the account's next login, unless it `discards`. */
  end(reason: Ending['reason'], options?: { discards: boolean }): void;
  keptWork: KeptWorks;
}

interface Parts {
  settings: SettingsFile;
  log: Log;
  server: () => string | null;
  notifier: Notifier;
}

const PROXY_WANTS_LOGIN = 407;

class AnsweredByPage extends Error {
  override name = 'AnsweredByPage';
}

const LOGGED_OUT: WorkspaceStatus = {
  connection: 'connecting',
  syncedAt: null,
  reportsAt: null,
  copy: null,
  outbox: { waiting: 0, held: 0, conflicts: 0, waitingIds: [], trouble: null },
};

const serverTimeOf = ({ headers }: Response): number => Date.parse(headers.get('date') ?? '') || Date.now();

async function refusesToken(response: Response): Promise<boolean> {
  if (response.status !== 401) return false;
  const body: unknown = await response
    .clone()
    .json()
    .catch(() => null);
  return ApiFailure.from(response.status, body).code === 'loginRequired';
}

export function createSession({ settings, log, server, notifier }: Parts): Session {
  const vault = join(app.getPath('userData'), 'login');
  const events: Session['events'] = new EventEmitter();
  let current: { login: StoredLogin; workspace: Workspace } | undefined;
  let ended: Ending | null = null;
  /** The account that is logged in, or about to be. */
  let inUse: string | undefined;
  let keyringWork: Promise<void> = Promise.resolve();
  let keyringWaits = 0;
  const onChange = (): void => void events.emit('change');
  const keptWork = createKeptWorks({ server, log, onChange, isInUse: (account) => account === inUse });

  const send: Session['send'] = async (path, init, transport = (url, options) => net.fetch(url, options)) => {
    const address = server();
    if (!address) throw new Error('No server is set.');
    const headers = new Headers(init.headers);
    const login = headers.has('authorization') || current?.login.server !== address ? undefined : current.login;
    if (login) headers.set('authorization', `Bearer ${login.token}`);
    headers.set('accept-language', settings.read().locale);
    const response = await transport(address + path, { ...init, headers, credentials: 'omit', redirect: 'error' });
    // The API never answers with a page. One from a web filter or a proxy in maintenance must not pass for a delivered change.
    if (response.status === PROXY_WANTS_LOGIN || response.headers.get('content-type')?.startsWith('text/html')) {
      await response.body?.cancel();
      throw new AnsweredByPage();
    }
    // The server answers alike for a token that expired and one that was revoked; only the date tells them apart.
    if ((await refusesToken(response)) && login && login === current?.login) {
      end(serverTimeOf(response) >= login.expiresAt ? 'expired' : 'revoked');
    }
    return response;
  };
  const api = apiOver(send);

  /** One at a time, since the keyring may take minutes to answer. */
  function withKeyring(work: () => Promise<void>): Promise<void> {
    if (keyringWaits++ === 0) events.emit('change');
    const result = keyringWork.then(work).finally(() => {
      keyringWaits--;
      events.emit('change');
    });
    keyringWork = result.catch(() => {});
    return result;
  }

  async function open(login: StoredLogin): Promise<void> {
    const account = (inUse = accountOf(login.server, login.user._id));
    const owner = { userId: login.user._id, email: login.user.email, server: login.server };
    const keys = await openOutboxKeys(outboxFolder(account), owner, log);
    const workspace = openWorkspace({
      folder: join(app.getPath('userData'), 'accounts', account),
      key: Buffer.from(login.cacheKey, 'hex'),
      keepsNotes: keys.isSafe && vaultProtects(vault),
      userId: login.user._id,
      outbox: { folder: outboxFolder(account), keys },
      settings,
      log,
      // A workspace that has been closed must never speak under the next account's token.
      send: async (path, init) => {
        if (current?.login !== login) throw new Error('This login has ended.');
        return send(path, init);
      },
      notify: notifier.show,
      onChange,
      onCue: (cue) => events.emit('cue', cue),
    });
    current = { login, workspace };
    ended = null;
    if (login.server === server()) workspace.start();
  }

  function end(reason: Ending['reason'], { discards = false } = {}): void {
    if (!current) return;
    const { workspace, login } = current;
    const folder = outboxFolder(accountOf(login.server, login.user._id));
    [current, inUse, ended] = [undefined, undefined, { reason }];
    forgetLogin(vault);
    workspace.wipe({ keepsLocalState: reason === 'expired' });
    const { unsent, hasUnreadable } = leftoversIn(folder);
    log.info('login ended', { reason, unsent, discards });
    // A restore can itself end a login, and then the sent changes are needed.
    if (discards || (reason === 'left' && unsent === 0 && !hasUnreadable)) removeOutbox(folder);
    void keptWork.refresh();
    // Customers' pictures, and their names in the notification centre.
    void browser.defaultSession.clearCache();
    notifier.clear();
    if (reason !== 'left') {
      notifier.show({
        title: settings.say(msg('Accedi di nuovo a Premura')),
        body: settings.say(msg('Finché non accedi, qui non riceverai le nuove prenotazioni.')),
        path: pages.login,
      });
    }
    events.emit('change');
  }

  return {
    events,
    send,
    api,
    end,
    workspace: () => current?.workspace,
    status: () => ({
      server: server(),
      user: current?.login.user ?? null,
      ended,
      waitsForKeyring: keyringWaits > 0,
      keptWork: current ? [] : keptWork.list(),
      ...(current?.workspace.status() ?? LOGGED_OUT),
    }),
    keptWork,
    resume: () =>
      withKeyring(async () => {
        // With no address, as under a policy file that cannot be read, the stored login is left for later.
        if (!current && !server()) return;
        // A locked or replaced keyring means logging in again, not failing to start.
        const stored = !current && (await readLogin(vault).catch((error: unknown) => log.error('read login', error)));
        if (stored) await open(stored);
        if (current && current.login.server !== server()) end('expired');
        else void keptWork.refresh();
      }),
    begin: ({ token, user }, answer) =>
      withKeyring(async () => {
        end('expired');
        const expiresAt = serverTimeOf(answer) + LOGIN_DAYS * DAY - MINUTE;
        const login = { token, user, server: server() ?? '', expiresAt, cacheKey: randomBytes(32).toString('hex') };
        // With the keyring refused, the login lasts until the app quits.
        await storeLogin(vault, login).catch((error: unknown) => log.error('store login', error));
        await open(login);
      }),
  };
}
