import { sql } from 'kysely';
import { totalsOf } from '#contract/desk/closing.ts';
import type { Closings } from '#contract/models/sync.ts';
import type { TillDay, TillLine } from '#contract/models/till.ts';
import { sumsOf } from '#domain/ledger.ts';
import { amountsOf } from '#domain/sale-amounts.ts';
import { boundsOf, type Day, dayOf, instantOf, singleDay } from '#domain/time.ts';
import type { Scope } from '#server/app.ts';
import type { Db } from '#server/db/tables.ts';
import { IS_PAID_AT_SHOP } from '#server/features/reservations/money.ts';

// The return type is Kysely's, and as long as the query.
function entriesSince(db: Db, professionalId: string, from: number) {
  return db
    .selectFrom('ledgerEntries as e')
    .innerJoin('payments as p', 'p.id', 'e.paymentId')
    .innerJoin('orders as o', 'o.id', 'e.orderId')
    .select(['e.kind', 'e.amount', 'e.at', 'e.paymentId', 'p.method', 'p.paidAt', 'p.amount as paid'])
    .select(['o.id as orderId', 'o.reservationId', 'o.clientName', 'o.serviceName'])
    .where('e.professionalId', '=', professionalId)
    .where('e.at', '>=', new Date(from))
    .orderBy('e.at')
    .orderBy('e.recordedAt')
    .orderBy('e.paymentId');
}

type Entries = Awaited<ReturnType<ReturnType<typeof entriesSince>['execute']>>;

function linesOf(ofOneDay: Entries): TillLine[] {
  return [...Map.groupBy(ofOneDay, ({ paymentId }) => paymentId).values()].flatMap((own): TillLine[] => {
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
}

const onlineIn = (entries: Entries): number =>
  amountsOf(sumsOf(entries.filter(({ method }) => method === 'card'))).gross;

/** The day's closing, read from the ledger: it adds up to that day's sales by payment date. */
export async function readTillDay({ db, now }: Scope, professionalId: string, day: Day = dayOf(now)): Promise<TillDay> {
  const { from, to } = boundsOf(singleDay(day));
  const entries = await entriesSince(db, professionalId, from).where('e.at', '<', new Date(to)).execute();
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
  const lines = linesOf(entries);
  return { day, ...totalsOf(lines), online: onlineIn(entries), unmarked, lines };
}

export async function closingsFrom({ db }: Scope, professionalId: string, firstDay: Day): Promise<Closings> {
  const entries = await entriesSince(db, professionalId, instantOf(firstDay)).execute();
  const days = [...Map.groupBy(entries, ({ at }) => dayOf(at.getTime()))];
  return {
    firstDay,
    lines: days.flatMap(([, own]) => linesOf(own)),
    onlineByDay: Object.fromEntries(days.map(([day, own]) => [day, onlineIn(own)])),
  };
}
