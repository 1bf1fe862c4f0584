import type { DeskChange } from '#contract/desk/changes.ts';
import { TILL_METHODS, type TillMethod } from '#domain/till.ts';
import type { Case } from '#main/outbox/conflicts/case.ts';
import { billIn, myBill, myPayment, visitIn } from '#main/outbox/conflicts/records.ts';
import type { Entry } from '#main/outbox/entry.ts';

const methodOf = ({ body }: DeskChange): TillMethod | undefined =>
  TILL_METHODS.find((method) => method === (body.method ?? body.paidWith));

/** What changed hands by a stated method. A correction moves no money. */
export function moneyOf(entry: Entry): number | undefined {
  const amount = myPayment(entry)?.amount;
  return amount && methodOf(entry.change) && entry.change.route !== 'PUT /till-payments/:id'
    ? Math.abs(amount)
    : undefined;
}

/** "Done, in cash" takes whatever is owed. If that has changed, the till must still say what was really taken. */
export function withMoneyTaken(entry: Entry, amount = moneyOf(entry)): DeskChange {
  return amount ? { ...entry.change, body: { ...entry.change.body, amount } } : entry.change;
}

/** The most that can be taken, or given back, now. */
export function roomIn({ shop, entry }: Case): number {
  const bill = billIn(shop, entry);
  if (entry.change.route === 'POST /bills/:id/refunds') return bill?.paid ?? 0;
  return bill?.owed ?? visitIn(shop, entry)?.reservation.total ?? 0;
}

/** Of "done and paid", only the payment is left if somebody else has marked the visit done. */
export function moneyOnTop({ shop, entry }: Case, amount: number): DeskChange {
  const { change } = entry;
  const visit = visitIn(shop, entry)?.reservation;
  if (change.route !== 'PUT /performed-services/:id' || visit?.state !== 'performed')
    return withMoneyTaken(entry, amount);
  return {
    ...change,
    route: 'POST /reservations/:id/payments',
    id: visit._id,
    body: { method: methodOf(change), amount },
  };
}

/** A correction gives a payment a new id under its old date. This is what somebody else made of the one corrected here. */
export function correctedMeanwhile({ shop, entry }: Case): string | undefined {
  const mine = myPayment(entry);
  if (entry.change.route !== 'PUT /till-payments/:id' || !mine) return undefined;
  const payments = billIn(shop, entry)?.payments ?? [];
  if (payments.some(({ _id }) => _id === entry.change.id)) return undefined;
  const known = new Set(myBill(entry)?.payments.map(({ _id }) => _id));
  const [successor, another] = payments.filter(
    ({ _id, paidAt, amount }) => !known.has(_id) && paidAt === mine.paidAt && amount * mine.amount > 0,
  );
  return another ? undefined : successor?._id;
}
