import { hash } from 'node:crypto';
import { expect } from 'vitest';
import type { DeskChange, DeskRoute } from '#contract/desk/changes.ts';
import { seenIn } from '#contract/desk/seen.ts';
import { idsOfChange, newChangeKey } from '#domain/desk-ids.ts';
import { describeProblem } from '#domain/problems.ts';
import { decide } from '#main/desk/decide.ts';
import { applyEdits, forkOf } from '#main/desk/edits.ts';
import type { Shop } from '#main/desk/shop.ts';
import type { Accepted, Verdict } from '#main/desk/verdict.ts';
import { I18N } from '#server/i18n.ts';
import { openCopy } from '#tests/support/desk-copy.ts';
import type { Professional } from '#tests/support/people.ts';
import { refusal, type World } from '#tests/support/world.ts';

export type Request = [route: DeskRoute, id?: string, body?: DeskChange['body']];

/** Later than any id that the server makes, as a desktop's are later than what it has seen. */
let deviceNow = Date.UTC(2099, 0);

const without = (names: string[], value: unknown): unknown =>
  value && JSON.parse(JSON.stringify(value, (name, each: unknown) => (names.includes(name) ? undefined : each)));

/** A sync does not follow these either: the first is stamped on more than changes, and reads work out the others. */
const UNSYNCED = ['updatedAt', 'nextVisitAt', 'purchasedServicesCount'];
/** The server dates these by its own clock, since a customer's deadlines run from them. */
const DATED_ON_ARRIVAL = ['noShowAt', 'timestamp'];

const byId = <Item>(items: Item[], idOf: (item: Item) => string) =>
  Object.fromEntries(items.map((item) => [idOf(item), item]));

const recordsOf = ({ visits, clients, frame, till }: Shop) => ({
  visits: Object.fromEntries(visits),
  clients: Object.fromEntries(clients),
  timeOff: byId(frame.timeOff, ({ _id }) => _id),
  // The copy does not always hold the name under which something was sold to a client who has since been renamed.
  lines: byId(
    till.lines.map(({ clientName: _name, ...line }) => line),
    ({ paymentId, at }) => `${paymentId} ${at}`,
  ),
});

function deepFreeze(value: unknown): void {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return;
  for (const part of value instanceof Map ? value.values() : Object.values(Object.freeze(value))) deepFreeze(part);
}

/** Makes each change twice, by `decide` and on the server, and expects the two to agree. */
export async function openTwin(world: World, { api, userId }: Professional) {
  const copy = openCopy(api);
  const waiting: { key: string; change: DeskChange; verdict: Verdict }[] = [];
  let mayBeLate = false;

  function judge([route, id, body = {}]: Request, shop: Shop = twin.shop) {
    const key = newChangeKey(deviceNow++, '0'.repeat(12));
    const wish = { route, ...(id && { id }), body, madeAt: world.app.clock.now() };
    return { key, wish, verdict: decide(shop, { ...wish, newId: idsOfChange(hash, userId, key) }) };
  }

  /** On the desktop alone. What it refuses will be sent too, to the ordinary route. */
  function make(...request: Request): Verdict {
    const { key, wish, verdict } = judge(request);
    twin.tried.add(`${wish.route} ${verdict.verdict}`);
    if (verdict.verdict === 'refused') waiting.push({ key, change: { ...wish, seen: {} }, verdict });
    if (verdict.verdict !== 'accepted') return verdict;
    const change = { ...wish, body: verdict.body };
    waiting.push({ key, change: { ...change, seen: seenIn(verdict.subject, change) }, verdict });
    deepFreeze(verdict.edits);
    applyEdits(twin.shop, verdict.edits);
    // Laid over a copy that has it already, it makes nothing a second time.
    const again = decide(twin.shop, { ...change, newId: idsOfChange(hash, userId, key) });
    if (again.verdict === 'accepted') expect(again.footprint.creates, JSON.stringify(change)).toEqual([]);
    return verdict;
  }

  async function deliver(): Promise<void> {
    for (const { key, change, verdict } of waiting.splice(0)) {
      const label = JSON.stringify(change);
      const isLate = change.madeAt < world.app.clock.now();
      mayBeLate ||= isLate;
      if (verdict.verdict === 'refused') {
        const fields = Object.entries(verdict.problems).map(([name, each]) => [
          name,
          describeProblem(each, I18N['it-IT']),
        ]);
        const { route, id, body } = change;
        // The request is as it was drawn, whatever its route takes.
        const given = await refusal(api.call(route as 'PUT /clients/:id', { params: { id: id ?? '' }, body }));
        expect([verdict.code, Object.fromEntries(fields)], label).toEqual([given.code, given.fields ?? {}]);
      } else if (verdict.verdict === 'accepted') {
        const outcome = await api.call('PUT /desk-changes/:id', { params: { id: key }, body: change });
        expect(outcome, label).toMatchObject({ outcome: 'done' });
        const ignored = ['updatedAt', 'nextVisitAt', ...(mayBeLate ? DATED_ON_ARRIVAL : [])];
        const { answer } = outcome as { answer?: object };
        if (verdict.answer) expect(without(ignored, verdict.answer), label).toEqual(without(ignored, answer));
      }
    }
  }

  /** Delivers, and expects the shop to have become what a sync then brings. */
  async function compare(label?: string): Promise<void> {
    await deliver();
    const ignored = [...UNSYNCED, ...(mayBeLate ? DATED_ON_ARRIVAL : [])];
    expect(without(ignored, recordsOf(twin.shop)), label).toEqual(without(ignored, recordsOf(await copy.pull())));
  }

  /** After what happened elsewhere. */
  async function sync(): Promise<void> {
    const shop = await copy.pull();
    for (const records of [shop.visits, shop.clients, shop.frame.timeOff, shop.till.lines]) deepFreeze(records);
    twin.shop = forkOf(shop);
    mayBeLate = false;
  }

  function accepted<Answer = { _id: string }>(...request: Request): Accepted & { answer: Answer } {
    const verdict = make(...request);
    expect(verdict, JSON.stringify(request)).toMatchObject({ verdict: 'accepted' });
    return verdict as Accepted & { answer: Answer };
  }

  const twin = {
    shop: undefined as unknown as Shop,
    /** Each route with each verdict that it has had. */
    tried: new Set<string>(),
    make,
    accepted,
    /** The code of its refusal, or else its verdict. */
    refusal: (...request: Request): string => {
      const verdict = make(...request);
      return verdict.verdict === 'refused' ? verdict.code : verdict.verdict;
    },
    /** Changes nothing anywhere. */
    verdictIn: (shop: Partial<Shop>, ...request: Request) => judge(request, { ...twin.shop, ...shop }).verdict,
    compare,
    sync,
  };
  await sync();
  return twin;
}
