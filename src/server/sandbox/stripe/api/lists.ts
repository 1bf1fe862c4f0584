import { type SelectQueryBuilder, sql } from 'kysely';
import type Stripe from 'stripe';
import { missing, Refusal } from '#server/sandbox/stripe/books/books.ts';
import type { Books } from '#server/sandbox/stripe/books/books.ts';

type List<Item> = Omit<Stripe.ApiList<Item>, 'url'>;

export function list<Item>(items: Item[], size: number): List<Item> {
  return { object: 'list', data: items.slice(0, size), has_more: items.length > size };
}

/** Lists run from the newest back. */
export async function pageOf<Tables, From extends keyof Tables, Row, Item>(
  { store }: Books,
  table: 'charges' | 'refunds' | 'transfers' | 'disputes' | 'history',
  query: SelectQueryBuilder<Tables, From, Row>,
  { limit: size = 10, starting_after: id }: { limit?: number; starting_after?: string },
  show: (rows: Row[]) => Item[] | Promise<Item[]>,
): Promise<List<Item>> {
  if (size > 100) throw new Refusal('`limit` must be between 1 and 100.', { param: 'limit' });
  const last =
    id &&
    ((await store.selectFrom(table).select('position').where('id', '=', id).executeTakeFirst()) ??
      missing('object', id));
  const older = last ? query.where(sql<boolean>`position < ${last.position}`) : query;
  return list(
    await show(
      await older
        .orderBy(sql`position`, 'desc')
        .limit(size + 1)
        .execute(),
    ),
    size,
  );
}
