import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ApiFailure } from '#contract/client.ts';
import type { Conflict } from '#contract/desktop/conflicts.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import { listConflicts } from '#main/outbox/conflicts/list.ts';
import { settle } from '#main/outbox/conflicts/settle.ts';
import { Dice } from '#server/sandbox/demo/dice.ts';
import { bookAndPay, freeStarts, of, reread } from '#tests/support/bookings.ts';
import { hours, manyCustomers, newProfessional } from '#tests/support/people.ts';
import { IS_THOROUGH } from '#tests/support/thorough.ts';
import { at, later, TUESDAY, WEDNESDAY } from '#tests/support/times.ts';
import { useWorld } from '#tests/support/world.ts';
import { Computer, MISHAPS, type Network } from './computer.ts';
import { standingsOf, Tally } from './tally.ts';
import { WORK } from './work.ts';

const SEED = process.env.MODEL_SEED ?? '1';
const STEPS = Number(process.env.MODEL_STEPS ?? (IS_THOROUGH ? 400 : 150));
const REFUSALS = ['overlappingReservation', 'changedMeanwhile'];
/** It goes on until each of these has happened, so that no seed passes by doing nothing. */
const WANTED = [
  ...Object.keys(WORK),
  ...MISHAPS,
  ...REFUSALS,
  'waited',
  'customerBooked',
  'conflictSettled',
  'conflictGivenUp',
];
const MOST_EXTRA_STEPS = 600;

const world = useWorld();

const shownOn = ({ workspace }: Computer) =>
  [...workspace.shop()!.visits.values()].map(({ reservation }) => reservation);

function overlapsIn(visits: Reservation[]) {
  const busy = visits.filter(({ state }) => state === 'confirmed' || state === 'performed' || state === 'held');
  return busy.flatMap((a) => busy.filter((b) => a !== b && a.from < b.to && b.from < a.to).map(() => a.from));
}

async function setUp() {
  const professional = await newProfessional(world, {
    schedule: { days: hours('09:00', '17:00'), cooldownPeriod: 0, minNoticeMinutes: 0 },
    service: { duration: 30 },
  });
  for (const name of ['Anna Neri', 'Bruno Sala']) {
    const client = await professional.api.call('POST /clients', { body: { name } });
    const body = { serviceId: professional.serviceId, sessions: 30, price: 48_000, method: 'cash' } as const;
    await professional.api.call('POST /clients/:id/packages', { ...of(client), body });
  }
  await world.setClock(at('11:00'));

  const [tally, seen] = [new Tally(world), new Set<string>()];
  let turn: Promise<unknown> = Promise.resolve();
  const network: Network = {
    url: world.url,
    inTurn(request) {
      const answer = turn.then(request);
      turn = answer.catch(() => {});
      return answer;
    },
    onOutcome(computer, key, change, heard) {
      if (heard.outcome === 'refused') seen.add(heard.refusal.code);
      return tally.hear(computer, key, change, heard);
    },
    onMishap: (mishap) => seen.add(mishap),
  };
  const root = mkdtempSync(join(tmpdir(), 'premura-desks-'));
  const computers = ['desk', 'laptop'].map((name) => new Computer(join(root, name), professional, network));
  onTestFinished(() => {
    for (const { workspace } of computers) workspace.close();
    rmSync(root, { recursive: true });
  });
  for (const computer of computers) await computer.rest();
  return { professional, customers: await manyCustomers(world, 4), computers, tally, seen };
}

test(`two desktops and the marketplace lose nothing, double nothing and converge (seed ${SEED})`, async () => {
  const { professional, customers, computers, tally, seen } = await setUp();
  const dice = new Dice(SEED);
  const paid: Reservation[] = [];
  let [now, mark] = [at('11:00'), 0];

  async function work(computer: Computer) {
    const rare = Object.keys(WORK).filter((name) => !seen.has(name));
    const name = dice.pick([...Object.keys(WORK), 'bookKnown', 'bookNewcomer', 'move', ...rare]);
    const codes = paid.flatMap(({ from, qrCode }) => (from < at('00:00', WEDNESDAY) && qrCode) || []);
    const { api, life, workspace } = computer;
    const known = new Set(tally.changes.keys());
    tally.shown = standingsOf(shownOn(computer));
    const doing = WORK[name]!({ api, shop: workspace.shop()!, dice, now, mark: ++mark, codes });
    const failure = await doing?.then(
      () => undefined,
      (error: unknown) => error,
    );
    // Nobody saw an answer, and the change may or may not have been saved.
    if (!doing || computer.life !== life) return;
    const made = [...tally.changes].filter(([key]) => !known.has(key));
    if (failure) {
      expect(failure instanceof ApiFailure && failure.status < 500, `${name}: ${JSON.stringify(failure)}`).toBe(true);
      for (const [, change] of made) if (change.fate === 'refused') change.fate = 'givenUp';
      tally.look(computer);
      const left = [...tally.changes].filter(([key, { fate }]) => !known.has(key) && fate !== 'givenUp');
      return expect(left, `${name} was refused`).toEqual([]);
    }
    seen.add(name);
    tally.look(computer);
    // A code that was read before needs no change.
    if (name !== 'scan') expect(tally.changes.size, `${name} was accepted`).toBe(known.size + 1);
    if (workspace.status().outbox.waiting > 0) seen.add('waited');
  }

  function decideOn(computer: Computer, { key, deed, choices, behind }: Conflict) {
    // Two choices are left out, since the tally could not tell them from a loss or a doubling.
    const open = choices.filter(
      (choice) =>
        !(choice.kind === 'apply' && deed.route === 'PUT /clients/:id') &&
        !(choice.kind === 'markDone' && choice.paidWith === 'transfer'),
    );
    const choice = dice.percent(25) ? open.at(-1)! : dice.pick(open);
    expect(settle(computer.workspace, key, choice), JSON.stringify([deed, choice])).toMatchObject({
      outcome: 'settled',
    });
    const givenUp = [key, ...behind.flatMap((each) => (each.isLostWithIt ? each.deed.key : []))];
    const keys = [key, ...behind.map((each) => each.deed.key)];
    tally.rewrite(computer, keys, choice.kind === 'discard' ? givenUp : []);
    seen.add(choice.kind === 'discard' ? 'conflictGivenUp' : 'conflictSettled');
  }

  async function customerBooks() {
    const starts = await freeStarts(world, professional, dice.pick([TUESDAY, WEDNESDAY]));
    if (starts.length === 0) return;
    paid.push(await bookAndPay(dice.pick(customers), professional, dice.pick(starts.slice(0, 8))));
    seen.add('customerBooked');
  }

  async function customerCancels() {
    const [visit] = paid.filter(({ from }) => from > at('00:00', WEDNESDAY));
    if (!visit) return;
    const { api } = customers.find(({ userId }) => userId === visit.buyerId)!;
    await api.call('POST /reservations/:id/cancellation', { ...of(visit), body: { cancellationReason: 'bat' } });
    paid.splice(paid.indexOf(visit), 1);
  }

  async function step(computer: Computer, roll: number) {
    const [conflict] = listConflicts(computer.workspace).conflicts;
    if (conflict && dice.percent(35)) decideOn(computer, conflict);
    else if (roll <= 68) await work(computer);
    else if (roll <= 80) computer.isConnected = !computer.isConnected && dice.percent(70);
    else if (roll <= 87) [computer.isConnected, computer.mishap] = [true, dice.pick(MISHAPS)];
    else if (roll <= 89) computer.kill();
    else if (roll <= 96) await (paid.length < 6 ? customerBooks() : customerCancels());
    else if (roll <= 97) await customerCancels();
    else if (now < at('15:00')) await world.setClock((now = later(now, 30)));
  }

  async function check(computer: Computer) {
    await computer.rest();
    tally.look(computer);
    expect(tally.faults).toEqual([]);
    expect(overlapsIn(shownOn(computer)), 'overlaps on a computer').toEqual([]);
  }

  const missing = () => WANTED.filter((name) => !seen.has(name));
  for (let count = 0; count < STEPS || (missing().length > 0 && count < STEPS + MOST_EXTRA_STEPS); count++) {
    // The other computer hears nothing until its own turn, as when a cue is late.
    const computer = dice.pick(computers);
    await step(computer, dice.between(1, 100));
    await check(computer);
  }
  expect(missing(), 'what never happened').toEqual([]);

  for (const computer of computers) [computer.isConnected, computer.mishap] = [true, undefined];
  for (let round = 0; computers.some(({ workspace }) => workspace.outbox.unsent().length > 0); round++) {
    expect(round, 'rounds of settling').toBeLessThan(200);
    await Promise.all(computers.map(check));
    for (const computer of computers) {
      const [conflict] = listConflicts(computer.workspace).conflicts;
      if (conflict) decideOn(computer, conflict);
    }
  }
  await world.catchUp();
  for (const computer of computers) await check(computer);

  async function everyPage<Item>(path: string) {
    const items: Item[] = [];
    for (let page = 1; items.length === (page - 1) * 100; page++)
      items.push(...((await sameOnAll(`${path}&limit=100&page=${page}`)) as Item[]));
    return items;
  }
  async function sameOnAll(path: string) {
    const headers = { authorization: `Bearer ${professional.token}` };
    const real: unknown = await (await fetch(`${world.url}/api${path}`, { headers })).json();
    for (const { workspace } of computers)
      expect(await workspace.peek(new URL(`http://desk/api${path}`))?.json(), path).toEqual(real);
    return real;
  }
  const byId = (visits: Reservation[]) => new Map(visits.map((visit) => [visit._id, visit]));
  const visits = await professional.api.call('GET /reservations', { query: {} });
  for (const { workspace } of computers)
    expect(byId([...workspace.cache.shop()!.visits.values()].map(({ reservation }) => reservation))).toEqual(
      byId(visits),
    );
  const clients = await everyPage<{ _id: string; name: string; notes: string | null }>('/clients?q=');
  for (const { _id } of clients) await sameOnAll(`/clients/${_id}/visit-notes?limit=100`);
  for (const { _id, till } of visits) if (till) await sameOnAll(`/bills/${_id}`);
  for (const path of ['/time-off', '/packages', '/bills?limit=100', `/till?day=${TUESDAY}`]) await sameOnAll(path);

  expect(overlapsIn(visits), 'overlaps on the server').toEqual([]);
  for (const { _id, from } of paid)
    expect(await reread(professional, { _id })).toMatchObject({ from, isCancelled: false });
  await tally.expectOnServer(professional, clients);
}, 600_000);
