import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createApiClient } from '#contract/client.ts';
import type { DeskChange } from '#contract/desk/changes.ts';
import type { ClientFile, SyncedReservation } from '#contract/models/sync.ts';
import { DAY } from '#domain/time.ts';
import type { Shop } from '#main/desk/shop.ts';
import type { Footprint } from '#main/desk/verdict.ts';
import { openLog } from '#main/log.ts';
import { createDelivery } from './delivery.ts';
import { NO_FOOTPRINT, prerequisitesOf } from './dependencies.ts';
import { createOutbox } from './outbox.ts';
import { openStore } from './store.ts';

const [SHOWN, ACTUAL, ANOTHER] = ['a', 'b', 'c'].map((digit) => digit.repeat(24)) as [string, string, string];
const failure = (status: number) => Response.json({ code: 'any', message: 'No' }, { status });
const refusal = (status: number) =>
  Response.json({ outcome: 'refused', refusal: { status, code: 'any', message: 'No' } });

/** An outbox, and a server that keeps receipts and does what `answers` says of a key. */
function desk({ keepsNotes = true } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'premura-outbox-'));
  const key = randomBytes(32);
  const keys = { opening: [key], sealing: () => key, isAnyLocked: false };
  const store = openStore({ folder, keys, log: openLog(folder) });
  onTestFinished(() => {
    store.close();
    rmSync(folder, { recursive: true });
  });
  const outbox = createOutbox({ store, keepsNotes, copyIncludes: () => 0 });
  const done = new Map<string, DeskChange>();
  const answers: Record<string, () => Response> = {};
  const renames: Record<string, Record<string, string>> = {};

  async function serve(path: unknown, init?: RequestInit) {
    const name = (path as string).split('/').at(-1)!;
    const body = JSON.parse(init?.body as string);
    if (answers[name]) return answers[name]();
    if (name === 'missing') return Response.json({ keys: body.keys.filter((each: string) => !done.has(each)) });
    if (body.follows && !done.has(body.follows)) return Response.json({ outcome: 'gap' });
    done.set(name, body);
    return Response.json({ outcome: 'done', renamed: renames[name] ?? {} });
  }
  const delivery = createDelivery({
    outbox,
    api: createApiClient({ baseUrl: '', headers: () => ({}), fetch: serve }),
    signal: () => new AbortController().signal,
    isAwaited: () => false,
    onHeard() {},
    onLost() {},
  });

  function add(name: string, ties: Partial<Footprint> = {}, change: Partial<DeskChange> = {}, edits = {}) {
    const footprint = { ...NO_FOOTPRINT, ...ties };
    const after = prerequisitesOf(footprint, outbox.free());
    const whole = { route: 'POST /clients', body: {}, madeAt: 0, seen: {}, ...change } as const;
    outbox.add({ key: name, change: whole, after, footprint, edits });
  }
  const unsent = () => outbox.unsent().map((entry) => entry.key + (entry.refusal ? '!' : ''));
  return { outbox, done, answers, renames, add, unsent, deliver: () => delivery.deliver() };
}

test.each([
  [409, ['move!', 'book', 'pay']],
  [429, ['move', 'book', 'pay']],
])('a refusal with %i holds what depends on it, and nothing else', async (status, left) => {
  const { add, answers, deliver, done, unsent } = desk();
  add('move', { frees: [{ from: 0, to: 60 }] });
  add('book', { takes: [{ from: 30, to: 90 }], creates: [SHOWN] });
  add('pay', { changes: [SHOWN] });
  add('other', { takes: [{ from: 60, to: 90 }] });
  answers.move = () => refusal(status);
  expect(await deliver()).toBe('through');
  expect([[...done.keys()], unsent()]).toEqual([['other'], left]);
});

test.each([
  ['an old server', () => failure(404), 'oldServer'],
  ['an ended login', () => failure(401), 'thrown'],
  ['a rate limit', () => failure(429), 'thrown'],
  ['a bare 502', () => new Response(null, { status: 502 }), 'thrown'],
  ['a 200 that is not ours', () => Response.json({}), 'thrown'],
  ['a server that fails at everything', () => failure(500), 'thrown'],
])('%s loses nothing and blames no change', async (_, answer, ending) => {
  const { add, answers, deliver, unsent } = desk();
  add('first');
  add('second');
  Object.assign(answers, { first: answer, missing: answer });
  for (let round = 0; round < 6; round++) expect(await deliver().catch(() => 'thrown')).toBe(ending);
  expect(unsent()).toEqual(['first', 'second']);
});

test('a change that the server keeps failing on is in doubt, and then a conflict', async () => {
  const { add, answers, deliver, unsent } = desk();
  add('first');
  add('second');
  answers.first = () => failure(500);
  for (let round = 0; round < 4; round++) expect(await deliver()).toBe('inDoubt');
  expect([await deliver(), unsent()]).toEqual(['through', ['first!']]);
});

test('a restored server gets what it lost first and in order, under the ids that it now gives', async () => {
  const { add, deliver, done, outbox, renames } = desk();
  add('kept');
  add('create', { creates: [SHOWN] });
  add('change', { changes: [SHOWN] }, { id: SHOWN });
  renames.create = { [SHOWN]: ACTUAL };
  await deliver();
  expect(done.get('change')?.id).toBe(ACTUAL);

  for (const lost of ['create', 'change']) done.delete(lost);
  renames.create = { [SHOWN]: ANOTHER };
  add('new');
  await deliver();
  expect([...done.keys()]).toEqual(['kept', 'create', 'change', 'new']);
  expect(done.get('change')?.id).toBe(ANOTHER);
  expect(outbox.renamed()).toEqual({ [SHOWN]: ANOTHER, [ACTUAL]: ANOTHER });
});

test("no sent note stays under an unsafe key, nor an erased client's changes under any", async () => {
  const { add, deliver, done, outbox } = desk({ keepsNotes: false });
  const file = { client: { _id: SHOWN, notes: 'Ernia' }, visitNotes: [{ text: 'Ernia' }] } as ClientFile;
  add('client', {}, { body: { name: 'Ada', notes: 'Ernia' } }, { clients: [file] });
  add('note', {}, { route: 'POST /clients/:id/visit-notes', body: { text: 'Ernia' } });
  await deliver();
  expect(done.get('client')?.body).toEqual({ name: 'Ada', notes: 'Ernia' });
  expect(JSON.stringify(outbox.sent())).not.toContain('Ernia');

  outbox.tidy({ clients: new Map([[SHOWN, file]]) } as Shop, 0);
  expect(outbox.sent().map(({ change }) => change.body)).toEqual([{ name: 'Ada' }]);
  outbox.tidy({ clients: new Map() } as Shop, 0);
  expect(outbox.sent()).toEqual([]);
});

test('what a restore left without its footing goes again once that is back, and no other conflict does', async () => {
  const { add, answers, deliver, done, outbox, unsent } = desk();
  add('pay');
  add('scan', {}, { route: 'POST /scans' });
  await deliver();
  done.clear();
  outbox.markLost(['pay', 'scan']);
  add('later');
  for (const name of ['pay', 'scan', 'later']) answers[name] = () => refusal(404);
  await deliver();
  expect([outbox.resume(() => false), outbox.resume(() => true)]).toEqual([false, true]);
  delete answers.pay;
  await deliver();
  expect([done.get('pay'), unsent()]).toMatchObject([{ predatesRestore: true }, ['scan!', 'later!']]);
});

test("a sent change outlives its client's merge and a wrong clock, but not its 30 days", async () => {
  const { add, deliver, outbox } = desk();
  const visitOf = (clientId: string) => ({ reservation: { _id: ANOTHER, clientId } }) as SyncedReservation;
  const merged = { clients: new Map([[ACTUAL, {}]]), visits: new Map([[ANOTHER, visitOf(ACTUAL)]]) } as Shop;
  add('pay', {}, {}, { visits: [visitOf(SHOWN)] });
  await deliver();
  function left(now: number) {
    outbox.tidy(merged, now);
    return outbox.sent().length;
  }
  expect(left(31 * DAY), 'it had waited long').toBe(1);
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 31 * DAY);
  onTestFinished(() => clock.mockRestore());
  expect([left(DAY), left(31 * DAY)]).toEqual([1, 0]);
});
