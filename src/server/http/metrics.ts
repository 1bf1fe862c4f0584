import Fastify, { type FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { App } from '#server/app.ts';
import { type Backlog, readBacklog } from '#server/features/operator/backlog.ts';
import { VERSION } from '#server/version.ts';
import { routeOf } from './logging.ts';

const BACKLOG_GAUGES: Record<keyof Backlog, [name: string, help: string]> = {
  pendingRefunds: ['premura_refunds_pending', 'Refunds that Stripe has not finished'],
  failedRefunds: ['premura_refunds_failed', 'Refunds that wait for the operator'],
  overdueTransfers: [
    'premura_transfers_overdue',
    'Transfers and reversals that Stripe has not answered for five minutes',
  ],
  failedTransfers: ['premura_transfers_failed', 'Transfers that Stripe has refused'],
  waitingMails: ['premura_mails_waiting', 'Mails in the outbox'],
  failingMails: ['premura_mails_failing', 'Mails in the outbox that have failed at least once'],
  overdueHolds: ['premura_holds_overdue', 'Holds more than five minutes past their deadline'],
};

/** Measures `server`, before its routes are added. The figures have a port of their own, which no proxy publishes by accident. */
export async function serveMetrics(
  server: FastifyInstance,
  app: App,
  address: { host: string; port: number },
): Promise<AsyncDisposable> {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  new Gauge({ name: 'premura_info', help: 'Release and mode', labelNames: ['version', 'mode'], registers }).set(
    { version: VERSION, mode: app.settings.mode },
    1,
  );
  const durations = new Histogram({
    name: 'premura_http_request_duration_seconds',
    help: 'Time taken to answer a request',
    labelNames: ['method', 'route', 'status'],
    registers,
  });
  server.addHook('onResponse', async (request, { statusCode: status, elapsedTime }) => {
    if (request.routeOptions.config.endpoint?.raw === 'text/event-stream') return;
    durations.observe({ method: request.method, route: routeOf(request), status }, elapsedTime / 1000);
  });

  const databaseUp = new Gauge({ name: 'premura_database_up', help: 'Whether the database answers', registers });
  const backlogGauges = Object.entries(BACKLOG_GAUGES).map(
    ([key, [name, help]]) => [key as keyof Backlog, new Gauge({ name, help, registers })] as const,
  );

  const exporter = Fastify({ forceCloseConnections: true });
  exporter.get('/metrics', async (_, reply) => {
    const backlog = await readBacklog(app.db, app.clock.now()).catch(() => null);
    databaseUp.set(backlog ? 1 : 0);
    if (backlog) for (const [key, gauge] of backlogGauges) gauge.set(backlog[key]);
    return reply.type(registry.contentType).send(await registry.metrics());
  });
  await exporter.listen(address);
  return exporter;
}
