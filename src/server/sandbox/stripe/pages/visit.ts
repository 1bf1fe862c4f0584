import type { FastifyRequest } from 'fastify';
import { Refusal } from '#server/sandbox/stripe/books/books.ts';
import type { Books } from '#server/sandbox/stripe/books/books.ts';
import type { Page } from './layout.ts';

export type Visit = FastifyRequest<{
  Params: { id: string };
  Querystring: { q?: string | string[] };
  Body: Record<string, unknown> | undefined;
}>;
export type Outcome = Page | { redirect: string };
export type Handler = (books: Books, visit: Visit) => Promise<Outcome>;

/** The button that was pressed. */
export function choiceOf<const Choice extends string>({ body }: Visit, field: string, choices: Choice[]): Choice {
  const chosen = choices.find((choice) => choice === body?.[field]);
  if (!chosen) throw new Refusal(choices.map((choice) => `${field}=${choice}`).join(', '));
  return chosen;
}
