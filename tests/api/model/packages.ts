import { expect } from 'vitest';
import { sum } from '#tests/support/sum.ts';
import type { Stage } from './stage.ts';

/** What the test has been told was accepted for one package. */
export interface SoldPackage {
  _id: string;
  sessions: number;
  price: number;
  /** Negative for what was given back. */
  taken: { amount: number }[];
  returned: number;
  isUndone: boolean;
  /** The sessions whose cancellation the test has put down to the client. */
  calledOff: Set<string>;
  /** Its money actions queue, since their order decides their effect. They still race with bookings. */
  turn: Promise<unknown>;
}

async function tillOf({ world }: Stage, orderId: string) {
  const entries = await world.app.db.selectFrom('ledgerEntries').selectAll().where('orderId', '=', orderId).execute();
  return sum(
    entries.map(({ toAccount, amount }) => ({ amount: toAccount === 'till' ? amount : -amount })),
    'amount',
  );
}

/** Each package's money is in the till once, and its sessions are numbered by date and never more than it has. */
export async function expectPackagesToAddUp(stage: Stage) {
  const listed = await stage.professional.api.call('GET /packages', { query: { limit: 100 } });
  for (const { _id, sessions, taken, returned, isUndone, calledOff, price } of stage.packages) {
    const paid = sum(taken, 'amount');
    const own = stage.reservations.filter((visit) => visit.package?._id === _id);
    const shown = listed.find((each) => each._id === _id);
    expect(await tillOf(stage, _id), `the till of package ${_id}`).toBe(paid);
    if (isUndone) {
      expect([shown, own], `what is left of package ${_id}`).toEqual([undefined, []]);
      continue;
    }

    const counted = own
      .filter((visit) => !visit.isCancelled || (calledOff.has(visit._id) && visit.package?.number !== null))
      .toSorted((a, b) => a.from.localeCompare(b.from) || (a._id < b._id ? -1 : 1));
    const booked = counted.filter(({ state }) => state === 'confirmed').length;
    const of = sessions - returned;
    expect(counted.length, `sessions drawn on ${_id}`).toBeLessThanOrEqual(of);
    expect(
      counted.map(({ package: session, total, till }) => [session?.number, session?.of, total, till]),
      `the sessions of ${_id}`,
    ).toEqual(counted.map((_, index) => [index + 1, of, 0, undefined]));
    expect(shown, `package ${_id}`).toMatchObject({
      booked,
      remaining: of - counted.length + booked,
      paid,
      owed: (price / sessions) * of - paid,
    });
  }
}
