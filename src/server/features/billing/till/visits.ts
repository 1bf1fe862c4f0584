import { openDate } from '#domain/ledger.ts';
import type { SaleTerms } from '#domain/money.ts';
import { found } from '#server/failure.ts';
import { allow, apply, type Locked } from '#server/features/reservations/transitions.ts';
import { placeOrder } from '#server/features/billing/books/orders.ts';
import { enterAtTill, voidAtTill } from '#server/features/billing/books/till-entries.ts';

// A direct booking is sold, and paid at the shop, by being marked done.

async function sell({ tx, row }: Locked, terms: SaleTerms): Promise<{ orderId: string; quote: null }> {
  const sold = await placeOrder(tx, row, { clientId: found(row.clientId ?? undefined), terms });
  const paidAt = new Date(openDate(row.startsAt.getTime(), tx.now));
  const order = { id: sold.orderId, professionalId: row.professionalId, reservationId: row.id };
  await enterAtTill(tx, order, { method: 'shop', amount: terms.price, paidAt });
  return sold;
}

export async function markDone(locked: Locked): Promise<void> {
  allow(locked, 'markDone');
  await apply(locked, 'markDone', { ...(await sell(locked, locked.row.terms)), performedAt: new Date(locked.tx.now) });
}

export async function reopenDirect(locked: Locked): Promise<void> {
  const { tx, row } = locked;
  await apply(locked, 'reopenDirect', { performedAt: null, orderId: null, quote: JSON.stringify(row.terms) });
  if (row.orderId) await voidAtTill(tx, 'orderId', row.orderId);
}

/** An order is frozen, so a new price for a visit that is done takes the sale back and makes another. */
export async function amendDirect(
  locked: Locked,
  { price, ...notes }: { price: number; additionalInfo?: string | null },
): Promise<void> {
  const { tx, row } = locked;
  allow(locked, 'amendDirect');
  const terms = { ...row.terms, price };
  if (price === row.terms.price) return apply(locked, 'amendDirect', notes);
  if (!row.orderId) return apply(locked, 'amendDirect', { ...notes, quote: JSON.stringify(terms) });
  await voidAtTill(tx, 'orderId', row.orderId);
  await apply(locked, 'amendDirect', { ...notes, ...(await sell(locked, terms)) });
}
