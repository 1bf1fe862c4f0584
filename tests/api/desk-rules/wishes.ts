import type { DeskRoute } from '#contract/desk/changes.ts';
import type { SyncedReservation } from '#contract/models/sync.ts';
import { PAID_WITH, TILL_METHODS } from '#domain/till.ts';
import type { Shop } from '#main/desk/shop.ts';
import type { Dice } from '#server/sandbox/demo/dice.ts';
import { later } from '#tests/support/times.ts';
import type { Request } from './twin.ts';

export interface Desk {
  shop: Shop;
  dice: Dice;
  now: number;
  /** The QR codes that customers hold. */
  codes: string[];
}

const NAMES = ['Niccolò D’Angelo', "d'angelo niccolo'", 'Ugo Via', 'VIA, Ugo', 'Anna Rossi', 'Zoe Neri', '333 1234567'];
const PHONES = ['333 1234567', '+39 347 9998877', null];
const NOBODY = 'f'.repeat(24);
const QUARTER = 900_000;

const any = <Item>({ dice }: Desk, items: Item[]) => (items.length > 0 ? dice.pick(items) : undefined);
const maybe = ({ dice }: Desk, chance: number, fields: object) => (dice.percent(chance) ? fields : {});

const clients = ({ shop }: Desk) => [...shop.clients.values()];
const client = (desk: Desk) => any(desk, clients(desk))?.client._id;
const packages = (desk: Desk) => clients(desk).flatMap((file) => file.packages);
const note = (desk: Desk) =>
  any(
    desk,
    clients(desk).flatMap(({ visitNotes }) => visitNotes),
  )?._id ?? NOBODY;
const service = (desk: Desk) => any(desk, desk.shop.services)?._id;

type Suits = (visit: SyncedReservation, now: number) => unknown;

/** Mostly one that suits, and now and then any, which must then be refused. */
function visit(desk: Desk, suits: Suits) {
  const all = [...desk.shop.visits.values()];
  const suiting = desk.dice.percent(85) ? all.filter((each) => suits(each, desk.now)) : [];
  return (any(desk, suiting) ?? desk.dice.pick(all)).reservation;
}

const isIn =
  (...states: string[]): Suits =>
  ({ reservation }) =>
    states.includes(reservation.state);
const isDirect: Suits = ({ reservation: { origin, state } }) => origin === 'direct' && state === 'confirmed';
const hasBegun: Suits = ({ reservation: { from, state } }, now) => Date.parse(from) < now && state !== 'cancelled';

const bills = (desk: Desk) => [...desk.shop.visits.values(), ...packages(desk)].flatMap(({ bill }) => bill ?? []);
const bill = (desk: Desk) =>
  any(
    desk,
    bills(desk).filter(({ standing, paid }) => standing === 'due' || paid > 0),
  )?._id ?? NOBODY;
const payment = (desk: Desk) =>
  any(
    desk,
    bills(desk).flatMap(({ payments }) => payments),
  )?._id ?? NOBODY;
const money = ({ dice }: Desk) => ({
  method: dice.pick(TILL_METHODS),
  amount: dice.pick([500, 1000, 2000, 4000, 6000]),
});

/** From a day ago to a day ahead, and rarely off the grid. */
const start = ({ dice, now }: Desk) =>
  new Date(
    (Math.floor(now / QUARTER) + dice.between(-96, 96)) * QUARTER + (dice.percent(3) ? 60_000 : 0),
  ).toISOString();

function who(desk: Desk) {
  const { dice } = desk;
  if (dice.percent(60)) return { clientId: client(desk) };
  return { clientName: dice.pick(NAMES), clientPhone: dice.pick(PHONES), isNewClient: dice.percent(15) };
}

const details = (desk: Desk) => ({
  ...maybe(desk, 40, { phoneNumber: desk.dice.pick([...PHONES, '12']) }),
  ...maybe(desk, 30, { email: desk.dice.pick([' Ugo@Example.com', '', 'ugo@']) }),
  ...maybe(desk, 30, { birthDate: desk.dice.pick(['12/03/80', '1 gen 1975', '', '31/02/1980']) }),
  ...maybe(desk, 30, {
    billingAddress: desk.dice.pick([{ city: 'Milano', province: 'milano' }, { street: '' }, null]),
  }),
  ...maybe(desk, 30, { notes: desk.dice.pick([' Spalla ', 'Ginocchio', '']), objectsToTs: desk.dice.percent(50) }),
});

function booking(desk: Desk) {
  const { dice } = desk;
  const sold = dice.percent(35) ? any(desk, packages(desk))?.package : undefined;
  const drawn = sold && dice.pick([{ packageId: sold._id }, { clientId: sold.clientId, drawsOnPackages: true }]);
  return {
    serviceId: sold?.serviceId ?? service(desk),
    from: start(desk),
    mode: 'store',
    ...maybe(desk, 20, { mode: 'home', address: 'Via Roma 1', coordinates: [9.2, 45.47] }),
    ...maybe(desk, sold ? 10 : 98, who(desk)),
    ...drawn,
    ...maybe(desk, 20, dice.pick([{ weeks: 2 }, { sessions: 3, weekDays: ['mon', 'thu'] }, { sessions: 3, weeks: 1 }])),
    ...maybe(desk, 20, { additionalInfo: 'Porta i referti' }),
  };
}

function done(desk: Desk): [string, object] {
  const { performedServiceId, clientId } = visit(desk, hasBegun);
  const theirs = desk.shop.clients.get(clientId ?? '')?.packages ?? [];
  const packageId = (any(desk, theirs) ?? any(desk, packages(desk)))?.package._id;
  const paidWith = desk.dice.pick([null, null, ...PAID_WITH, ...theirs.map(() => 'package')]);
  const more = { ...maybe(desk, 25, { amount: money(desk).amount }), ...maybe(desk, 90, { packageId }) };
  return [performedServiceId, { performedStatus: 'performed', ...(paidWith && { paidWith }), ...more }];
}

const amendment = (desk: Desk) => ({
  ...maybe(desk, 25, who(desk)),
  ...maybe(desk, 25, { serviceId: service(desk) }),
  ...maybe(desk, 40, { price: desk.dice.pick([1500, 4000, 9000]) }),
  ...maybe(desk, 25, { duration: desk.dice.pick([20, 90]) }),
  ...maybe(desk, 25, { additionalInfo: desk.dice.pick(['In ritardo', '']), address: 'Via Verdi 2' }),
});

const cancellation = (desk: Desk) => ({
  usesSession: desk.dice.percent(60),
  ...maybe(desk, 30, { blockTime: true, cancellationReason: 'Influenza', cancellationNote: 'Richiama' }),
  ...maybe(desk, 5, { expectedRefund: 100 }),
});

function timeOff(desk: Desk) {
  const again = desk.dice.percent(20) ? any(desk, desk.shop.frame.timeOff) : undefined;
  const from = later(start(desk), 12 * 60);
  return { from: again?.from ?? from, to: again?.to ?? later(from, 180), ...maybe(desk, 50, { note: 'Corso' }) };
}

type Wishing = (desk: Desk) => [id?: string, body?: object];

/** How often each route is tried, and with what. */
const WISHES: Record<DeskRoute, [weight: number, Wishing]> = {
  'POST /reservations/direct': [7, (desk) => [undefined, booking(desk)]],
  'PUT /reservations/:id/dates': [3, (desk) => [visit(desk, isDirect)._id, { from: start(desk) }]],
  'PUT /reservations/:id/direct': [5, (desk) => [visit(desk, isIn('confirmed', 'performed'))._id, amendment(desk)]],
  'POST /reservations/:id/cancellation': [
    2,
    (desk) => [visit(desk, isIn('confirmed', 'noShow'))._id, cancellation(desk)],
  ],
  'POST /reservations/:id/seriesCancellation': [
    1,
    (desk) => [visit(desk, (each) => each.reservation.seriesId)._id, { usesSession: true }],
  ],
  'POST /time-off': [2, (desk) => [undefined, timeOff(desk)]],
  'DELETE /time-off/:id': [1, (desk) => [any(desk, desk.shop.frame.timeOff)?._id ?? NOBODY]],
  'PUT /performed-services/:id': [9, done],
  'POST /scans': [1, (desk) => [undefined, { code: desk.dice.pick([...desk.codes, 'premura']) }]],
  'POST /reservations/:id/noShow': [3, (desk) => [visit(desk, hasBegun)._id]],
  'DELETE /reservations/:id/noShow': [1, (desk) => [visit(desk, isIn('noShow'))._id]],
  'POST /reservations/:id/reopening': [4, (desk) => [visit(desk, isIn('performed', 'noShow'))._id]],
  'POST /reservations/:id/payments': [
    5,
    (desk) => [visit(desk, (each) => (each.bill?.owed ?? 0) > 0)._id, money(desk)],
  ],
  'POST /packages/:id/payments': [1, (desk) => [any(desk, packages(desk))?.bill._id ?? NOBODY, money(desk)]],
  'POST /bills/:id/refunds': [3, (desk) => [bill(desk), money(desk)]],
  'POST /bills/:id/waiver': [2, (desk) => [bill(desk)]],
  'DELETE /bills/:id/waiver': [2, (desk) => [bill(desk)]],
  'PUT /till-payments/:id': [3, (desk) => [payment(desk), money(desk)]],
  'DELETE /till-payments/:id': [2, (desk) => [payment(desk)]],
  'POST /clients': [1, (desk) => [undefined, { name: desk.dice.pick(NAMES), ...details(desk) }]],
  'PUT /clients/:id': [
    3,
    (desk) => [client(desk), { ...maybe(desk, 30, { name: desk.dice.pick(NAMES) }), ...details(desk) }],
  ],
  'POST /clients/:id/visit-notes': [
    2,
    (desk) => [
      client(desk),
      { text: 'Meglio', ...maybe(desk, 50, { day: desk.dice.pick(['20/01/2027', '2028-01-01']) }) },
    ],
  ],
  'PUT /visit-notes/:id': [
    1,
    (desk) => [note(desk), desk.dice.pick([{ text: 'Peggio' }, { day: '2027-01-20' }, { text: '' }])],
  ],
  'DELETE /visit-notes/:id': [1, (desk) => [note(desk)]],
};

const ROUTES = Object.entries(WISHES).flatMap(([route, [weight]]) =>
  Array.from({ length: weight }, () => route as DeskRoute),
);

export function wishAt(desk: Desk): Request {
  const route = desk.dice.pick(ROUTES);
  return [route, ...WISHES[route][1](desk)] as Request;
}
