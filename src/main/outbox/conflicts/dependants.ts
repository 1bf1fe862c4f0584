import { type Seen, seenIn } from '#contract/desk/seen.ts';
import type { Entry } from '#main/outbox/entry.ts';
import { type Case, caseOf, refusalOf } from './case.ts';
import { causeOf } from './cause.ts';
import type { Draft } from './draft.ts';
import { myBookings, myNewClient, subjectIn } from './records.ts';

/** What the professional has just decided, or seen on the card. Money and the visit's state are asked about again. */
const SETTLED_FACTS: (keyof Seen)[] = ['from', 'duration', 'clientId', 'serviceId'];

const speaksOf = ({ change }: Entry, ids: Set<unknown>): boolean => ids.has(change.id) || ids.has(change.body.clientId);

/** A client that a booking added outlives it. */
function madeOnlyBy(entry: Entry): string[] {
  const client = entry.change.route === 'POST /clients' ? undefined : myNewClient(entry)?._id;
  const services = myBookings(entry).map(({ performedServiceId }) => performedServiceId);
  return [...entry.footprint.creates.filter((id) => id !== client), ...services];
}

/** The dependants that mean nothing without this change. */
export function lostWith(entry: Entry, dependants: Entry[]): Entry[] {
  const gone = new Set(madeOnlyBy(entry));
  return dependants.filter((dependant) => {
    if (!speaksOf(dependant, gone)) return false;
    for (const id of madeOnlyBy(dependant)) gone.add(id);
    return true;
  });
}

/** What is left of a change that is given up, if others need the client that it added. The key gives the same id. */
export function clientKeptFrom(entry: Entry, others: Entry[]): Entry | undefined {
  const client = myNewClient(entry);
  if (!client || !others.some((other) => speaksOf(other, new Set([client._id])))) return undefined;
  const body = { name: client.name, phoneNumber: client.phoneNumber };
  return {
    key: entry.key,
    change: { route: 'POST /clients', body, madeAt: entry.change.madeAt, seen: {} },
    after: [],
    footprint: { creates: [client._id], changes: [], uses: [], frees: [], takes: [] },
    edits: { clients: entry.edits.clients?.filter((file) => file.client._id === client._id) },
  };
}

/** A change of a visit or a bill that was just settled now rests on how it was settled. */
function followed(held: Case, touched: string[]): Case {
  const { shop, entry } = held;
  const { change } = entry;
  const subject = subjectIn(shop, entry);
  if (!touched.includes(subject.reservation?._id ?? subject.bill?._id ?? '')) return held;
  const now = seenIn(subject, change);
  const facts = SETTLED_FACTS.filter((fact) => fact in change.seen && fact in now);
  const seen = { ...change.seen, ...Object.fromEntries(facts.map((fact) => [fact, now[fact]])) };
  const stale = held.stale.filter((fact) => !facts.includes(fact));
  return { ...held, entry: { ...entry, change: { ...change, seen } }, stale };
}

/** Judges each again, in order, after what the draft has done. One that no longer fits becomes a conflict. */
export function judgeAgain({ desk, entry: settled }: Case, draft: Draft, dependants: Entry[]): void {
  const { outbox } = desk;
  const otherConflicts = outbox.unsent().filter(({ key, refusal }) => refusal && key !== settled.key);
  const stuck = [
    ...otherConflicts.flatMap((each) => [each, ...outbox.dependants(each.key)]),
    ...draft.entries.filter(({ refusal }) => refusal),
  ];
  const stuckKeys = new Set(stuck.map(({ key }) => key));
  const touched = [settled, ...draft.entries].flatMap(({ footprint }) => [...footprint.creates, ...footprint.changes]);

  for (const dependant of dependants) {
    const entry = draft.withNewIds(dependant);
    const { key } = entry;
    if (stuckKeys.has(key) || entry.after.some((earlier) => stuckKeys.has(earlier))) {
      stuckKeys.add(key);
      draft.entries.push(entry);
      continue;
    }
    const held = followed(caseOf(desk, draft.shop(), entry), touched);
    const { verdict, stale } = held;
    const cause = causeOf(held);
    if (verdict.verdict === 'accepted' && stale.length === 0) draft.take(key, held.entry.change, verdict);
    // Somebody else has done it, or only the server can tell.
    else if (cause === 'cleared' || (cause === 'refused' && verdict.verdict === 'needsServer'))
      draft.entries.push(held.entry);
    else {
      stuckKeys.add(key);
      draft.entries.push({ ...held.entry, refusal: refusalOf(held) });
    }
  }
}
