import { readName } from '#domain/readers.ts';
import type { App } from '#server/app.ts';
import { newId } from '#server/db/ids.ts';
import type { Db, Row } from '#server/db/tables.ts';
import { CATEGORY_ICONS } from '#server/features/practice/catalogue/starter-catalogue.ts';
import { followDueChecks } from '#server/features/practice/register/follow.ts';
import { followRegulation, lockCategories } from '#server/features/practice/register/regulation.ts';
import { transact, type Tx } from '#server/transaction.ts';
import { audit, audited, type Operator } from './audit.ts';
import { nameIfGiven, someChanges } from './input.ts';
import { categoryNamed } from './look-up.ts';
import { checked, existing, refusal, Refusal } from './refusal.ts';

type Category = Row<'categories'>;
type Tag = Row<'tags'>;

/** `name` is the Italian one. A new entry with no English name has the Italian one twice. */
interface Names {
  name: string;
  english?: string;
}

const UNIQUE_VIOLATION = '23505';

export const ICON_CHOICES = `one of: ${CATEGORY_ICONS.join(', ')}`;

function nameTaken(error: Error & { code?: string }): never {
  throw error.code === UNIQUE_VIOLATION ? refusal('nameTaken') : error;
}

function iconIfGiven(typed: string | undefined): string | undefined {
  const icon = typed?.toLowerCase();
  if (icon !== undefined && !CATEGORY_ICONS.includes(icon))
    throw new Refusal('invalid', `icon: ${ICON_CHOICES}.`, { icon: { problem: 'invalid' } });
  return icon;
}

function newNames(names: Names): { name: string; nameEn: string } {
  const name = checked('name', readName(names.name));
  return { name, nameEn: nameIfGiven('english', names.english) ?? name };
}

const changedNames = ({ name, english }: Partial<Names>): { name?: string; nameEn?: string } => ({
  name: nameIfGiven('name', name),
  nameEn: nameIfGiven('english', english),
});

export function listCategories({ db }: App): Promise<(Category & { professionals: number | null })[]> {
  return db
    .selectFrom('categories')
    .selectAll()
    .select((eb) =>
      eb
        .selectFrom('professionals')
        .select(eb.fn.countAll<number>().as('count'))
        .whereRef('categoryId', '=', 'categories.id')
        .as('professionals'),
    )
    .orderBy('name')
    .execute();
}

export function addCategory(app: App, operator: Operator, input: Names & { icon?: string }): Promise<Category> {
  return audited(app, operator, 'categories add', ({ db }) =>
    db
      .insertInto('categories')
      .values({ id: newId(), ...newNames(input), icon: iconIfGiven(input.icon) ?? 'generic' })
      .returningAll()
      .executeTakeFirstOrThrow()
      .catch(nameTaken),
  );
}

async function changeCategory(db: Db, category: string, changes: Partial<Category>): Promise<Category> {
  const id = await categoryNamed(db, category);
  return db
    .updateTable('categories')
    .set(someChanges(changes))
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow()
    .catch(nameTaken);
}

export function editCategory(
  app: App,
  operator: Operator,
  category: string,
  input: Partial<Names> & { icon?: string },
): Promise<Category> {
  return audited(app, operator, 'categories edit', async (tx) => {
    await lockCategories(tx);
    const edited = await changeCategory(tx.db, category, { ...changedNames(input), icon: iconIfGiven(input.icon) });
    // The icon says which titles a regulated category reserves.
    if (edited.isRegulated && input.icon !== undefined) await followRegulation(tx);
    return edited;
  });
}

export function setCategoryActive(
  app: App,
  operator: Operator,
  category: string,
  isActive: boolean,
): Promise<Category> {
  return audited(app, operator, isActive ? 'categories enable' : 'categories disable', ({ db }) =>
    changeCategory(db, category, { isActive }),
  );
}

async function regulate(tx: Tx, category: string, isRegulated: boolean): Promise<Category> {
  await lockCategories(tx);
  const changed = await changeCategory(tx.db, category, { isRegulated });
  await tx.db.deleteFrom('categoriesToRegulate').where('categoryId', '=', changed.id).execute();
  await followRegulation(tx);
  return changed;
}

/** Those who are listed in a category when it is marked have their days of grace from that moment. */
export async function setCategoryRegulated(
  app: App,
  operator: Operator,
  category: string,
  isRegulated: boolean,
): Promise<Category> {
  const action = isRegulated ? 'categories regulate' : 'categories deregulate';
  const changed = await audited(app, operator, action, (tx) => regulate(tx, category, isRegulated));
  await followDueChecks(app);
  return changed;
}

/** Marks the categories that the upgrade chose. Done by a running server, so that no day of grace passes untold. */
export async function regulateAfterUpgrade(app: App): Promise<void> {
  if (!(await app.db.selectFrom('categoriesToRegulate').selectAll().executeTakeFirst())) return;
  await transact(app, async (tx) => {
    await lockCategories(tx);
    for (const { categoryId } of await tx.db.deleteFrom('categoriesToRegulate').returningAll().execute()) {
      const marked = await changeCategory(tx.db, categoryId, { isRegulated: true });
      await audit(tx.db, { name: 'upgrade' }, 'categories regulate', marked);
    }
    await followRegulation(tx);
  });
}

export async function listTags(
  { db }: App,
  category?: string,
): Promise<(Omit<Tag, 'categoryId'> & { category: string })[]> {
  let tags = db
    .selectFrom('tags')
    .innerJoin('categories', 'categories.id', 'categoryId')
    .select(['tags.id', 'categories.name as category', 'tags.name', 'tags.nameEn', 'tags.isActive']);
  if (category !== undefined) tags = tags.where('categoryId', '=', await categoryNamed(db, category));
  return tags.orderBy('categories.name').orderBy('tags.name').execute();
}

export function addTag(app: App, operator: Operator, category: string, names: Names): Promise<Tag> {
  return audited(app, operator, 'tags add', async ({ db }) => {
    const tag = { id: newId(), categoryId: await categoryNamed(db, category), ...newNames(names) };
    return db.insertInto('tags').values(tag).returningAll().executeTakeFirstOrThrow().catch(nameTaken);
  });
}

async function changeTag(db: Db, id: string, changes: Partial<Tag>): Promise<Tag> {
  const tag = db.updateTable('tags').set(someChanges(changes)).where('id', '=', id).returningAll();
  return existing(await tag.executeTakeFirst().catch(nameTaken), `tag ${id}`);
}

export function editTag(app: App, operator: Operator, id: string, names: Partial<Names>): Promise<Tag> {
  return audited(app, operator, 'tags edit', ({ db }) => changeTag(db, id, changedNames(names)));
}

export function setTagActive(app: App, operator: Operator, id: string, isActive: boolean): Promise<Tag> {
  return audited(app, operator, isActive ? 'tags enable' : 'tags disable', ({ db }) => changeTag(db, id, { isActive }));
}
