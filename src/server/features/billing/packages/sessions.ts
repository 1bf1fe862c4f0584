import { quoteOf, type SaleTerms } from '#domain/money.ts';
import { isTooLateToCancel } from '#domain/packages.ts';
import { isPaidAtShop } from '#domain/till.ts';
import { Failure } from '#server/failure.ts';
import { type Changes, type Locked, lockReservation } from '#server/features/reservations/transitions.ts';
import type { Tx } from '#server/transaction.ts';
import { readPackage } from './package-list.ts';

// A session has no price and no order: its money is its package's. The professional's lock guards the count.

interface Wanted {
  professionalId: string;
  clientId: string | null;
  serviceId: string;
  count: number;
}

/** The columns that make visits sessions of a package, if it has room for them. `own` is what each would cost alone. */
export async function sessionColumns(
  tx: Tx,
  packageId: string,
  { professionalId, clientId, serviceId, count }: Wanted,
  own: SaleTerms,
): Promise<{ packageId: string; quote: string; ownQuote: string }> {
  const sold = await readPackage(tx, professionalId, packageId);
  if (sold.clientId !== clientId || sold.serviceId !== serviceId) throw new Failure('packageMismatch');
  if (sold.bookable < count) throw new Failure('packageExhausted');
  return { packageId, quote: JSON.stringify(quoteOf(0, 0)), ownQuote: JSON.stringify(own) };
}

/** Nobody is told: time, place and state stay as they are. */
async function rewrite({ tx, row, viewer }: Locked, changes: Changes): Promise<Locked> {
  await tx.db
    .updateTable('reservations')
    .set({ ...changes, updatedAt: new Date(tx.now) })
    .where('id', '=', row.id)
    .execute();
  return lockReservation(tx, viewer, row.id);
}

async function hasPayments({ tx, row }: Locked): Promise<boolean> {
  if (!row.orderId) return false;
  const live = tx.db.selectFrom('payments').select('id').where('orderId', '=', row.orderId).where('isVoid', '=', false);
  return (await live.limit(1).executeTakeFirst()) !== undefined;
}

/**
 * Makes a visit that is paid at the shop a session, and answers it as it then stands. What is drawn `whenDone` is
 * released again by `reopenSession`.
 */
export async function drawOnPackage(locked: Locked, packageId: string, { whenDone = false } = {}): Promise<Locked> {
  const { tx, row } = locked;
  if (row.packageId === packageId) return locked;
  if (!isPaidAtShop(row) || !['confirmed', 'performed', 'noShow'].includes(row.state)) throw new Failure('notAllowed');
  const columns = await sessionColumns(tx, packageId, { ...row, count: 1 }, row.ownQuote ?? row.terms);
  if (await hasPayments(locked)) throw new Failure('visitHasPayments');
  return rewrite(locked, { ...columns, orderId: null, isDrawnWhenDone: whenDone });
}

/** Gives the session back, and the visit its own price. One that is done then needs an order, which is the caller's. */
export async function releaseFromPackage(locked: Locked): Promise<Locked> {
  const { packageId, ownQuote } = locked.row;
  if (!packageId) return locked;
  return rewrite(locked, {
    packageId: null,
    packageSession: null,
    quote: JSON.stringify(ownQuote),
    ownQuote: null,
    isSessionLost: false,
    isDrawnWhenDone: false,
  });
}

/** Reopening takes back what "done" did. A session that was booked as one stays one. */
export async function reopenSession(locked: Locked): Promise<Locked> {
  return locked.row.isDrawnWhenDone ? releaseFromPackage(locked) : locked;
}

/** What a cancellation does to a session. `isClients`: the client called it off, and the professional holds them to it. */
export function cancelledSession({ tx, row, facts }: Locked, isClients: boolean): Changes {
  return row.packageId && isClients && isTooLateToCancel(facts, tx.now) ? { isSessionLost: true } : {};
}
