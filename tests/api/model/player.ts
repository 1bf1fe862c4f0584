import { ApiFailure } from '#contract/client.ts';
import { Failure } from '#server/failure.ts';
import { Refusal } from '#server/features/operator/refusal.ts';
import { at, later } from '#tests/support/times.ts';
import { type ActionName, ACTIONS, NOTHING_TO_ACT_ON } from './actions.ts';
import { expectLedgerToBalance } from './books.ts';
import { exportChecker } from './exports.ts';
import { agendaChecker, readReservations } from './invariants.ts';
import { leadUpTo } from './paths.ts';
import { arrivingCustomer, DAY, type Stage } from './stage.ts';

function isRefusal(error: unknown, { clockJumped }: Stage) {
  if (!(error instanceof ApiFailure)) return error instanceof Refusal || error instanceof Failure;
  // Stripe refuses a card page whose expiry the clock has jumped away from.
  return (error.status >= 400 && error.status < 500) || (error.code === 'paymentsUnavailable' && clockJumped);
}

/** Runs actions, and checks every invariant after each step. */
export function playerOn(stage: Stage) {
  const { world } = stage;
  const [checkAgenda, checkExports] = [agendaChecker(stage), exportChecker(stage)];
  const accepted = new Set<ActionName>();
  const lastRefusal = new Map<ActionName, unknown>();
  let steps = 0;

  async function attempt(name: ActionName, request: () => Promise<unknown>) {
    try {
      if ((await request()) !== NOTHING_TO_ACT_ON) accepted.add(name);
    } catch (error) {
      if (!isRefusal(error, stage)) throw new Error(`${name} failed`, { cause: error });
      lastRefusal.set(name, error);
    }
  }

  async function look() {
    await world.catchUp();
    Object.assign(stage, { now: new Date(world.app.clock.now()).toISOString(), clockJumped: false });
    stage.reservations = await readReservations(stage);
    checkAgenda(stage.reservations);
  }

  async function check(after: string) {
    steps++;
    try {
      await look();
      await checkExports(await expectLedgerToBalance(stage, stage.reservations));
    } catch (cause) {
      throw new Error(`Step ${steps}: ${after}`, { cause });
    }
  }

  /** All at once, each as many times as `repeats` says. */
  async function step(names: ActionName[], repeats: () => number) {
    const requests = names.flatMap((name) => {
      const request = ACTIONS[name](stage);
      return Array.from({ length: repeats() }, () => () => attempt(name, request));
    });
    await Promise.all(requests.map((send) => send()));
    await check(names.join(', '));
  }

  async function goOnTo(now: string) {
    if (now > stage.now) await world.setClock(now);
    await check(`on to ${now}`);
  }

  /** Makes way for an action, with a new customer and days on which nothing is booked. Answers the step that takes it. */
  async function clearRunFor(name: ActionName) {
    const ends = stage.reservations.filter(({ isCancelled }) => !isCancelled).map(({ to }) => to);
    stage.now = [stage.now, ...ends].toSorted().at(-1)!;
    await world.setClock(stage.now);
    const day = later(stage.now, 3 * DAY).slice(0, 10);
    const own = { customers: [await arrivingCustomer(world)], freeStarts: [at('09:00', day), at('14:00', day)] };
    const earlier = new Set(stage.reservations.map(({ _id }) => _id));
    const made = new Set<string>();
    function take(action: ActionName) {
      const reservations = stage.reservations.filter(({ _id }) => made.has(_id));
      return attempt(action, ACTIONS[action]({ ...stage, ...own, reservations }));
    }
    for (const action of leadUpTo(name)) {
      await take(action);
      await look();
      for (const { _id } of stage.reservations) if (!earlier.has(_id)) made.add(_id);
    }
    return async () => {
      accepted.delete(name);
      await take(name);
      await check(name);
    };
  }

  /** Those that have not taken effect, each with its last refusal. */
  const missing = (names: ActionName[]) =>
    names.filter((name) => !accepted.has(name)).map((name) => `${name}: ${String(lastRefusal.get(name))}`);

  return { step, goOnTo, clearRunFor, missing };
}
