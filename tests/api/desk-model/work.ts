import type { ApiClient } from '#contract/client.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import type { Shop } from '#main/desk/shop.ts';
import type { Dice } from '#server/sandbox/demo/dice.ts';
import { of } from '#tests/support/bookings.ts';
import { at, later, TUESDAY, WEDNESDAY } from '#tests/support/times.ts';

// What a professional does at the desk, chosen from what that computer shows.

interface Desk {
  api: ApiClient;
  shop: Shop;
  dice: Dice;
  now: string;
  /** A number that nothing else has: it marks what a piece of work leaves on the server. */
  mark: number;
  /** The codes that customers can show. */
  codes: string[];
}

/** Undefined when there is nothing to do it to. */
type Work = (desk: Desk) => Promise<unknown> | undefined;

/** Few enough that computers and customers keep wanting the same ones. */
const someTime = (dice: Dice) => later(at('09:00', dice.pick([TUESDAY, WEDNESDAY])), 30 * dice.between(0, 15));

const among = <Item>(dice: Dice, items: Item[], act: (item: Item) => Promise<unknown>) =>
  items.length > 0 ? act(dice.pick(items)) : undefined;

// Ids are random, so choices go by what the seed decides.
const by =
  <Item>(textOf: (item: Item) => string) =>
  (a: Item, b: Item) =>
    textOf(a).localeCompare(textOf(b));

const filesIn = ({ clients }: Shop) => [...clients.values()].toSorted(by(({ client }) => client.name));
const visitsIn = ({ visits }: Shop) =>
  [...visits.values()].toSorted(by(({ reservation: { from, additionalInfo } }) => from + additionalInfo));

const onDirect =
  (
    suits: (visit: Reservation, now: string) => unknown,
    act: (desk: Desk, visit: Reservation) => Promise<unknown>,
  ): Work =>
  (desk) => {
    const direct = visitsIn(desk.shop).flatMap(({ reservation }) =>
      reservation.origin === 'direct' ? reservation : [],
    );
    const suited = direct.filter((visit) => suits(visit, desk.now));
    // Mostly the first ones, so that both computers get at the same.
    return among(desk.dice, desk.dice.percent(70) ? suited.slice(0, 2) : suited, (visit) => act(desk, visit));
  };

const isAhead = ({ state }: Reservation) => state === 'confirmed';
const hasBegun = (visit: Reservation, now: string) => isAhead(visit) && visit.from <= now;

function book({ api, shop, dice, mark }: Desk, who: object) {
  const body = { serviceId: shop.services[0]!._id, from: someTime(dice), additionalInfo: `#${mark}`, ...who };
  return api.call('POST /reservations/direct', { body: { ...body, mode: 'store' } });
}

const markDone = ({ api }: Desk, { performedServiceId: id }: Reservation, answer: object) =>
  api.call('PUT /performed-services/:id', { params: { id }, body: { performedStatus: 'performed', ...answer } });

const packageOf = ({ clients }: Shop, { clientId }: Reservation) =>
  clients.get(clientId ?? '')?.packages.find((each) => each.package.bookable > 0)?.package;

export const WORK: Record<string, Work> = {
  bookNewcomer: (desk) => book(desk, { clientName: `Nuovo Cliente N${desk.mark}` }),
  bookKnown: (desk) => among(desk.dice, filesIn(desk.shop), ({ client }) => book(desk, { clientId: client._id })),
  // Written in after the visit, by somebody who has a package to pay it with.
  bookWalkIn(desk) {
    const holders = filesIn(desk.shop).filter(({ packages }) => packages.length > 0);
    const from = later(at('00:00'), 30 * desk.dice.between(0, 17));
    return among(desk.dice, holders, ({ client }) => book(desk, { clientId: client._id, from }));
  },
  bookSession(desk) {
    const open = filesIn(desk.shop).flatMap(({ packages }) => packages.filter((each) => each.package.bookable > 0));
    return among(desk.dice, open, (each) => book(desk, { packageId: each.package._id }));
  },
  move: onDirect(isAhead, ({ api, dice }, visit) =>
    api.call('PUT /reservations/:id/dates', { ...of(visit), body: { from: someTime(dice) } }),
  ),
  cancel: onDirect(isAhead, ({ api }, visit) =>
    api.call('POST /reservations/:id/cancellation', { ...of(visit), body: {} }),
  ),
  markDone: onDirect(hasBegun, (desk, visit) =>
    markDone(desk, visit, { paidWith: visit.package ? undefined : desk.dice.pick(['cash', 'pos', 'later']) }),
  ),
  useSession(desk) {
    const suits = (visit: Reservation, now: string) =>
      hasBegun(visit, now) && !visit.package && packageOf(desk.shop, visit);
    const use = (_: Desk, visit: Reservation) =>
      markDone(desk, visit, { paidWith: 'package', packageId: packageOf(desk.shop, visit)?._id });
    return onDirect(suits, use)(desk);
  },
  markAbsent: onDirect(hasBegun, ({ api }, visit) => api.call('POST /reservations/:id/noShow', of(visit))),
  reopen: onDirect(
    ({ state }) => state === 'performed',
    ({ api }, visit) => api.call('POST /reservations/:id/reopening', of(visit)),
  ),
  // The only work that is paid by bank transfer.
  takePayment: onDirect(
    (visit) => !visit.package && !visit.isCancelled && (visit.till?.owed ?? visit.total) > 1000,
    ({ api, mark }, visit) =>
      api.call('POST /reservations/:id/payments', { ...of(visit), body: { method: 'transfer', amount: mark } }),
  ),
  scan: ({ api, dice, codes }) => among(dice, codes, (code) => api.call('POST /scans', { body: { code } })),
  blockTime({ api, dice, mark }) {
    // No two are the same: the server would keep one.
    const from = later(at('09:00', WEDNESDAY), 30 * dice.between(0, 15));
    return api.call('POST /time-off', { body: { from, to: later(from, 10 + mark / 60), note: `#${mark}` } });
  },
  addClient: ({ api, mark }) => api.call('POST /clients', { body: { name: `Cliente Aggiunto N${mark}` } }),
  // Both computers meet her.
  addTheSameClient: ({ api, dice }) =>
    api.call('POST /clients', { body: { name: `Rita Doppia N${dice.between(1, 3)}`, phoneNumber: '333 1234567' } }),
  editClient: ({ api, shop, dice, mark }) =>
    among(dice, filesIn(shop).slice(0, 2), ({ client }) =>
      api.call('PUT /clients/:id', {
        ...of(client),
        body: { notes: `${client.notes ?? ''} #${mark}`, expected: { notes: client.notes } },
      }),
    ),
  writeNote: ({ api, shop, dice, mark }) =>
    among(dice, filesIn(shop), ({ client }) =>
      api.call('POST /clients/:id/visit-notes', { ...of(client), body: { text: `#${mark}` } }),
    ),
};
