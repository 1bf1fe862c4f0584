import { bookDirect, of } from '#tests/support/bookings.ts';
import { sum } from '#tests/support/sum.ts';
import { someStart } from './booking-actions.ts';
import { type Action, atMinute, NOTHING_TO_ACT_ON, on, type Sides, type Suits } from './choosing.ts';
import type { SoldPackage } from './packages.ts';
import type { Stage } from './stage.ts';
import { marksDone } from './till-actions.ts';

const SESSION_PRICE = 2500;

const isUnpaid: Suits = ({ origin, state, till, package: session }) =>
  origin === 'direct' && state === 'confirmed' && !till && !session;
const isSession: Suits = ({ state, package: session }) => session && state === 'confirmed';

/** While a way is being cleared, the one that was sold for it. */
const somePackage = ({ dice, packages, freeStarts }: Stage) =>
  freeStarts || packages.length === 0 ? packages.at(-1) : dice.pick(packages.slice(-2));

const onPackage =
  (act: (api: Sides['professional']['api'], sold: SoldPackage) => Promise<unknown>): Action =>
  (stage) => {
    const sold = somePackage(stage);
    return async () => {
      if (!sold) return NOTHING_TO_ACT_ON;
      const result = sold.turn.then(() => act(stage.professional.api, sold));
      sold.turn = result.catch(() => undefined);
      return result;
    };
  };

const drawing = (act: (sides: Sides, packageId: string) => Promise<unknown>) =>
  on(isUnpaid, async (sides, sold) => (sold ? act(sides, sold._id) : NOTHING_TO_ACT_ON), somePackage);

export const PACKAGE_ACTIONS = {
  sellPackage: on(isUnpaid, async ({ professional: { api, serviceId }, reservation, stage }) => {
    const [sessions, price, amount] = [4, 4 * SESSION_PRICE, 9000];
    const { _id } = await api.call('POST /clients/:id/packages', {
      params: { id: reservation.clientId! },
      body: { serviceId, sessions, price, method: 'pos', amount },
    });
    const untouched = { returned: 0, isUndone: false, calledOff: new Set<string>(), turn: Promise.resolve() };
    stage.packages.push({ _id, sessions, price, taken: [{ amount }], ...untouched });
  }),
  bookSessions: (stage) => {
    const [sold, from] = [somePackage(stage), someStart(stage)];
    const series = { packageId: sold?._id, sessions: 2, weekDays: ['mon' as const, 'thu' as const] };
    return async () => (sold ? bookDirect(stage.professional, from, series) : NOTHING_TO_ACT_ON);
  },
  drawOnPackage: drawing(({ professional, reservation }, packageId) =>
    professional.api.call('PUT /reservations/:id/package', { ...of(reservation), body: { packageId } }),
  ),
  markDoneFromPackage: drawing((sides, packageId) => marksDone('package', packageId)(sides)),
  releaseSession: on(
    ({ state, package: session }) => session && state !== 'performed',
    ({ professional, reservation }) => professional.api.call('DELETE /reservations/:id/package', of(reservation)),
  ),
  callOffSession: on(
    isSession,
    atMinute(-60, ({ professional, reservation, stage }) => {
      for (const { calledOff } of stage.packages) calledOff.add(reservation._id);
      const body = { usesSession: true };
      return professional.api.call('POST /reservations/:id/cancellation', { ...of(reservation), body });
    }),
  ),
  payPackage: onPackage(async (api, sold) => {
    await api.call('POST /packages/:id/payments', { ...of(sold), body: { method: 'cash', amount: 700 } });
    sold.taken.push({ amount: 700 });
  }),
  refundSession: onPackage(async (api, sold) => {
    await api.call('POST /packages/:id/refund', { ...of(sold), body: { sessions: 1, method: 'cash' } });
    sold.returned++;
    const excess = sum(sold.taken, 'amount') - (sold.sessions - sold.returned) * SESSION_PRICE;
    if (excess > 0) sold.taken.push({ amount: -excess });
  }),
  undoPackageRefund: onPackage(async (api, sold) => {
    await api.call('DELETE /packages/:id/refund', of(sold));
    Object.assign(sold, { returned: 0, taken: sold.taken.filter(({ amount }) => amount > 0) });
  }),
  undoPackageSale: onPackage(async (api, sold) => {
    await api.call('DELETE /packages/:id', of(sold));
    Object.assign(sold, { isUndone: true, taken: [] });
  }),
} satisfies Record<string, Action>;
