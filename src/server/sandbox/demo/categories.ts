import type { Db, Row } from '#server/db/tables.ts';
import { HEALTH_TRADES } from './content/health-trades.ts';
import type { Trade, Treatment } from './content/trade.ts';
import { WELLNESS_TRADES } from './content/wellness-trades.ts';

/** A starter category as stored, with the demo's words for it. */
export interface Category {
  id: string;
  icon: string;
  isRegulated: boolean;
  trade: Trade;
  tags: { id: string; name: string; treatment: Treatment }[];
  commissions: Row<'commissions'>[];
}

export async function readCategories(db: Db): Promise<Category[]> {
  const categories = await db.selectFrom('categories').selectAll().execute();
  const tags = await db.selectFrom('tags').selectAll().execute();
  const commissions = await db.selectFrom('commissions').selectAll().orderBy('value').execute();
  const commissionsOf = Map.groupBy(commissions, ({ categoryId }) => categoryId);

  return Object.entries<Trade>({ ...HEALTH_TRADES, ...WELLNESS_TRADES }).flatMap(([icon, trade]) =>
    categories
      .filter((category) => category.icon === icon)
      .map(({ id, isRegulated }) => ({
        id,
        icon,
        isRegulated,
        trade,
        tags: Object.entries(trade.byTag).flatMap(([name, treatment]) =>
          tags.filter((tag) => tag.categoryId === id && tag.name === name).map((tag) => ({ ...tag, treatment })),
        ),
        commissions: commissionsOf.get(id) ?? commissionsOf.get(null) ?? [],
      })),
  );
}
