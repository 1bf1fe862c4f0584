import { sql } from 'kysely';
import type { Movement } from '#domain/ledger.ts';
import type { App } from '#server/app.ts';
import type { Db } from '#server/db/tables.ts';
import { transact } from '#server/transaction.ts';

export interface OurPayment {
  paymentIntentId: string;
  reservationId: string;
  entries: Movement[];
  /** Refunds under way, and failed ones. */
  refunding: number;
  owed: number;
  paidByDispute: number;
  /** A transfer under way. Negative for what is being taken back. */
  moving: number;
}

/** The card payments named, or all of them. */
export async function readOurBooks(db: Db, paymentIntentIds: string[] | null): Promise<Map<string, OurPayment>> {
  const wanted = paymentIntentIds ? sql`p.payment_intent_id = any(${paymentIntentIds})` : sql`p.method = 'card'`;
  const { rows } = await sql<OurPayment>`
    select p.payment_intent_id, p.reservation_id, f.refunding, f.owed, f.paid_by_dispute,
      coalesce(t.moving, (select amount from held_shares where payment_id = p.id and amount < 0), 0) as moving,
      (select coalesce(json_agg(json_build_object('kind', kind, 'amount', amount)), '[]')
        from ledger_entries where source_id = any(p.id || f.ids || t.ids)) as entries
    from payments p,
      lateral (
        select array_agg(id) as ids, coalesce(sum(paid_by_dispute), 0) as paid_by_dispute,
          coalesce(sum(amount - paid_by_dispute) filter (where status = 'Pending'), 0) as refunding,
          coalesce(sum(amount - paid_by_dispute) filter (where status = 'Failed'), 0) as owed
        from refunds where payment_id = p.id) f,
      lateral (
        select array_agg(id) as ids,
          sum(case kind when 'transfer' then amount else -amount end) filter (where status = 'Pending') as moving
        from transfers where payment_id = p.id) t
    where ${wanted}`.execute(db);
  return new Map(rows.map((payment) => [payment.paymentIntentId, payment]));
}

export interface ChangedPayment {
  paymentId: string;
  paymentIntentId: string;
  changes: number;
}

/** Those with new entries, and those with a refund that is still owed. */
export async function changedHere(db: Db): Promise<ChangedPayment[]> {
  const { rows } = await sql<ChangedPayment>`
    select payment_id, p.payment_intent_id, max(changes) as changes
    from (
      select payment_id, changes from unreconciled_payments
      union all select payment_id, 0 from refunds where status <> 'Succeeded') changed
    join payments p on p.id = payment_id group by 1, 2`.execute(db);
  return rows;
}

/** Starts the next run from here. A payment that changed again meanwhile stays listed. */
export function rememberCleanRun(app: App, seen: ChangedPayment[], stripeCursor: string | null): Promise<void> {
  return transact(app, async ({ db, now }) => {
    const [ids, changes] = [seen.map(({ paymentId }) => paymentId), seen.map((payment) => payment.changes)];
    // Waiting for a payment that is being changed could deadlock.
    await sql`delete from unreconciled_payments where payment_id in (
      select payment_id from unreconciled_payments
      join unnest(${ids}::text[], ${changes}::int[]) seen (payment_id, changes) using (payment_id, changes)
      for update of unreconciled_payments skip locked)`.execute(db);
    await db.deleteFrom('reconciliation').execute();
    await db
      .insertInto('reconciliation')
      .values({ stripeCursor, ranAt: new Date(now) })
      .execute();
  });
}
