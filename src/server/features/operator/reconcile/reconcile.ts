import type { App } from '#server/app.ts';
import type { PaymentRecord } from '#server/gateways/payments/payment-gateway.ts';
import { compare, type Figures } from './compare.ts';
import { changedHere, type OurPayment, readOurBooks, rememberCleanRun } from './our-books.ts';

interface Difference extends Figures {
  paymentIntentId: string;
  reservationId: string | null;
}

export interface Reconciliation {
  /** The last run with no difference, when only what changed after it was compared. */
  since: string | null;
  payments: number;
  refundsUnderWay: number;
  /** How many more differences there are that the operator has accepted. */
  accepted: number;
  differences: Difference[];
}

async function readStripesBooks(
  { payments }: App,
  ids: string[] | null,
  ours: Map<string, OurPayment>,
): Promise<Map<string, PaymentRecord>> {
  const books = new Map<string, PaymentRecord>();
  if (!ids) for await (const payment of payments.listPayments()) books.set(payment.paymentIntentId, payment);
  // The whole list takes a while, and may have caught a payment halfway through a change.
  const doubtful = [...books].filter(([id, payment]) => compare(ours.get(id), payment).length > 0);
  for (const id of ids ?? doubtful.map(([key]) => key)) {
    const payment = await payments.readPayment(id);
    if (payment) books.set(id, payment);
  }
  return books;
}

const keyOf = (difference: { paymentIntentId: string; kind: string; ours: number; stripe: number }): string =>
  [difference.paymentIntentId, difference.kind, difference.ours, difference.stripe].join(' ');

/** Business goes on meanwhile, so our books are read before Stripe's and after. A difference must show against both. */
async function compareBooks(app: App, ids: string[] | null): Promise<Omit<Reconciliation, 'since'>> {
  const before = await readOurBooks(app.db, ids);
  const stripe = await readStripesBooks(app, ids, before);
  const after = await readOurBooks(app.db, ids);
  const known = new Map<string, { reservationId: string | null }>([...stripe, ...before]);
  const all = [...known].flatMap(([paymentIntentId, { reservationId }]) => {
    const earlier = compare(before.get(paymentIntentId), stripe.get(paymentIntentId));
    return compare(after.get(paymentIntentId), stripe.get(paymentIntentId))
      .filter(({ kind }) => earlier.some((figures) => figures.kind === kind))
      .map((figures) => ({ paymentIntentId, reservationId, ...figures }));
  });
  const accepted = new Set((await app.db.selectFrom('acceptedDifferences').selectAll().execute()).map(keyOf));
  const differences = all.filter((difference) => !accepted.has(keyOf(difference)));
  return {
    payments: known.size,
    refundsUnderWay: [...after.values()].filter(({ refunding }) => refunding > 0).length,
    accepted: all.length - differences.length,
    differences,
  };
}

/** Compares the payments that changed, here or at Stripe, since the last run with no difference. The first reads all. */
export async function reconcile(app: App, { all = false }: { all?: boolean } = {}): Promise<Reconciliation> {
  const last = all ? undefined : await app.db.selectFrom('reconciliation').selectAll().executeTakeFirst();
  const here = await changedHere(app.db);
  const { paymentIntentIds: there, cursor } = await app.payments.changesSince(last?.stripeCursor ?? null);
  const ids = there && [...new Set([...there, ...here.map(({ paymentIntentId }) => paymentIntentId)])];

  const found = await compareBooks(app, ids);
  if (found.differences.length === 0) await rememberCleanRun(app, here, cursor);
  // What a full run found may not have changed for long, and must not drop out of the next.
  else if (all) await app.db.deleteFrom('reconciliation').execute();
  return { since: (ids && last?.ranAt.toISOString()) ?? null, ...found };
}
