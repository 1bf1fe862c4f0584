import { sql } from 'kysely';
import type { BillFilter } from '#contract/endpoints/till.ts';
import type { Bill, OpenBills, TillPayment } from '#contract/models/till.ts';
import { windowOf } from '#domain/paging.ts';
import type { State } from '#domain/reservation.ts';
import { owedOf, standingOf, sumOf } from '#domain/till.ts';
import { epochMs } from '#server/db/instants.ts';
import type { Db } from '#server/db/tables.ts';
import { found } from '#server/failure.ts';
import { IS_PAID_AT_SHOP, OWED, PAID_AT_TILL, PRICE, PRICE_AT_TILL } from '#server/features/reservations/money.ts';

// A bill is a visit's or a package's account at the till. It has that one's id, since a visit's order can change.

interface BillRow extends Omit<Bill, 'standing' | 'at' | 'paid' | 'owed' | 'payments'> {
  state: State | null;
  at: number;
  payments: (Omit<TillPayment, 'paidAt'> & { paidAt: number })[] | null;
}

const PAYMENTS = sql`(
  select json_agg(json_build_object('_id', id, 'method', method, 'amount', amount, 'paidAt', ${epochMs('paidAt')},
    'cameWithDone', came_with_done or method = 'shop') order by paid_at, amount desc, id)
  from payments where order_id = o.id and method <> 'card' and not is_void)`;

const CLIENT = sql`case when c.deleted_at is null then c.id end as client_id, c.name as client_name`;

export async function billsWith(db: Db, professionalId: string, ids: string[]): Promise<Bill[]> {
  const { rows } = await sql<Omit<BillRow, '_id'> & { id: string }>`
    select r.id, 'visit' as kind, r.state, ${CLIENT}, r.service_id, r.service_name, ${epochMs('r.startsAt')} as at,
      ${PRICE} as price, coalesce(o.waived, 0) as waived, ${PAYMENTS} as payments
    from reservations r join clients c on c.id = r.client_id left join orders o on o.id = r.order_id
    where r.id = any(${ids}) and r.professional_id = ${professionalId} and ${IS_PAID_AT_SHOP}
    union all
    select o.id, 'package', null, ${CLIENT}, o.service_id, o.service_name, ${epochMs('o.createdAt')},
      ${PRICE_AT_TILL}, o.waived, ${PAYMENTS}
    from orders o join packages k on k.id = o.id join clients c on c.id = o.client_id
    where o.id = any(${ids}) and o.professional_id = ${professionalId} and not k.is_void
    order by at, id`.execute(db);
  return rows.map(({ id, state, at, payments: live, ...row }) => {
    const payments = (live ?? []).map((each) => ({ ...each, paidAt: new Date(each.paidAt).toISOString() }));
    const facts = { ...row, standing: standingOf(state), paid: sumOf(payments) };
    return { _id: id, ...facts, at: new Date(at).toISOString(), owed: owedOf(facts), payments };
  });
}

export async function readBill(db: Db, professionalId: string, id: string): Promise<Bill> {
  return found((await billsWith(db, professionalId, [id]))[0]);
}

/** What a visit that is still ahead, or was missed, has left to pay is no debt. */
export async function openBills(db: Db, professionalId: string, filter: BillFilter): Promise<OpenBills> {
  const isWanted = filter.clientId ? sql`o.client_id = ${filter.clientId}` : sql`true`;
  const { rows } = await sql<{ id: string; amount: number }>`
    with balances as materialized (
      select r.id, r.starts_at as at, r.state = 'performed' as is_due,
        case when r.state = 'cancelled' then -o.waived - ${PAID_AT_TILL} else ${OWED} end as amount
      from reservations r join orders o on o.id = r.order_id
      where r.professional_id = ${professionalId} and ${IS_PAID_AT_SHOP} and ${isWanted}
      union all
      select o.id, o.created_at, true, ${OWED} from orders o join packages k on k.id = o.id
      where o.professional_id = ${professionalId} and o.reservation_id is null and not k.is_void and ${isWanted})
    select id, amount from balances where amount < 0 or (amount > 0 and is_due) order by at, id`.execute(db);
  const { offset, limit } = windowOf(filter);
  const shown = rows.slice(offset, offset + limit).map(({ id }) => id);
  return {
    owed: sumOf(rows.filter(({ amount }) => amount > 0)),
    toGiveBack: Math.abs(sumOf(rows.filter(({ amount }) => amount < 0))),
    count: rows.length,
    bills: await billsWith(db, professionalId, shown),
  };
}
