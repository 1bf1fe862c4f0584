import { yearOf } from '#domain/calendar.ts';
import { dayOf, instantOf } from '#domain/time.ts';
import type { Scope } from '#server/app.ts';
import { type Batches, batchesOf, mapBatches } from '#server/db/batches.ts';
import type { SellerIdentity } from '#server/db/tables/invoices.ts';
import { readProfile } from '#server/features/invoices/profile.ts';
import { IS_MARKETPLACE_MONEY } from './books.ts';
import { readSellerData } from './seller-data.ts';
import { adoptWorkAddresses, readSeller } from './sellers.ts';

/** The year of the last sale, the next in which it is reported, and five more in which the report can be checked. */
const KEPT_YEARS = 7;

/** Null when nothing needs a seller's details any more. */
async function neededUntil({ db, now }: Scope, professionalId: string): Promise<Date | null> {
  const latest = await db
    .selectFrom('ledgerEntries as e')
    .select('at')
    .where('professionalId', '=', professionalId)
    .where(IS_MARKETPLACE_MONEY)
    .orderBy('at', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (!latest) return null;
  const until = instantOf(`${yearOf(dayOf(latest.at.getTime())) + KEPT_YEARS}-01-01`);
  return until > now ? new Date(until) : null;
}

/**
 * Erases a leaving professional's invoicing set-up, and keeps aside what their last commission invoice and DAC7 need.
 * Call it before their name is erased. Invoices, theirs and ours, all stay.
 */
export async function retireSeller(scope: Scope, professionalId: string): Promise<void> {
  const { db } = scope;
  const { firstName, lastName, vatNumber, fiscalCode, pec, sdi } = await readSeller(db, professionalId);
  const orders = db.selectFrom('orders').select('id').where('professionalId', '=', professionalId);
  await db.deleteFrom('awaitedInvoices').where('orderId', 'in', orders).execute();
  await db.deleteFrom('billingProfiles').where('professionalId', '=', professionalId).execute();

  const eraseAt = await neededUntil(scope, professionalId);
  if (!eraseAt) {
    await db.deleteFrom('sellerDetails').where('professionalId', '=', professionalId).execute();
    return;
  }
  await adoptWorkAddresses(db, [professionalId]);
  const former: SellerIdentity = { firstName, lastName, vatNumber, fiscalCode, pec, sdi };
  const kept = { former: JSON.stringify(former), eraseAt, askAt: null };
  await db
    .insertInto('sellerDetails')
    .values({ professionalId, ...kept })
    .onConflict((conflict) => conflict.column('professionalId').doUpdateSet(kept))
    .execute();
}

/** For a professional's data export. */
export async function exportInvoicing(scope: Scope, professionalId: string): Promise<object> {
  const documentsIn = (table: 'invoices' | 'commissionInvoices'): Batches<object> => {
    const own = scope.db.selectFrom(table).select(['id', 'document']).where('professionalId', '=', professionalId);
    return mapBatches(batchesOf(scope.db, own.orderBy('sequence'), 'id'), (rows) =>
      rows.map(({ id, document }) => ({ _id: id, ...document })),
    );
  };
  return {
    billingProfile: await readProfile(scope, professionalId),
    invoices: documentsIn('invoices'),
    sellerData: await readSellerData(scope, professionalId),
    commissionInvoices: documentsIn('commissionInvoices'),
  };
}
