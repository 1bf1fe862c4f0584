import { once } from 'node:events';
import type { App } from '#server/app.ts';
import type { SandboxLoader } from '#server/features/operator/host.ts';
import { startServer } from '#server/server.ts';
import { readSettings } from '#server/settings.ts';
import type { Environment } from '#server/settings/names.ts';
import { VERSION } from '#server/version.ts';
import { listenForOrders } from './control-socket.ts';
import { runOrder } from './dispatch.ts';
import { hostInServer } from './host.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
/** Whatever is still running by then is safe to cut short: it is rolled back or taken up again. */
const SHUTDOWN_LIMIT_MS = 25_000;

function greet({ settings, demoLogins }: App): void {
  console.log(`Premura is ready at ${settings.publicUrl}`);
  console.log('Sandbox mode: payments are simulated.');
  for (const { role, email, password } of demoLogins) {
    console.log(`Demo ${role === 'user' ? 'customer' : 'professional'}: ${email}  ${password}`);
  }
  const wayIn = demoLogins.length > 0 ? 'the demo admin enters in one click' : '"premura admins add" makes an admin';
  console.log(`Backoffice: ${settings.publicUrl}/backoffice  (${wayIn})`);
}

/** In live mode, or with `onlyJson`, every line printed is a JSON log. */
export async function serve(env: Environment, sandbox: SandboxLoader, onlyJson: boolean): Promise<void> {
  const settings = readSettings(env);
  await using running = new AsyncDisposableStack();
  const server = running.adopt(await startServer(settings, sandbox.open), (each) => each.close());
  const { log } = server.app;

  // A signal sent to the whole group also arrives forwarded by the launcher: the repeat must not cut the shutdown short.
  for (const signal of SIGNALS) process.on(signal, () => {});
  const stopAsked = Promise.race(SIGNALS.map((signal) => once(process, signal)));

  if ('dataDir' in settings.database) {
    const host = hostInServer(server, sandbox);
    await listenForOrders(settings.database.dataDir, (order, progress) => runOrder(order, host, progress)).then(
      (listener) => running.use(listener),
      (err: unknown) => log.warn({ err }, 'the premura command cannot reach this server'),
    );
  }
  log.info({ version: VERSION, mode: settings.mode, url: settings.publicUrl }, 'ready');
  if (settings.mode === 'sandbox' && !onlyJson) greet(server.app);

  await stopAsked;
  log.info('stopping');
  setTimeout(() => {
    log.error('stopped with work unfinished');
    process.exit(1);
  }, settings.shutdownDelayMs + SHUTDOWN_LIMIT_MS).unref();
}
