import type { App } from '#server/app.ts';
import type { Db } from '#server/db/tables.ts';
import { hashPassword } from '#server/features/accounts/password-hash.ts';
import { sandboxTablesIn } from '#server/sandbox/tables.ts';
import { addDemoAdmin } from './demo-admin.ts';
import { DEMO_CUSTOMER, DEMO_PASSWORD, DEMO_PROFESSIONAL } from './demo-logins.ts';

/** Fills a database that nobody has joined yet, and gives the logins that it then holds. */
export async function addDemoData(db: Db, now: number): Promise<App['demoLogins']> {
  const hasDemoData = await db.transaction().execute(async (tx) => {
    const state = sandboxTablesIn(tx).selectFrom('sandbox.state').select('hasDemoData');
    if ((await state.forUpdate().executeTakeFirstOrThrow()).hasDemoData) return true;
    if (await tx.selectFrom('users').select('id').limit(1).executeTakeFirst()) return false;

    const { seedDemo } = await import('./seed-demo.ts');
    await seedDemo(tx, now, await hashPassword(DEMO_PASSWORD));
    await sandboxTablesIn(tx).updateTable('sandbox.state').set({ hasDemoData: true }).execute();
    return true;
  });
  if (!hasDemoData) return [];
  await addDemoAdmin(db, now);
  return [
    { role: 'user', email: DEMO_CUSTOMER.email, password: DEMO_PASSWORD },
    { role: 'professional', email: DEMO_PROFESSIONAL.email, password: DEMO_PASSWORD },
  ];
}
