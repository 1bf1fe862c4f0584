import { sql } from 'kysely';
import type { TillDay, TillLine } from '#contract/models/till.ts';
import { sumsOf } from '#domain/ledger.ts';
import { amountsOf } from '#domain/sale-amounts.ts';
import { TILL_METHODS } from '#domain/till.ts';
import { boundsOf, type Day, dayOf, singleDay } from '#domain/time.ts';
import type { Scope } from '#server/app.ts';
import { IS_PAID_AT_SHOP } from '#server/features/reservations/money.ts';
import { sumOf } from './bills.ts';

/** The day's closing, read from the ledger: it adds up to that day's sales by payment date. */
export async function readTillDay({ db, now }: Scope, professionalId: string, day: Day = dayOf(now)): Promise<TillDay> {
  const { from, to } = boundsOf(singleDay(day));
  const entries = await db
    .selectFrom('ledgerEntries as e')
    .innerJoin('payments as p', 'p.id', 'e.paymentId')
    .innerJoin('orders as o', 'o.id', 'e.orderId')
    .select(['e.kind', 'e.amount', 'e.at', 'e.paymentId', 'p.method', 'p.paidAt', 'p.amount as paid'])
    .select(['o.id as orderId', 'o.reservationId', 'o.clientName', 'o.serviceName'])
    .where('e.professionalId', '=', professionalId)
    .where('e.at', '>=', new Date(from))
    .where('e.at', '<', new Date(to))
    .orderBy('e.at')
    .orderBy('e.recordedAt')
    .orderBy('e.paymentId')
    .execute();
  const { unmarked } = await db
    .selectFrom('reservations as r')
    .select(sql<number>`count(*)`.as('unmarked'))
    .where('professionalId', '=', professionalId)
    .where('startsAt', '>=', new Date(from))
    .where('startsAt', '<', new Date(to))
    .where('endsAt', '<=', new Date(now))
    .where('state', '=', 'confirmed')
    .where('packageId', 'is', null)
    .where(IS_PAID_AT_SHOP)
    .executeTakeFirstOrThrow();

  const lines = [...Map.groupBy(entries, ({ paymentId }) => paymentId).values()].flatMap((own): TillLine[] => {
    const [first] = own;
    if (!first || first.method === 'card') return [];
    const { paymentId, method, paid, at, paidAt, orderId, reservationId, clientName, serviceName } = first;
    const amount = amountsOf(sumsOf(own)).paid;
    const isOfThisDay = at.getTime() === paidAt.getTime() && amount === paid;
    const kind = amount === 0 ? 'voided' : isOfThisDay ? (paid > 0 ? 'payment' : 'refund') : 'correction';
    const bill = { billId: reservationId ?? orderId, billKind: reservationId ? 'visit' : 'package' } as const;
    return [
      { paymentId, ...bill, kind, method, amount: amount || paid, at: at.toISOString(), clientName, serviceName },
    ];
  });
  const counted = lines.filter(({ kind }) => kind !== 'voided');
  const methods = [...TILL_METHODS, 'shop' as const].map((method) => {
    const own = counted.filter((line) => line.method === method);
    return { method, total: sumOf(own), corrected: sumOf(own.filter(({ kind }) => kind === 'correction')) };
  });
  const online = amountsOf(sumsOf(entries.filter(({ method }) => method === 'card'))).gross;
  return { day, methods, total: sumOf(counted), online, unmarked, lines };
}
