import { totalOf } from '#domain/money.ts';
import { type App, type Scope, scopeOf } from '#server/app.ts';
import { revokeAccess } from '#server/features/accounts/sessions.ts';
import { cancelSuspendedVisits } from '#server/features/marketplace/changes/suspended-visits.ts';
import { withdrawUnkeepableHolds } from '#server/features/marketplace/checkout/holds.ts';
import { type ReservationRow, reservationRows } from '#server/features/reservations/rows.ts';
import { MAY_YET_HAPPEN } from '#server/features/reservations/states.ts';
import { transact, type Tx } from '#server/transaction.ts';
import { audit, audited, type Operator } from './audit.ts';
import { accountNamed } from './look-up.ts';
import { refusal } from './refusal.ts';

/** A suspended account has no login, paired phone or calendar feed, and is out of search. */
export async function setSuspended({ db, now }: Tx, userId: string, isSuspended: boolean): Promise<void> {
  await db.updateTable('professionals').set({ isActive: !isSuspended }).where('userId', '=', userId).execute();
  const changed = await db
    .updateTable('users')
    .set({ suspendedAt: isSuspended ? new Date(now) : null, feedToken: null })
    .where('id', '=', userId)
    .where('deletedAt', 'is', null)
    .where('suspendedAt', isSuspended ? 'is' : 'is not', null)
    .returning('id')
    .executeTakeFirst();
  if (!changed) throw refusal(isSuspended ? 'alreadySuspended' : 'notSuspended');
  await revokeAccess(db, userId);
}

export interface SuspensionForecast {
  id: string;
  visitsToCancel: number;
  amountToRefund: number;
  holdsToEnd: number;
  /** They stay: no money came through us, and we have nobody to tell. */
  directBookings: number;
}

type Account = Awaited<ReturnType<typeof accountNamed>>;

function ahead({ db, now }: Scope, { id, professionalId }: Account): Promise<ReservationRow[]> {
  return reservationRows(db, 'server')
    .where(professionalId ? 'r.professionalId' : 'r.buyerId', '=', professionalId ?? id)
    .where(MAY_YET_HAPPEN)
    .where('r.startsAt', '>', new Date(now))
    .execute();
}

const isBookedOnline = ({ state, origin }: ReservationRow): boolean =>
  state === 'confirmed' && origin === 'marketplace';

const leftToRefund = (rows: ReservationRow[]): number =>
  rows
    .filter((row) => row.isPaidByCard)
    .reduce((sum, { terms, refund }) => sum + totalOf(terms) - (refund?.amount ?? 0), 0);

/** What suspending the account would touch now. A customer's paid appointments stand. */
export async function previewSuspension(app: App, name: string): Promise<SuspensionForecast> {
  const account = await accountNamed(app.db, name);
  const rows = await ahead(scopeOf(app), account);
  const visits = account.professionalId ? rows.filter(isBookedOnline) : [];
  return {
    id: account.id,
    visitsToCancel: visits.length,
    amountToRefund: leftToRefund(visits),
    holdsToEnd: rows.filter(({ state }) => state === 'held').length,
    directBookings: rows.filter(({ origin }) => origin === 'direct').length,
  };
}

export interface Suspension {
  id: string;
  status: string;
  /** When it was suspended. A customer's stand. */
  paidAppointmentsAhead: number;
  /** The sweep cancels any of a professional's that this missed. */
  cancelledVisits: number;
  refundedAmount: number;
}

export async function suspendAccount(
  app: App,
  operator: Operator,
  name: string,
  expectedAmount?: number,
): Promise<Suspension> {
  const account = await accountNamed(app.db, name);
  const { id, professionalId } = account;
  const status = 'suspended';
  const visits = await transact(app, async (tx) => {
    await setSuspended(tx, id, true);
    const online = (await ahead(tx, account)).filter(isBookedOnline);
    const amount = professionalId ? leftToRefund(online) : 0;
    if ((expectedAmount ?? amount) !== amount) throw refusal('changedMeanwhile');
    const entry = { id, status, paidAppointmentsAhead: online.filter((row) => row.isPaidByCard).length };
    const refunds = professionalId && { amountToRefund: amount };
    await audit(tx.db, operator, 'accounts suspend', { ...entry, ...refunds });
    return online;
  });
  if (professionalId) {
    await cancelSuspendedVisits(app, professionalId);
    await withdrawUnkeepableHolds(app, professionalId);
  }
  const standing = new Set((await ahead(scopeOf(app), account)).filter(isBookedOnline).map((row) => row.id));
  const cancelled = professionalId ? visits.filter((row) => !standing.has(row.id)) : [];
  return {
    id,
    status,
    paidAppointmentsAhead: visits.filter((row) => row.isPaidByCard).length,
    cancelledVisits: cancelled.length,
    refundedAmount: leftToRefund(cancelled),
  };
}

/** Nothing that the suspension cancelled comes back. */
export function reinstateAccount(app: App, operator: Operator, name: string): Promise<{ id: string; status: string }> {
  return audited(app, operator, 'accounts reinstate', async (tx) => {
    const { id } = await accountNamed(tx.db, name);
    await setSuspended(tx, id, false);
    return { id, status: 'active' };
  });
}
