import { type } from 'arktype';
import { net } from 'electron';
import type { ServerCheck } from '#contract/desktop/support.ts';
import { type Message, msg } from '#domain/message.ts';
import type { Desktop } from '#main/parts.ts';

const PATIENCE_MS = 10_000;

const Config = type({ version: 'string', publicUrl: 'string', placesProvider: 'string' });

const CAUSES: [pattern: RegExp, problem: Message][] = [
  [/ERR_INTERNET_DISCONNECTED/, msg('Questo computer non è connesso alla rete.')],
  [/ERR_NAME_/, msg('Questo indirizzo non esiste. Controlla come è scritto.')],
  [
    /ERR_CERT_AUTHORITY_INVALID/,
    msg('Questo computer non si fida del certificato. Forse un firewall o un antivirus ispeziona le connessioni.'),
  ],
  [/ERR_(CERT|SSL)_/, msg('La connessione non è sicura. Controlla la data del computer e il certificato del server.')],
  [/ERR_(PROXY|TUNNEL)_/, msg('Il proxy di questa rete non lascia passare la connessione.')],
  [/redirect/i, msg('Questo indirizzo rimanda a un altro. Aprilo nel browser e copia quello su cui arrivi.')],
];
const PROBLEMS = {
  proxyLogin: msg('Il proxy di questa rete chiede nome utente e password.'),
  silent: msg('Il server non risponde. Controlla l’indirizzo e la connessione.'),
  unwell: msg('Il server risponde, ma in questo momento non funziona. Riprova tra poco.'),
  foreign: msg('A questo indirizzo non c’è un server di Premura.'),
} satisfies Record<string, Message>;

/** Sends no token: the address may be one that somebody has only just typed. */
export async function checkServer({ settings, log, proxy }: Desktop, origin: string): Promise<ServerCheck> {
  const failed = (problem: Message): ServerCheck => ({ version: null, problem: settings.say(problem) });
  await proxy.greet(origin);
  if (proxy.asking()) return failed(PROBLEMS.proxyLogin);
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const get = (path: string): Promise<Response> =>
    net.fetch(origin + path, { signal, cache: 'no-store', credentials: 'omit', redirect: 'error' });

  try {
    const sentAt = Date.now();
    const health = await get('/api/health');
    const answeredAt = Date.now();
    if (health.status >= 500) return failed(PROBLEMS.unwell);
    const config = Config(await (await get('/api/config')).json().catch(() => null));
    if (config instanceof type.errors) return failed(PROBLEMS.foreign);
    // The header, because a sandbox's own clock can be set to anything.
    const serverTime = Date.parse(health.headers.get('date') ?? '');
    const clockAheadSeconds = serverTime ? Math.trunc((answeredAt - serverTime) / 1000) : null;
    return { version: config.version, milliseconds: answeredAt - sentAt, clockAheadSeconds };
  } catch (error) {
    log.error('check server', error);
    const cause = CAUSES.find(([pattern]) => pattern.test(String(error)));
    return failed(cause?.[1] ?? PROBLEMS.silent);
  }
}
