import { randomBytes } from 'node:crypto';
import { type RawBuilder, sql } from 'kysely';
import type { Store } from './tables.ts';

export const PAGES_PATH = '/sandbox/stripe';

/** One transaction on the stand-in's state. */
export interface Books {
  store: Store;
  /** The sandbox clock. */
  now: Date;
  /** Where the hosted pages are. */
  pagesUrl: string;
  /** Whether the caller delivers this transaction's webhooks itself. If not, the next tick does. */
  deliversAtOnce: boolean;
  /** The ids of the webhooks queued so far. */
  queued: string[];
}

/** Stripe's answer to a request that it will not carry out. Throw it before writing: the transaction still commits. */
export class Refusal extends Error {
  readonly status: number;
  readonly details: { type?: string; code?: string; param?: string };

  constructor(message: string, details: Refusal['details'] = {}, status = 400) {
    super(message);
    this.details = details;
    this.status = status;
  }

  get body(): string {
    return JSON.stringify({ error: { type: 'invalid_request_error', message: this.message, ...this.details } });
  }
}

export function missing(kind: string, id: string): never {
  throw new Refusal(`No such ${kind}: '${id}'`, { code: 'resource_missing' }, 404);
}

export function newId(prefix: string): string {
  return `${prefix}_${randomBytes(16).toString('hex')}`;
}

/** The id of an object that exists only alongside another, such as a destination charge's transfer. */
export const idBeside = (id: string, prefix: string): string => prefix + id.slice(id.indexOf('_'));

/** Whatever spends a balance takes its turn here, before it reads anything. */
export async function lockMoney({ store }: Books): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtextextended('stripe stand-in money', 0))`.execute(store);
}

/** For a list of any length, in one parameter. */
export const anyOf = (ids: string[]): RawBuilder<string> => sql<string>`any(${ids})`;

export function sum<Item>(items: Item[], amountOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + amountOf(item), 0);
}
