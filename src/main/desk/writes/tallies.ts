import type { Package } from '#contract/models/package.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import type { ClientFile } from '#contract/models/sync.ts';
import { bookableOf, isEnding, remainingOf } from '#domain/packages.ts';
import { intervalOf } from '#domain/planning.ts';
import { takesUpTime } from '#domain/reservation.ts';
import { isoOf } from '#domain/time.ts';
import { byText } from '#main/desk/visits.ts';
import { type Draft, type Outcome } from './draft.ts';
import { follow } from './visit-record.ts';

// What the server counts from a client's visits. The copy lacks the old ones, so a count moves by the difference.

interface Written {
  before: Reservation[];
  after: Reservation[];
}

const gainIn = ({ before, after }: Written, counts: (visit: Reservation) => boolean): number =>
  after.filter(counts).length - before.filter(counts).length;

const byStart = (a: Reservation, b: Reservation): number => byText(a.from, b.from) || byText(a._id, b._id);

/** One that was cancelled in time has no number. */
const holdsPlaceIn = (visit: Reservation, { _id }: Package): boolean =>
  visit.package?._id === _id && visit.package.number !== null;

function renumber(draft: Draft, sold: Package, sessions: Reservation[]): void {
  const olderThanCopy = sold.used + sold.booked - sessions.length;
  for (const [index, { _id, package: session }] of sessions.entries()) {
    const number = olderThanCopy + index + 1;
    if (session && session.number !== number) follow(draft, _id, { package: { ...session, number } });
  }
}

function recountPackage(
  draft: Draft,
  written: Written,
  { packages }: ClientFile,
  sold: Package,
  visits: Reservation[],
): Package {
  if (![...written.before, ...written.after].some((visit) => visit.package?._id === sold._id)) return sold;
  const taken = gainIn(written, (visit) => holdsPlaceIn(visit, sold));
  const booked = gainIn(written, (visit) => holdsPlaceIn(visit, sold) && visit.state === 'confirmed');
  if (taken !== 0) draft.ties('changes', sold._id);

  const counted = { ...sold, booked: sold.booked + booked, used: sold.used + taken - booked };
  const sessions = visits.filter((visit) => holdsPlaceIn(visit, sold));
  renumber(draft, counted, sessions);
  const lastAt = Math.max(...sessions.map(({ from }) => Date.parse(from)));
  const isRenewed = packages.find((each) => each.package.serviceId === sold.serviceId)?.package !== sold;
  return {
    ...counted,
    remaining: remainingOf(counted),
    bookable: bookableOf(counted),
    isEnding: isEnding(counted, lastAt, isRenewed, draft.now),
  };
}

function recountClient(draft: Draft, all: Written, file: ClientFile): void {
  const { client } = file;
  const isTheirs = ({ clientId }: Reservation): boolean => clientId === client._id;
  const written = { before: all.before.filter(isTheirs), after: all.after.filter(isTheirs) };
  const visits = draft
    .visitsOf(client._id)
    .map(({ reservation }) => reservation)
    .toSorted(byStart);
  const isDone = ({ state }: Reservation): boolean => state === 'performed';
  const done = client.visits + gainIn(written, isDone);
  const lastStands = !written.before.some((visit) => isDone(visit) && visit.from === client.lastVisitAt);
  const lastStarts = [visits.findLast(isDone)?.from, lastStands && client.lastVisitAt].filter(
    (start) => typeof start === 'string',
  );

  draft.putFile({
    ...file,
    client: {
      ...client,
      visits: done,
      noShows: client.noShows + gainIn(written, ({ state }) => state === 'noShow'),
      lastVisitAt: lastStarts.toSorted().at(-1) ?? null,
      nextVisitAt: visits.find(({ state, to }) => state === 'confirmed' && to > isoOf(draft.now))?.from ?? null,
    },
    packages: file.packages.map((each) => ({
      ...each,
      package: recountPackage(draft, written, file, each.package, visits),
    })),
  });
  for (const { _id, buyer } of written.after) follow(draft, _id, { buyer: { ...buyer, purchasedServicesCount: done } });
}

/** The times that these take up, and those do not. */
function timesOnlyOf(these: Reservation[], those: Reservation[]): Reservation[] {
  const isKept = ({ _id, from, to }: Reservation): boolean =>
    those.some((other) => other._id === _id && takesUpTime(other.state) && other.from === from && other.to === to);
  return these.filter((visit) => takesUpTime(visit.state) && !isKept(visit));
}

/** Ends every change to visits: their clients' and packages' counts follow, and the footprint gets their times. */
export function tally(draft: Draft): void {
  const after = Array.from(draft.visits.values(), ({ reservation }) => reservation);
  const before = after.flatMap(({ _id }) => draft.shop.visits.get(_id)?.reservation ?? []);
  draft.footprint.frees.push(...timesOnlyOf(before, after).map(intervalOf));
  draft.footprint.takes.push(...timesOnlyOf(after, before).map(intervalOf));
  for (const clientId of new Set([...before, ...after].map((visit) => visit.clientId))) {
    const file = draft.file(clientId);
    if (file) recountClient(draft, { before, after }, file);
  }
}

/** One change to one visit. It rests on the visit as it was, and answers with the visit as it then stands. */
export function changeVisit(
  draft: Draft,
  id: string,
  work: (before: Reservation) => void,
): Outcome & { answer: Reservation } {
  const { reservation } = draft.visit(id);
  draft.ties('uses', id);
  work(reservation);
  tally(draft);
  return { subject: { reservation }, answer: draft.visit(id).reservation };
}
