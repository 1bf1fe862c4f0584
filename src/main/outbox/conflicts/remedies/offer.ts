import { isDeepStrictEqual } from 'node:util';
import type { Cause, Clash, Remedy } from '#contract/desktop/conflicts.ts';
import { MODES } from '#domain/reservation.ts';
import { priceAt } from '#domain/service.ts';
import { TILL_METHODS } from '#domain/till.ts';
import type { Case } from '#main/outbox/conflicts/case.ts';
import { lookalikesIn, myContact, sameClientsIn } from '#main/outbox/conflicts/people.ts';
import type { Placing } from '#main/outbox/conflicts/placing.ts';
import { isBooking, myFile, myVisit, visitIn } from '#main/outbox/conflicts/records.ts';
import { attempt, type Mending } from './attempt.ts';
import { detailsToAdd, joinedTexts } from './clients.ts';
import { moneyOf, roomIn } from './money.ts';

function times(placing: Placing | undefined, clashes: Clash[]): Mending[] {
  if (!placing) return [];
  if (placing.starts.length === 1)
    return (clashes[0]?.freeTimes ?? placing.starts).map((from) => ({ kind: 'place', from }));
  const nearest = clashes.map(({ freeTimes }) => freeTimes[0] ?? null);
  const choices = [...(nearest.some(Boolean) ? [nearest] : []), clashes.map(() => null)];
  return choices.map((starts) => ({ kind: 'placeDates', starts }));
}

function onTop(held: Case, works: (remedy: Mending) => boolean): Mending[] {
  const { shop, entry } = held;
  const amount = moneyOf(entry);
  const amounts = amount ? [amount, Math.min(amount, roomIn(held))].filter((each) => each > 0) : [];
  const tries: Mending[] = amount ? amounts.map((each) => ({ kind: 'apply', amount: each })) : [{ kind: 'apply' }];
  const isDoneMark = entry.change.route === 'PUT /performed-services/:id';
  const isDone = visitIn(shop, entry)?.reservation.state === 'performed';
  // Marking it done a second time would change nothing.
  const applies = isDoneMark && isDone && !amount && !entry.change.body.paidWith ? undefined : tries.find(works);
  const marksOnly = isDoneMark && !isDone && (amount !== undefined || !applies);
  return [
    ...(joinedTexts(held) ? [{ kind: 'keepBothTexts' } as const] : []),
    ...(applies ? [applies] : []),
    ...(marksOnly ? [{ kind: 'markDone', paidWith: 'later', amount: 0 } as const] : []),
  ];
}

function services({ shop, entry }: Case): Mending[] {
  const { body } = entry.change;
  const wanted = MODES.find((mode) => mode === body.mode) ?? myVisit(entry)?.reservation.mode;
  return shop.services.flatMap((service) =>
    MODES.filter((mode) => mode === wanted || (isBooking(entry.change) && service._id === body.serviceId)).map(
      (mode) => ({
        kind: 'useService',
        serviceId: service._id,
        name: service.name,
        mode,
        price: priceAt(service, mode),
      }),
    ),
  );
}

function samePeople({ shop, entry }: Case): Mending[] {
  const mine = myFile(entry)?.client;
  const [theirs] = mine ? sameClientsIn(shop, mine) : [];
  if (!mine || !theirs) return [];
  const disagree = !isDeepStrictEqual(detailsToAdd(mine, theirs, 'mine'), detailsToAdd(mine, theirs, 'theirs'));
  const sides = disagree ? (['theirs', 'mine'] as const) : (['theirs'] as const);
  return sides.map((keeps) => ({ kind: 'samePerson', clientId: theirs._id, keeps }));
}

function otherClients({ shop, entry }: Case): Mending[] {
  const contact = myContact(entry);
  const known = (contact ? lookalikesIn(shop, contact) : []).map(({ _id, name, phoneNumber }): Mending => ({
    kind: 'useClient',
    clientId: _id,
    name,
    phone: phoneNumber,
  }));
  return [...known, { kind: 'addAnew' }];
}

function otherWaysToPay(held: Case): Mending[] {
  const { shop, entry } = held;
  const visit = (visitIn(shop, entry) ?? myVisit(entry))?.reservation;
  const packages = (shop.clients.get(visit?.clientId ?? '')?.packages ?? [])
    .filter(({ package: { bookable } }) => bookable > 0)
    .map(({ package: { _id, bookable } }): Mending => ({ kind: 'usePackage', packageId: _id, left: bookable }));
  if (isBooking(entry.change)) return [...packages, { kind: 'withoutPackage' }];
  const amount = roomIn(held);
  const ways = [...(amount > 0 ? TILL_METHODS : []), 'later'] as const;
  return [...packages, ...ways.map((paidWith): Mending => ({ kind: 'markDone', paidWith, amount }))];
}

/** What can be done about it now, the likeliest first. */
export function remediesFor(held: Case, cause: Cause, placing: Placing | undefined, clashes: Clash[]): Remedy[] {
  const works = (remedy: Mending): boolean => attempt(held, cause, clashes, remedy) !== undefined;
  const ideas: Record<Cause, () => Remedy[]> = {
    timeTaken: () => times(placing, clashes),
    visitCancelled: () => times(placing, clashes),
    visitGone: () => times(placing, clashes),
    coversBookings: () => [{ kind: 'apply' }],
    changed: () => onTop(held, works),
    moneyChanged: () => onTop(held, works),
    refused: () => onTop(held, works),
    termsChanged: () => [{ kind: 'keepTerms' }, { kind: 'apply' }],
    serviceGone: () => services(held),
    clientExists: () => samePeople(held),
    namesakes: () => otherClients(held),
    clientGone: () => otherClients(held),
    noteGone: () => [{ kind: 'addAnew' }],
    noSession: () => otherWaysToPay(held),
    soAlready: () => [],
    scanRefused: () => [],
    serverFault: () => [{ kind: 'retry' }],
    cleared: () => [{ kind: 'retry' }],
  };
  const possible = ideas[cause]().filter((idea) => idea.kind === 'retry' || idea.kind === 'discard' || works(idea));
  return [...possible, { kind: 'discard' }];
}
