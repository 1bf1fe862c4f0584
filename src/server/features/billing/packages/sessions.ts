import type { DirectBooking } from '#contract/endpoints/planning.ts';
import type { Package } from '#contract/models/package.ts';
import type { CancellingEvent } from '#domain/cancellation.ts';
import { quoteOf, type SaleTerms } from '#domain/money.ts';
import { cancellingUsesSession } from '#domain/packages.ts';
import { mayBecomeSession, placesIn, placesLeft } from '#domain/sessions.ts';
import { Failure, granted } from '#server/failure.ts';
import { type Changes, type Locked, lockReservation } from '#server/features/reservations/transitions.ts';
import type { Tx } from '#server/transaction.ts';
import { packagesWith, readPackage } from './package-list.ts';

// A session has no price and no order: its money is its package's. The professional's lock guards the count.

interface Wanted {
  professionalId: string;
  clientId: string;
  serviceId: string;
  count: number;
  /** What each would cost alone. */
  own: SaleTerms;
}

interface SessionColumns {
  packageId: string;
  quote: string;
  ownQuote: string;
}

const columnsOf = (packageId: string, own: SaleTerms): SessionColumns => ({
  packageId,
  quote: JSON.stringify(quoteOf(0, 0)),
  ownQuote: JSON.stringify(own),
});

async function takePlaces(tx: Tx, packageId: string, wanted: Wanted): Promise<Package[]> {
  return granted(placesIn(await readPackage(tx, wanted.professionalId, packageId), wanted));
}

/** For each new booking in turn, the columns that make it a session. There may be fewer than bookings. */
export async function newSessions(
  tx: Tx,
  { packageId, drawsOnPackages }: Pick<DirectBooking, 'packageId' | 'drawsOnPackages'>,
  wanted: Wanted,
): Promise<SessionColumns[]> {
  const { professionalId, clientId, serviceId, own } = wanted;
  if (!packageId && !drawsOnPackages) return [];
  const places = packageId
    ? await takePlaces(tx, packageId, wanted)
    : placesLeft(await packagesWith(tx, professionalId, clientId), serviceId);
  return places.map(({ _id }) => columnsOf(_id, own));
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
  if (!mayBecomeSession(row)) throw new Failure('notAllowed');
  const own = row.ownQuote ?? row.terms;
  await takePlaces(tx, packageId, { ...row, clientId: row.clientId ?? '', count: 1, own });
  if (await hasPayments(locked)) throw new Failure('visitHasPayments');
  const cancelsFree = row.packageId ? row.cancelsFree : row.paysAtShop;
  return rewrite(locked, { ...columnsOf(packageId, own), orderId: null, isDrawnWhenDone: whenDone, cancelsFree });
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
    cancelsFree: false,
  });
}

/** Reopening takes back what "done" did. A session that was booked as one stays one. */
export async function reopenSession(locked: Locked): Promise<Locked> {
  return locked.row.isDrawnWhenDone ? releaseFromPackage(locked) : locked;
}

/** What a cancellation does to a session. */
export function cancelledSession({ tx, row, facts }: Locked, event: CancellingEvent, isClients?: boolean): Changes {
  const session = { ...facts, package: { cancelsFree: row.cancelsFree } };
  return row.packageId ? { isSessionLost: cancellingUsesSession(event, session, tx.madeAt, isClients) } : {};
}
