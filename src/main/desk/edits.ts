import type { Period } from '#contract/models/reservation.ts';
import type { TillLine } from '#contract/models/till.ts';
import { dayOf } from '#domain/time.ts';
import type { Edits, Shop } from './shop.ts';

/** A shop that can take edits and leave this one as it is. They share the records, which are never changed. */
export function forkOf(shop: Shop): Shop {
  return { ...shop, visits: new Map(shop.visits), clients: new Map(shop.clients) };
}

/** A payment has one line in each day's closing. */
export const isSameLine = (one: Pick<TillLine, 'paymentId' | 'at'>, other: TillLine): boolean =>
  one.paymentId === other.paymentId && dayOf(Date.parse(one.at)) === dayOf(Date.parse(other.at));

function linesWith({ firstDay, lines }: Shop['till'], edited: TillLine[]): TillLine[] {
  const all = [...lines];
  for (const line of edited.filter(({ at }) => dayOf(Date.parse(at)) >= firstDay)) {
    const index = all.findLastIndex((other) => isSameLine(line, other));
    if (index >= 0) all[index] = line;
    else all.splice(all.findLastIndex(({ at }) => at <= line.at) + 1, 0, line);
  }
  return all;
}

function timeOffWith(timeOff: Period[], added: Period[], goneIds: string[]): Period[] {
  const replaced = new Set([...goneIds, ...added.map(({ _id }) => _id)]);
  const all = [...timeOff.filter(({ _id }) => !replaced.has(_id)), ...added];
  return all.toSorted((a, b) => Date.parse(a.from) - Date.parse(b.from));
}

/** Changes `shop`, which must be a fork. Its frame and its till are replaced, since it shares them. */
export function applyEdits(shop: Shop, edits: Edits): void {
  const { visits = [], clients = [], timeOff = [], goneTimeOffIds = [], tillLines = [] } = edits;
  for (const visit of visits) shop.visits.set(visit.reservation._id, visit);
  for (const file of clients) shop.clients.set(file.client._id, file);
  if (timeOff.length + goneTimeOffIds.length > 0)
    shop.frame = { ...shop.frame, timeOff: timeOffWith(shop.frame.timeOff, timeOff, goneTimeOffIds) };
  if (tillLines.length > 0) shop.till = { ...shop.till, lines: linesWith(shop.till, tillLines) };
}
