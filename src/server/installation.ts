import { sql } from 'kysely';
import type { Db, Tables } from './db/tables.ts';
import { seedCatalogue } from './features/practice/catalogue/starter-catalogue.ts';
import type { Settings } from './settings.ts';

/** Whose money the books hold: the stand-in's, that of Stripe's test mode, or real money. */
export type Money = Tables['installation']['mode'];

export const moneyOf = ({ stripe }: Settings): Money =>
  stripe ? (/^.k_test_/.test(stripe.secretKey) ? 'test' : 'live') : 'sandbox';

const KEY_OF: Record<Money, string> = {
  sandbox: 'no STRIPE_SECRET_KEY (sandbox mode)',
  test: 'a Stripe test key',
  live: 'a live Stripe key',
};

/**
 * On a new database, records whose money it holds and fills the catalogue. Fake and real money must never share books,
 * and the accounts and payments of Stripe's test mode do not exist for a live key.
 */
export async function claimDatabase(db: Db, mode: Money): Promise<void> {
  await db.transaction().execute(async (tx) => {
    await sql`lock table installation`.execute(tx);
    const made = await tx.selectFrom('installation').select('mode').executeTakeFirst();
    if (made?.mode === mode) return;
    if (made) {
      throw new Error(
        `This database was made with ${KEY_OF[made.mode]}, and cannot be used with ${KEY_OF[mode]}. Use another DATA_DIR or DATABASE_URL.`,
      );
    }
    await tx.insertInto('installation').values({ mode }).execute();
    await seedCatalogue(tx);
  });
}
