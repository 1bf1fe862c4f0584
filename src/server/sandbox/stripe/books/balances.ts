import { sql } from 'kysely';
import { lockMoney, newId } from './books.ts';
import type { Books } from './books.ts';
import { movement, type NewMovement, startOfDay } from './movements.ts';

export interface Balance {
  pending: number;
  available: number;
}

export async function enter({ store }: Books, movements: NewMovement[]): Promise<void> {
  if (movements.length > 0) await store.insertInto('movements').values(movements).execute();
}

const ownedBy = (accountId: string | null): ['accountId', '=' | 'is', string | null] => [
  'accountId',
  accountId ? '=' : 'is',
  accountId,
];

/** The platform's, for null. */
export function balanceOf({ store, now }: Books, accountId: string | null): Promise<Balance> {
  return store
    .selectFrom('movements')
    .select([
      sql<number>`coalesce(sum(amount - fee) filter (where pending_until > ${now}), 0)::float8`.as('pending'),
      sql<number>`coalesce(sum(amount - fee) filter (where pending_until > ${now} is not true), 0)::float8`.as(
        'available',
      ),
    ])
    .where(...ownedBy(accountId))
    .executeTakeFirstOrThrow();
}

/** Null once the money that an object brought to this balance is available. */
export async function pendingUntilOf(
  { store, now }: Books,
  accountId: string | null,
  sourceId: string,
): Promise<Date | null> {
  const brought = store
    .selectFrom('movements')
    .select('pendingUntil')
    .where(...ownedBy(accountId))
    .where('sourceId', '=', sourceId);
  return (await brought.where('pendingUntil', '>', now).executeTakeFirst())?.pendingUntil ?? null;
}

function payout({ now }: Books, accountId: string | null, amount: number): NewMovement {
  return { ...movement({ id: newId('po'), created: now }, 'payout', -amount), accountId };
}

/** Pays out at once, as if everything pending had come due. */
export async function payOutAll(books: Books, accountId: string | null): Promise<number> {
  await lockMoney(books);
  const { pending, available } = await balanceOf(books, accountId);
  const amount = pending + available;
  if (amount <= 0) return 0;
  await enter(books, [payout(books, accountId, amount)]);
  await books.store
    .updateTable('movements')
    .set({ pendingUntil: null, isPaidOut: accountId !== null })
    .where(...ownedBy(accountId))
    .execute();
  return amount;
}

/** Each day, what had become available before it began goes to the bank. A disabled account's stays. */
export async function runPayouts(books: Books): Promise<void> {
  const { store, now } = books;
  await lockMoney(books);
  const today = startOfDay(now);
  // Whatever has been taken from the available balance since counts too.
  const isPayable = sql<boolean>`not is_paid_out and
    (coalesce(pending_until, created) < ${today} or (amount < fee and pending_until > ${now} is not true))`;
  const due = await store
    .selectFrom('movements')
    .select(['accountId', sql<number>`sum(amount - fee)::float8`.as('amount')])
    .where(isPayable)
    .where((eb) =>
      eb.or([
        eb('accountId', 'is', null),
        eb('accountId', 'in', store.selectFrom('accounts').select('id').where('status', '=', 'active')),
      ]),
    )
    .groupBy('accountId')
    .execute();
  const { payoutInterval, minimumBalance } = await store.selectFrom('platform').selectAll().executeTakeFirstOrThrow();
  const platformKeeps = payoutInterval === 'manual' ? Infinity : minimumBalance;

  for (const { accountId, amount } of due) {
    const paid = accountId ? amount : amount - platformKeeps;
    if (paid <= 0) continue;
    await enter(books, [payout(books, accountId, paid)]);
    if (accountId)
      await store
        .updateTable('movements')
        .set({ isPaidOut: true, pendingUntil: null })
        .where(...ownedBy(accountId))
        .where(isPayable)
        .execute();
  }
  // So that it stays available when the clock goes back.
  await store.updateTable('movements').set({ pendingUntil: null }).where('pendingUntil', '<', today).execute();
}
