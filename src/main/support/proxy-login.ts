import { type } from 'arktype';
import { app, type AuthInfo, net, safeStorage, session } from 'electron';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ProxyCredentials } from '#contract/desktop/support.ts';
import { writeWhole } from '#main/json-file.ts';
import type { Log } from '#main/log.ts';

const PATIENCE_MS = 10_000;

const Stored = type('string.json.parse').to(ProxyCredentials.merge({ proxy: 'string' }));
type Stored = typeof Stored.infer;

/**
 * For a proxy that asks for a password. `net.fetch` cancels every challenge, but Chromium remembers for the whole run
 * the answer that a `net.request` gave.
 */
export interface ProxyLogin {
  /** The `host:port` of the proxy whose password is missing or wrong. */
  asking(): string | null;
  /** Logs in to the proxy on the way to a server, if there is one. True if that took the password, and it worked. */
  greet(origin: string): Promise<boolean>;
  /** Keeps what the user typed, if the proxy that is asking accepts it. */
  offer(credentials: ProxyCredentials): Promise<boolean>;
  /** For the updater, which has a session of its own. */
  answer: (challenge: AuthInfo, answer: (username: string, password: string) => void) => void;
}

const nameOf = ({ host, port }: AuthInfo): string => `${host}:${port}`;

export function openProxyLogin(log: Log): ProxyLogin {
  const file = join(app.getPath('userData'), 'proxy-login');
  let known: Stored | undefined;
  let asking: { proxy: string; origin: string } | undefined;
  let greeting = Promise.resolve(false);

  async function recall(): Promise<void> {
    if (known || !existsSync(file)) return;
    known = Stored.assert((await safeStorage.decryptStringAsync(readFileSync(file))).result);
  }

  function forget(): void {
    known = undefined;
    rmSync(file, { force: true });
  }

  function knock(origin: string): Promise<boolean> {
    const request = net.request({ url: `${origin}/api/health`, credentials: 'omit', cache: 'no-store' });
    const { promise, resolve } = Promise.withResolvers<boolean>();
    const timer = setTimeout(resolve, PATIENCE_MS, false);
    let hasAnswered = false;
    let isTurnedAway = false;
    request.on('login', (challenge, answer) => {
      if (!challenge.isProxy) return answer();
      if (!hasAnswered && known?.proxy === nameOf(challenge)) {
        hasAnswered = true;
        return answer(known.username, known.password);
      }
      // A password that is tried again every minute would lock the user's account.
      if (hasAnswered) forget();
      isTurnedAway = true;
      asking = { proxy: nameOf(challenge), origin };
      answer();
    });
    request.on('response', () => resolve(hasAnswered && !isTurnedAway));
    request.on('error', () => resolve(false));
    request.end();
    return promise.finally(() => {
      if (!isTurnedAway) asking = undefined;
      clearTimeout(timer);
      request.abort();
    });
  }

  async function greetNow(origin: string): Promise<boolean> {
    if ((await session.defaultSession.resolveProxy(origin)) === 'DIRECT') {
      asking = undefined;
      return false;
    }
    await recall().catch((error: unknown) => log.error('read proxy login', error));
    return knock(origin);
  }

  /** One at a time, so that a wrong password is tried once. */
  function greet(origin: string): Promise<boolean> {
    greeting = greeting.then(() => greetNow(origin)).catch(() => false);
    return greeting;
  }

  return {
    greet,
    asking: () => asking?.proxy ?? null,
    async offer(credentials) {
      if (!asking) return true;
      known = { ...credentials, proxy: asking.proxy };
      await greet(asking.origin);
      if (asking) return false;
      // With the keyring refused, it lasts until the app quits.
      await safeStorage.encryptStringAsync(JSON.stringify(known)).then(
        (sealed) => writeWhole(file, sealed),
        (error: unknown) => log.error('store proxy login', error),
      );
      return true;
    },
    answer(challenge, answer) {
      if (challenge.isProxy && known?.proxy === nameOf(challenge)) answer(known.username, known.password);
      // The updater hands over Electron's own callback, which cancels when it is given nothing.
      else (answer as () => void)();
    },
  };
}
