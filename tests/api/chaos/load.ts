import { setTimeout as sleep } from 'node:timers/promises';
import { vi } from 'vitest';
import { ApiFailure } from '#contract/client.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import type { Customer, Professional } from '#tests/support/people.ts';
import { clientsOf } from '#tests/support/processes.ts';
import { submitHostedPage } from '#tests/support/stripe-control.ts';
import { at, later } from '#tests/support/times.ts';
import { PATIENCE } from './shares.ts';

/** What a customer was told, and may therefore rely on. */
export interface Told {
  customer: Customer;
  held: Reservation;
  wasConfirmed?: boolean;
  /** `asked`: no answer came, so it may or may not have happened. */
  cancellation?: 'asked' | 'done';
}

interface Cast {
  urls: string[];
  customers: Customer[];
  professionals: Professional[];
  firstDay: string;
}

const WORKERS = 6;
/** All aim at one day until it has been tried this often, so that many collide. */
const TRIES_PER_DAY = 10;
/** The verdict comes a week after the last visit, and reads every hold. One left unpaid is deleted after 90 days. */
const DAYS_AHEAD = 70;
/** Enough to be busy when a fault comes. With no limit, a slow restart would make work for every later step. */
const BEYOND_THE_GOAL = 3;

/** Park and Miller's generator. The choices repeat; how the processes interleave does not. */
function seeded(seed: number) {
  return (below: number) => (seed = (seed * 48_271) % 2_147_483_647) % below;
}

/** Customers who book, pay, leave and cancel, each call going to any server, until stopped. */
export function startLoad({ urls, customers, professionals, firstDay }: Cast) {
  const told = new Map<string, Told>();
  const failures: Record<string, number> = {};
  const random = seeded(2027);
  const pick = <Item>(items: Item[]) => items[random(items.length)]!;
  let tries = 0;
  let isStopped = false;
  let goal = 0;
  const confirmed = () => [...told.values()].filter(({ wasConfirmed }) => wasConfirmed).length;

  /** As a person would: tries again while the service is away, a few times. */
  async function ask<Answer>({ token }: Customer, call: (api: Customer['api']) => Promise<Answer>): Promise<Answer> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await call(clientsOf(pick(urls)).apiWith(token));
      } catch (error) {
        if (!(error instanceof ApiFailure)) throw error;
        failures[error.code] = (failures[error.code] ?? 0) + 1;
        if (attempt === 4 || (error.status !== 0 && error.status !== 503)) throw error;
        await sleep(150);
      }
    }
  }

  async function visit(customer: Customer) {
    // The first day is too near for a free cancellation.
    const days = random(8) === 0 ? 0 : 1 + (Math.floor(tries / TRIES_PER_DAY) % DAYS_AHEAD);
    const from = later(at('10:00', firstDay), days * 24 * 60 + random(32) * 15);
    const body = { serviceId: pick(professionals).serviceId, from, mode: 'store' as const };
    const held = await ask(customer, (api) => api.call('POST /reservations', { body })).catch((error: ApiFailure) => {
      if (error.code === 'overlappingReservation') tries++;
      throw error;
    });
    tries++;
    // Asking for one's own hold returns it.
    const entry = told.get(held._id) ?? { customer, held };
    told.set(held._id, entry);
    const params = { id: held._id };

    async function cancel() {
      entry.cancellation ??= 'asked';
      await ask(customer, (api) =>
        api.call('POST /reservations/:id/cancellation', { params, body: { cancellationReason: 'other' } }),
      );
      entry.cancellation = 'done';
    }

    const { sessionUrl } = await ask(customer, (api) =>
      api.call('POST /payments/performedservice/:id', { params: { id: held.performedServiceId } }),
    );
    const habit = random(10);
    if (habit === 0) return;
    if (habit === 1) {
      await Promise.all([submitHostedPage(sessionUrl), cancel()]);
      return;
    }
    await submitHostedPage(sessionUrl);
    // Some close the tab: only a webhook or a sweep can find their money.
    if (habit <= 3) return;
    const { state } = await ask(customer, (api) => api.call('GET /reservations/:id', { params }));
    entry.wasConfirmed ||= state === 'confirmed';
    if (habit <= 6) await cancel();
  }

  const workers = Promise.all(
    Array.from({ length: WORKERS }, async () => {
      while (!isStopped) {
        if (confirmed() >= goal + BEYOND_THE_GOAL) {
          await sleep(20);
          continue;
        }
        await visit(pick(customers)).catch(async (error: unknown) => {
          if (!(error instanceof ApiFailure)) throw error;
          await sleep(50);
        });
      }
    }),
  );

  return {
    told,
    /** By error code, refusals too. */
    failures,
    /** Resolves once so many more are confirmed, with others still under way. */
    async bookMore(count: number) {
      goal = confirmed() + count;
      await vi.waitUntil(() => confirmed() >= goal, { ...PATIENCE, interval: 20 });
    },
    async stop() {
      isStopped = true;
      await workers;
    },
  };
}
