import type { FastifyReply } from 'fastify';
import type { Page } from '#contract/client.ts';
import type { Endpoint } from '#contract/endpoint.ts';
import { REPLAYED_HEADER } from '#contract/idempotency.ts';

/** A JSON answer as plain data, so that it can be kept and sent again. */
export interface Answer {
  status: number;
  body?: unknown;
  total?: number;
  isReplayed?: true;
}

export function answerOf({ response, list, status }: Endpoint, result: unknown): Answer {
  if (!response) return { status: 204 };
  if (!list) return { status: status ?? 200, body: result };
  const { items, total } = Array.isArray(result) ? { items: result, total: result.length } : (result as Page<unknown>);
  return { status: 200, body: items, total };
}

export function sendAnswer(reply: FastifyReply, { status, body, total, isReplayed }: Answer): FastifyReply {
  if (total !== undefined) void reply.header('odin-count', total);
  if (isReplayed) void reply.header(REPLAYED_HEADER, 'true');
  return reply.status(status).send(body);
}
