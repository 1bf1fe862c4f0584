import type { DeskRoute } from '#contract/desk/changes.ts';
import { isAlreadySo, isScan } from '#contract/desk/seen.ts';
import type { Cause } from '#contract/desktop/conflicts.ts';
import { type Case, codeOf } from './case.ts';
import { isBooking, myPayment, namesVisit, neededClientId, noteIn, serviceIn, subjectIn, visitIn } from './records.ts';

const CANCELLING: DeskRoute[] = ['POST /reservations/:id/cancellation', 'POST /reservations/:id/seriesCancellation'];

function isDoneAlready({ shop, entry }: Case): boolean {
  const { change } = entry;
  if (change.route === 'DELETE /visit-notes/:id') return !noteIn(shop, entry);
  if (change.route === 'DELETE /time-off/:id') return !shop.frame.timeOff.some(({ _id }) => _id === change.id);
  return isAlreadySo(subjectIn(shop, entry), change);
}

function lacksService(held: Case): boolean {
  const { shop, entry } = held;
  const { serviceId } = entry.change.body;
  if (!serviceId || serviceId === visitIn(shop, entry)?.reservation.serviceId) return false;
  return !serviceIn(shop, serviceId) || codeOf(held) === 'modeUnavailable';
}

function lacksClient({ shop, entry }: Case): boolean {
  const id = neededClientId(shop, entry);
  return id !== undefined && !shop.clients.has(id);
}

function lacksSession(held: Case): boolean {
  const { shop, entry } = held;
  const { route, body, seen } = entry.change;
  const visit = visitIn(shop, entry)?.reservation;
  if (visit && visit.state !== 'confirmed') return false;
  if (route === 'PUT /performed-services/:id' && seen.packageId && !visit?.package) return true;
  if (!body.packageId) return false;
  const isGone = !shop.clients
    .values()
    .some(({ packages }) => packages.some(({ bill }) => bill._id === body.packageId));
  return isGone || codeOf(held) === 'packageExhausted' || codeOf(held) === 'packageMismatch';
}

function mayBeTwice(held: Case): boolean {
  const { entry, stale } = held;
  const entersMoney = entry.change.route.startsWith('POST ') || entry.change.route === 'PUT /performed-services/:id';
  return entersMoney && myPayment(entry) !== undefined && stale.includes('paid');
}

const hasNamesakes = ({ verdict }: Case): boolean =>
  verdict.verdict === 'refused' && verdict.problems.clientName?.problem === 'namesakes';

/** The first that holds is the cause, so what must be mended first comes first. */
const TESTS: [Cause, (held: Case) => boolean][] = [
  ['serverFault', ({ entry }) => (entry.refusal?.status ?? 0) >= 500],
  ['scanRefused', ({ entry }) => isScan(entry.change)],
  ['cleared', isDoneAlready],
  ['visitGone', ({ shop, entry }) => namesVisit(entry.change) && !visitIn(shop, entry)],
  [
    'visitCancelled',
    ({ shop, entry }) =>
      namesVisit(entry.change) &&
      !CANCELLING.includes(entry.change.route) &&
      visitIn(shop, entry)?.reservation.state === 'cancelled',
  ],
  ['serviceGone', lacksService],
  ['clientGone', lacksClient],
  ['noteGone', ({ shop, entry }) => entry.change.route === 'PUT /visit-notes/:id' && !noteIn(shop, entry)],
  ['clientExists', (held) => codeOf(held) === 'clientExists'],
  ['namesakes', hasNamesakes],
  ['noSession', lacksSession],
  ['timeTaken', (held) => codeOf(held) === 'overlappingReservation'],
  ['coversBookings', ({ entry, stale }) => entry.change.route === 'POST /time-off' && stale.length > 0],
  ['termsChanged', ({ entry, stale }) => isBooking(entry.change) && stale.length > 0],
  ['moneyChanged', mayBeTwice],
  ['changed', (held) => held.stale.length > 0 || ['changedMeanwhile', 'paymentVoided'].includes(codeOf(held) ?? '')],
  ['cleared', ({ verdict }) => verdict.verdict === 'accepted'],
];

export const causeOf = (held: Case): Cause => TESTS.find(([, holds]) => holds(held))?.[0] ?? 'refused';
