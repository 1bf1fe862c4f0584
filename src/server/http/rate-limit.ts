import rateLimit, { type FastifyRateLimitStore, type RateLimitOptions } from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Endpoint } from '#contract/endpoint.ts';
import type { Db } from '#server/db/tables.ts';
import { countAttempt, THROTTLE_WINDOW_MS } from '#server/db/throttles.ts';
import { sourceOf } from './request.ts';

export async function registerRateLimit(server: FastifyInstance, db: Db): Promise<void> {
  class SharedStore implements FastifyRateLimitStore {
    incr(key: string, done: (error: Error | null, result?: { current: number; ttl: number }) => void): void {
      countAttempt(db, key).then(
        ({ count, resetsAt }) => done(null, { current: count, ttl: resetsAt.getTime() - Date.now() }),
        done,
      );
    }

    child(): FastifyRateLimitStore {
      return this;
    }
  }
  await server.register(rateLimit, {
    global: false,
    timeWindow: THROTTLE_WINDOW_MS,
    store: SharedStore,
  });
}

/** A mobile carrier puts many people behind one address, so whoever has logged in is counted by account. */
export function limitOf(
  { rateLimit: max, access, basic }: Endpoint,
  accountOf: (request: FastifyRequest) => string | undefined,
): RateLimitOptions | false {
  if (!max) return false;
  return {
    max,
    // Where a password is checked, a wrong one must be counted too.
    hook: access === 'anyone' || basic ? 'onRequest' : 'preHandler',
    keyGenerator: (request) =>
      `${request.method} ${request.routeOptions.url} ${accountOf(request) ?? sourceOf(request)}`,
  };
}
