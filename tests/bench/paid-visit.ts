import pg from 'pg';
import { addDays } from '#domain/calendar.ts';
import { startServer } from '#tests/e2e/support/server.ts';
import { hold, pay, scan } from '#tests/support/bookings.ts';
import { newCustomer, newProfessional } from '#tests/support/people.ts';
import { clientsOf } from '#tests/support/processes.ts';
import { at, TUESDAY } from '#tests/support/times.ts';
import type { World } from '#tests/support/world.ts';
import { percentile } from './load.ts';
import { cpuMs } from './processes.ts';
import { progress } from './progress.ts';
import { type Result, rounded } from './results.ts';
import { tunedPostgres } from './site.ts';

const VISITS_A_ROUND = 40;
const WARM_UP_ROUNDS = 3;
const ROUNDS = 5;

/** From a hold to the professional's share, with its mail and jobs. The stand-in for Stripe runs in the same process and counts too. */
export async function paidVisitCost(): Promise<Result> {
  progress('Paying, validating and transferring');
  await using opened = new AsyncDisposableStack();
  const postgres = await tunedPostgres(opened);
  const server = opened.adopt(
    await startServer({ DATABASE_URL: postgres.url, DEMO_DATA: 'off', LOG_LEVEL: 'info' }),
    (each) => each.stop(),
  );
  const db = opened.adopt(new pg.Client(postgres.url), (each) => each.end());
  await db.connect();
  const world = clientsOf(server.url) as unknown as World;
  const pairs = await Promise.all(
    Array.from({ length: VISITS_A_ROUND }, () => Promise.all([newCustomer(world), newProfessional(world)])),
  );

  async function costOf(work: () => Promise<unknown>, thenAt: string) {
    const used = () => cpuMs(server.pid) + cpuMs(postgres.pid());
    const before = used();
    await work();
    // Setting the clock waits for the sweeps and the jobs.
    await server.setClock(thenAt);
    return (used() - before) / VISITS_A_ROUND;
  }

  async function round(day: string) {
    const visits = await Promise.all(
      pairs.map(([customer, professional]) => hold(customer, professional, at('10:00', day))),
    );
    const paying = await costOf(
      async () => {
        for (const [index, [customer]] of pairs.entries()) visits[index] = await pay(customer, visits[index]!);
      },
      at('10:30', day),
    );
    const settling = await costOf(
      async () => {
        for (const [index, [, professional]] of pairs.entries()) await scan(professional, visits[index]!);
      },
      at('10:30', addDays(day, 4)),
    );
    return { paying, settling, all: paying + settling };
  }

  const rounds = [];
  while (rounds.length < WARM_UP_ROUNDS + ROUNDS) rounds.push(await round(addDays(TUESDAY, 7 * rounds.length)));
  const { rowCount } = await db.query(`select from transfers where kind = 'transfer' and status = 'Succeeded'`);
  if (rowCount !== rounds.length * VISITS_A_ROUND) throw new Error(`${rowCount} shares were transferred`);

  const measured = rounds.slice(WARM_UP_ROUNDS);
  const median = (part: 'paying' | 'settling' | 'all') =>
    percentile(
      measured.map((each) => each[part]),
      0.5,
    );
  const details = `paying ${rounded(median('paying'))} ms, validating and transferring ${rounded(median('settling'))} ms`;
  return { name: 'Paying, validating and transferring one visit (CPU ms)', value: median('all'), details };
}
