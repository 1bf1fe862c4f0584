import { setTimeout as sleep } from 'node:timers/promises';
import { percentile } from '../load.ts';

const EVERY_MS = 20;

/** Asks at a steady pace without waiting for answers, as many people would: a long stall then counts many times. */
export async function meanwhile<Result>(ask: () => Promise<unknown>, work: () => Promise<Result>) {
  const started = performance.now();
  const run = { ms: 0 };
  const done = work().finally(() => (run.ms = performance.now() - started));
  // Its failure is thrown below.
  done.catch(() => {});
  const asked: Promise<number>[] = [];
  while (run.ms === 0) {
    const sent = performance.now();
    asked.push(ask().then(() => performance.now() - sent));
    await sleep(EVERY_MS);
  }
  const waits = await Promise.all(asked);
  return { result: await done, ms: run.ms, p99: percentile(waits, 0.99), longest: Math.max(...waits) };
}
