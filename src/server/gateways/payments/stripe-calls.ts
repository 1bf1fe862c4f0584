import Stripe from 'stripe';
import { PaymentsRefused, PaymentsUnreachable } from './payment-gateway.ts';

type StripeError = Stripe.errors.StripeError;

/** A twin request still running, a fault in something that Stripe depends on, and a rate limit or a lock. */
const PASSING_STATUSES = new Set([409, 424, 429]);

export function isRefusal(error: unknown): error is StripeError {
  if (!(error instanceof Stripe.errors.StripeError)) return false;
  const { statusCode = 500, code } = error;
  return statusCode >= 400 && statusCode < 500 && !PASSING_STATUSES.has(statusCode) && code !== 'rate_limit';
}

/** For a read on which a payment depends: even if Stripe refuses it, an earlier attempt may have worked. */
export function doubt(cause: unknown): never {
  throw cause instanceof Stripe.errors.StripeError ? new PaymentsUnreachable(cause.message, { cause }) : cause;
}

export function fail(cause: unknown): never {
  if (isRefusal(cause)) throw new PaymentsRefused(cause.message, { cause });
  return doubt(cause);
}

/** An earlier request with this key has ended, with an error or with other parameters. */
function isSpent(error: unknown): boolean {
  if (!(error instanceof Stripe.errors.StripeError)) return false;
  return (
    error.headers?.['idempotent-replayed'] === 'true' || (isRefusal(error) && error.rawType === 'idempotency_error')
  );
}

type Plan<Result> =
  | { done: Result }
  | {
      /** Names the state that was read, so that whoever reads the same one sends the same key. */
      key: string;
      send(options: Stripe.RequestOptions): Promise<Result>;
    };

/**
 * An idempotency key alone is not enough: Stripe may forget it after a day, and until then replays its error.
 * So `plan` reads what Stripe holds before each key is tried. Keys follow one fixed sequence, which lets
 * two callers at once meet on the same one.
 */
export async function sendOnce<Result>(plan: () => Promise<Plan<Result>>): Promise<Result> {
  const spent = new Map<string, number>();
  for (;;) {
    const step = await plan().catch(doubt);
    if ('done' in step) return step.done;
    const turn = spent.get(step.key) ?? 0;
    try {
      return await step.send({ idempotencyKey: `${step.key}-${turn}` });
    } catch (error) {
      if (!isSpent(error)) throw error;
      spent.set(step.key, turn + 1);
    }
  }
}
