import { sql } from 'kysely';
import type { Page } from '#contract/client.ts';
import type { Balance, BalanceMovement, WaitingShare } from '#contract/models/balance.ts';
import type { Paging } from '#domain/paging.ts';
import { paged } from '#server/db/paged.ts';
import type { Db } from '#server/db/tables.ts';

/** Conditions and sums over `transfers`. The first is written as its index is. */
export const IS_ABOUT_DEBT = sql<boolean>`kind in ('debt', 'debtRepayment', 'debtClosure')`;
export const OWED = sql<number>`coalesce(sum(case kind when 'debt' then amount else -amount end), 0)`;

export async function debtOf(db: Db, professionalId: string): Promise<number> {
  const debts = db.selectFrom('transfers').where('professionalId', '=', professionalId).where(IS_ABOUT_DEBT);
  return (await debts.select(OWED.as('owed')).executeTakeFirstOrThrow()).owed;
}

export function balanceOfProfessional(db: Db, professionalId: string): Promise<Balance> {
  const own = sql`professional_id = ${professionalId}`;
  return db
    .selectNoFrom([
      sql<number>`(select coalesce(sum(amount), 0) from held_shares where ${own} and amount > 0)`.as('held'),
      sql<number>`(select coalesce(sum(case kind when 'transfer' then amount when 'transferReversal' then -amount end), 0)
        from transfers where ${own} and status = 'Succeeded')`.as('transferred'),
      sql<number>`(select ${OWED} from transfers where ${own} and ${IS_ABOUT_DEBT})`.as('owed'),
    ])
    .executeTakeFirstOrThrow();
}

type Filter = Paging & { reservationId?: string };

/** Money that bought nothing has no order, and names nobody. */
const VISIT = [
  'r.id as reservationId',
  'r.startsAt',
  'r.serviceName',
  sql<string>`coalesce((select client_name from orders where id = p.order_id), '')`.as('clientName'),
] as const;

export async function listWaitingShares(db: Db, professionalId: string, filter: Filter): Promise<Page<WaitingShare>> {
  const all = db
    .selectFrom('heldShares as s')
    .innerJoin('payments as p', 'p.id', 's.paymentId')
    .innerJoin('reservations as r', 'r.id', 'p.reservationId')
    .select(['s.amount', 's.waitsFor', 's.releaseAt', ...VISIT])
    .where('s.professionalId', '=', professionalId)
    .where('s.amount', '>', 0)
    .orderBy('s.releaseAt')
    .orderBy('s.paymentId');
  const { items, total } = await paged(
    filter.reservationId ? all.where('r.id', '=', filter.reservationId) : all,
    filter,
  );
  const shares = items.map(({ reservationId, startsAt, serviceName, clientName, amount, waitsFor, releaseAt }) => {
    const [from, until] = [startsAt.toISOString(), releaseAt.toISOString()];
    return { reservationId, from, serviceName, clientName, amount, waitsFor, until };
  });
  return { items: shares, total };
}

export async function listMovements(
  db: Db,
  professionalId: string,
  filter: Filter & { about?: 'debt' },
): Promise<Page<BalanceMovement>> {
  const all = db
    .selectFrom('transfers as t')
    .innerJoin('payments as p', 'p.id', 't.paymentId')
    .innerJoin('reservations as r', 'r.id', 'p.reservationId')
    .select(['t.id', 't.kind', 't.amount', sql<Date>`t.settled_at`.as('at'), ...VISIT])
    .where('t.professionalId', '=', professionalId)
    .where('t.status', '=', 'Succeeded')
    .$if(filter.about === 'debt', (query) => query.where(IS_ABOUT_DEBT))
    .orderBy('t.settledAt', 'desc')
    .orderBy('t.id', 'desc');
  const { items, total } = await paged(
    filter.reservationId ? all.where('r.id', '=', filter.reservationId) : all,
    filter,
  );
  const movements = items.map(({ id, kind, amount, at, reservationId, startsAt, serviceName, clientName }) => {
    const visit = { reservationId, from: startsAt.toISOString(), serviceName, clientName };
    return { _id: id, kind, amount, at: at.toISOString(), ...visit };
  });
  return { items: movements, total };
}
