import { bookAndPay, of, reread } from './bookings.ts';
import { type Customer, newCustomer, newProfessional, type Professional } from './people.ts';
import { at } from './times.ts';
import type { World } from './world.ts';

export const NEXT_WEEK = ['09:00', '10:15', '11:30'].map((time) => at(time, '2027-02-17'));
export const [OPTION = ''] = NEXT_WEEK;

/** A paid visit, with all that either side can do to move or end it. */
export async function movable(customer: Customer, professional: Professional, start?: string) {
  const reservation = await bookAndPay(customer, professional, start);
  const it = of(reservation);
  const options = (starts: string[]) => ({ ...it, body: { movingOptions: starts.map((from) => ({ from })) } });
  return {
    customer,
    professional,
    reservation,
    read: () => reread(customer, reservation),
    ask: () => customer.api.call('POST /reservations/:id/moveRequest', it),
    withdrawRequest: () => customer.api.call('DELETE /reservations/:id/moveRequest', it),
    offer: (starts = NEXT_WEEK) => professional.api.call('POST /reservations/:id/setMoveOptions', options(starts)),
    decline: () => professional.api.call('POST /reservations/:id/moveRefusal', { ...it, body: {} }),
    propose: (starts = NEXT_WEEK) => professional.api.call('POST /reservations/:id/moveProposal', options(starts)),
    withdrawProposal: () => professional.api.call('DELETE /reservations/:id/moveProposal', it),
    keep: () => customer.api.call('POST /reservations/:id/attendance', it),
    take: (from = OPTION) => customer.api.call('PUT /reservations/:id/dates', { ...it, body: { from } }),
    cancel: () =>
      customer.api.call('POST /reservations/:id/cancellation', { ...it, body: { cancellationReason: 'other' } }),
    cancelForChanges: () => professional.api.call('POST /reservations/:id/cancellationForChanges', it),
    markNoShow: () => professional.api.call('POST /reservations/:id/noShow', it),
  };
}

export type Movable = Awaited<ReturnType<typeof movable>>;

/** The same between two new people, on Tuesday at 10:00. */
export const newMovable = async (world: World, schedule = {}) =>
  movable(await newCustomer(world), await newProfessional(world, { schedule }));
