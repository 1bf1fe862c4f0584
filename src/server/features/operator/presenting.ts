import type { Page } from '#contract/client.ts';

// The command prints rows as they are. The API names an id `_id`, and writes an instant as text.

export const identified = <Item extends { id: string }>({ id, ...item }: Item): Omit<Item, 'id'> & { _id: string } => ({
  _id: id,
  ...item,
});

export const dated = <Item extends { id: string; createdAt: Date }>({
  id,
  createdAt,
  ...item
}: Item): Omit<Item, 'id' | 'createdAt'> & { _id: string; createdAt: string } => ({
  _id: id,
  createdAt: createdAt.toISOString(),
  ...item,
});

export const eachOf = <Item, Shown>({ items, total }: Page<Item>, present: (item: Item) => Shown): Page<Shown> => ({
  items: items.map((item) => present(item)),
  total,
});
