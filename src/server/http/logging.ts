import { randomUUID } from 'node:crypto';
import { type FastifyReply, type FastifyRequest, type FastifyServerOptions, LogController } from 'fastify';
import pino from 'pino';

/** Lines go out together, from another thread: a reader that stalls or goes away stops no request. Exit flushes them. */
const output = pino.destination({ sync: false, minLength: 4096, periodicFlush: 100 });

/** The pattern and not the path, which like a query can hold a token, a position or a name. */
export const routeOf = (request: FastifyRequest): string => request.routeOptions.url ?? 'unknown';

/** Other systems quote what they refuse. */
const withoutEmails = (text: string): string => text.replaceAll(/[\w.+-]{1,64}@[\w-]+(\.[\w-]+)+/g, '[e-mail]');

class OneLinePerRequest extends LogController {
  override incomingRequest(): void {}

  override requestCompleted(_: unknown, request: FastifyRequest, reply: FastifyReply): void {
    const { statusCode: status, elapsedTime } = reply;
    request.log.info(
      { method: request.method, route: routeOf(request), status, ms: Math.round(elapsedTime) },
      'request',
    );
  }
}

export function loggingAt(level: string): Pick<FastifyServerOptions, 'genReqId' | 'logController' | 'logger'> {
  return {
    genReqId: () => randomUUID(),
    logController: new OneLinePerRequest({ requestIdLogLabel: 'requestId' }),
    logger: {
      level,
      stream: output,
      timestamp: () => `,"time":"${new Date().toISOString()}"`,
      formatters: { level: (label) => ({ level: label }) },
      serializers: {
        req: (request) => ({ method: request.method, url: routeOf(request) }),
        // No other property: a database error carries the row that it refused.
        err: ({ name, message, stack = '', code }) => ({
          type: name,
          message: withoutEmails(message),
          stack: withoutEmails(stack),
          code,
        }),
      },
    },
  };
}
